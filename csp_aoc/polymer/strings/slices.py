"""Any stretch of the polymer, without building the rest.

The lengths of pairs lead from the template straight down to any position. At a far step, the way
down goes round and round a cycle of pairs, and those laps are skipped all at once.
"""

from collections.abc import Iterator
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from csp_aoc.base.errors import LimitError
from csp_aoc.base.numerals import last_that_holds
from csp_aoc.polymer.algebra.pair_matrix import END, PairMatrix
from csp_aoc.polymer.rules import Polymer
from csp_aoc.polymer.strings.lengths import Lengths, polynomial_through

MOST_LETTERS = 10_000_000
_BUILT_WHOLE = 128


class Stretch(NamedTuple):
    """The letters from start to stop, of those that a pair owns after `depth` steps."""

    pair: int
    depth: int
    start: int
    stop: int


def letters_between(polymer: Polymer, step: int, start: int, stop: int) -> str:
    """Like a Python slice, it ends early where the polymer does."""
    if stop <= start:
        return ""
    matrix = PairMatrix(polymer)
    lengths = Lengths(matrix, step, cap=stop + _BUILT_WHOLE)
    roots = {pair: (at, lengths.of(at, step)) for at, pair in enumerate(matrix.pairs)}
    stretches = []
    for first, second in zip(polymer.template, polymer.template[1:] + END):
        pair, length = roots[first + second]
        if start < length and stop > 0:
            stretches.append(Stretch(pair, step, max(start, 0), min(stop, length)))
        start, stop = start - length, stop - length
    if sum(stretch.stop - stretch.start for stretch in stretches) > MOST_LETTERS:
        raise LimitError(f"a slice is limited to {MOST_LETTERS:,} letters")
    return "".join(_Tree(matrix, lengths).pieces(stretches[::-1]))


class _Tree:
    def __init__(self, matrix: PairMatrix, lengths: Lengths) -> None:
        self._pairs, self._children, self._lengths = matrix.pairs, matrix.children, lengths
        self._whole: dict[tuple[int, int], str] = {}

    def pieces(self, pending: list[Stretch]) -> Iterator[str]:
        """The letters of a stack of stretches."""
        while pending:
            pair, depth, start, stop = self._descend(pending.pop())
            if self._lengths.of(pair, depth) <= _BUILT_WHOLE:
                # What is still this short after so many steps has stopped growing.
                yield self._built(pair, min(depth, _BUILT_WHOLE))[start:stop]
                continue
            left, right = self._children[pair]
            middle = self._lengths.of(left, depth - 1)
            pending.append(Stretch(right, depth - 1, 0, stop - middle))
            pending.append(Stretch(left, depth - 1, start, middle))

    def _descend(self, stretch: Stretch) -> Stretch:
        """Go down for as long as one child holds the whole stretch."""
        visited: dict[int, int] = {}
        passed: list[int | None] = []  # at each level, the left child if we went right
        while self._lengths.of(stretch.pair, stretch.depth) > _BUILT_WHOLE:
            if stretch.pair in visited and stretch.depth > self._lengths.regular_from:
                stretch = self._skip_laps(stretch, passed[visited[stretch.pair] :])
                visited, passed = {}, []
            pair, depth, start, stop = stretch
            visited[pair] = len(passed)
            left, right = self._children[pair]
            middle = self._lengths.of(left, depth - 1)
            if start < middle < stop:
                break
            passed.append(left if start >= middle else None)
            if start >= middle:
                stretch = Stretch(right, depth - 1, start - middle, stop - middle)
            else:
                stretch = Stretch(left, depth - 1, start, stop)
        return stretch

    def _skip_laps(self, stretch: Stretch, lap: list[int | None]) -> Stretch:
        """Over whole periods, the letters that we pass on the left add up like a polynomial."""
        (pair, depth, start, stop), lengths = stretch, self._lengths
        fall = lcm(len(lap), lengths.period)
        most = (depth - lengths.regular_from) // fall
        if most <= lengths.degree:
            return stretch

        def passed_in(turn: int) -> int:
            lefts = enumerate(lap * (fall // len(lap)), turn * fall + 1)
            return sum(lengths.of(left, depth - down) for down, left in lefts if left is not None)

        shift = polynomial_through([0, *accumulate(map(passed_in, range(lengths.degree + 1)))])

        def still_holds(turns: int) -> bool:
            return turns <= most and 0 <= start - shift(turns) < stop - shift(turns) <= lengths.of(
                pair, depth - turns * fall
            )

        turns = last_that_holds(still_holds)
        return Stretch(pair, depth - turns * fall, start - shift(turns), stop - shift(turns))

    def _built(self, pair: int, depth: int) -> str:
        if not depth or len(self._children[pair]) == 1:
            return self._pairs[pair][0]
        if (pair, depth) not in self._whole:
            parts = [self._built(child, depth - 1) for child in self._children[pair]]
            self._whole[pair, depth] = "".join(parts)
        return self._whole[pair, depth]
