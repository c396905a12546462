"""Any stretch of the polymer, without building the rest.

The lengths of pairs lead from the template straight down to any position. At a far step, the way
down goes round and round a cycle of pairs, and those laps are skipped all at once.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import lcm
from operator import add
from typing import NamedTuple

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import LimitError
from csp_aoc.base.numerals import last_that_holds
from csp_aoc.polymer.algebra.pair_matrix import END, PairMatrix
from csp_aoc.polymer.rules import LetterCounts, Polymer
from csp_aoc.polymer.strings.lengths import Lengths, polynomial_through

MOST_LETTERS = 10_000_000
_BUILT_WHOLE = 128

Passed = Callable[[Lengths], int]
"""Some part of the polymer, as what it amounts to in a table of lengths or of one letter."""


class Stretch(NamedTuple):
    """The letters from start to stop, of those that a pair owns after `depth` steps."""

    pair: int
    depth: int
    start: int
    stop: int


@dataclass(frozen=True, repr=False)
class SliceCounts(Brief):
    counts: LetterCounts


def letters_between(polymer: Polymer, step: int, start: int, stop: int) -> str:
    """Like a Python slice, it ends early where the polymer does."""
    if stop <= start:
        return ""
    tree = _Tree(polymer, step, stop)
    stretches = []
    for pair, length in tree.roots():
        if start < length and stop > 0:
            stretches.append(Stretch(pair, step, max(start, 0), min(stop, length)))
        start, stop = start - length, stop - length
    if sum(stretch.stop - stretch.start for stretch in stretches) > MOST_LETTERS:
        raise LimitError(f"a slice is limited to {MOST_LETTERS:,} letters: --counts has no limit")
    return "".join(tree.pieces(stretches[::-1]))


def counts_between(polymer: Polymer, step: int, start: int, stop: int) -> SliceCounts:
    """The letters before a position are those that the way down to it passes on the left."""
    tree = _Tree(polymer, step, stop + 1)
    (early, early_rest), (late, late_rest) = tree.before(start), tree.before(stop)
    counts = {}
    for letter in polymer.letters_at():
        table = tree.lengths.counting(letter)
        passed = sum(own(table) for own in late) - sum(own(table) for own in early)
        counts[letter] = passed + late_rest.count(letter) - early_rest.count(letter)
    return SliceCounts({letter: count for letter, count in counts.items() if count})


class _Tree:
    def __init__(self, polymer: Polymer, step: int, stop: int) -> None:
        matrix = PairMatrix(polymer)
        self._pairs, self._children, self._index = matrix.pairs, matrix.children, matrix.index
        self._template, self._step = polymer.template, step
        self.lengths = Lengths(matrix, step, cap=stop + _BUILT_WHOLE)
        self._whole: dict[tuple[int, int], str] = {}

    def roots(self) -> Iterator[tuple[int, int]]:
        """The pair that each letter of the template starts, and its length."""
        found = {pair: (at, self.lengths.of(at, self._step)) for pair, at in self._index.items()}
        return map(found.__getitem__, map(add, self._template, self._template[1:] + END))

    def before(self, position: int) -> tuple[list[Passed], str]:
        """What lies before a position: whole pairs, and a few last letters."""
        whole, passed, rest = Counter[int](), list[Passed](), ""
        for pair, length in self.roots():
            if position < length:
                stretch = Stretch(pair, self._step, position, position + 1)
                pair, depth, start, _ = self._descend(stretch, passed)
                rest = self._built(pair, min(depth, _BUILT_WHOLE))[:start]
                break
            position -= length
            whole[pair] += 1
        passed.append(lambda table: sum(n * table.of(p, self._step) for p, n in whole.items()))
        return passed, rest

    def pieces(self, pending: list[Stretch]) -> Iterator[str]:
        """The letters of a stack of stretches."""
        while pending:
            pair, depth, start, stop = self._descend(pending.pop(), [])
            if self.lengths.of(pair, depth) <= _BUILT_WHOLE:
                # What is still this short after so many steps has stopped growing.
                yield self._built(pair, min(depth, _BUILT_WHOLE))[start:stop]
                continue
            left, right = self._children[pair]
            middle = self.lengths.of(left, depth - 1)
            pending.append(Stretch(right, depth - 1, 0, stop - middle))
            pending.append(Stretch(left, depth - 1, start, middle))

    def _descend(self, stretch: Stretch, passed: list[Passed]) -> Stretch:
        """Go down for as long as one child holds the whole stretch, and add to what is `passed`."""
        visited: dict[int, int] = {}
        lefts: list[int | None] = []  # at each level, the left child if we went right
        while self.lengths.of(stretch.pair, stretch.depth) > _BUILT_WHOLE:
            if stretch.pair in visited and stretch.depth > self.lengths.regular_from:
                stretch = self._skip_laps(stretch, lefts[visited[stretch.pair] :], passed)
                visited, lefts = {}, []
            pair, depth, start, stop = stretch
            visited[pair] = len(lefts)
            left, right = self._children[pair]
            middle = self.lengths.of(left, depth - 1)
            if start < middle < stop:
                break
            lefts.append(left if start >= middle else None)
            if start >= middle:
                passed.append(partial(Lengths.of, pair=left, depth=depth - 1))
                stretch = Stretch(right, depth - 1, start - middle, stop - middle)
            else:
                stretch = Stretch(left, depth - 1, start, stop)
        return stretch

    def _skip_laps(self, stretch: Stretch, lap: list[int | None], passed: list[Passed]) -> Stretch:
        """Over whole periods, the letters that we pass on the left add up like a polynomial."""
        (pair, depth, start, stop), lengths = stretch, self.lengths
        fall = lcm(len(lap), lengths.period)
        most = (depth - lengths.regular_from) // fall
        if most <= lengths.degree:
            return stretch

        def passed_in(table: Lengths, turn: int) -> int:
            lefts = enumerate(lap * (fall // len(lap)), turn * fall + 1)
            return sum(table.of(left, depth - down) for down, left in lefts if left is not None)

        def passed_by_turns(table: Lengths) -> Callable[[int], int]:
            each = (passed_in(table, turn) for turn in range(lengths.degree + 1))
            return polynomial_through([0, *accumulate(each)])

        shift = passed_by_turns(lengths)

        def still_holds(turns: int) -> bool:
            if turns > most or shift(turns) > start:
                return False
            return stop - shift(turns) <= lengths.of(pair, depth - turns * fall)

        turns = last_that_holds(still_holds)
        passed.append(lambda table: passed_by_turns(table)(turns))
        return Stretch(pair, depth - turns * fall, start - shift(turns), stop - shift(turns))

    def _built(self, pair: int, depth: int) -> str:
        if not depth or len(self._children[pair]) == 1:
            return self._pairs[pair][0]
        if (pair, depth) not in self._whole:
            parts = [self._built(child, depth - 1) for child in self._children[pair]]
            self._whole[pair, depth] = "".join(parts)
        return self._whole[pair, depth]
