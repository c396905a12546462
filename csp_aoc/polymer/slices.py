"""Any stretch of the polymer, without building the rest.

A pair owns its first letter and all that grows before its second. A table of those lengths, for
each pair and depth, leads from the template straight down to any position.
"""

import sys
from collections.abc import Iterator

from csp_aoc.errors import LimitError
from csp_aoc.polymer.rules import Polymer
from csp_aoc.polymer.system import END, PairSystem

MOST_LETTERS = 10_000_000
MOST_TABLE_BYTES = 400_000_000
_BUILT_WHOLE = 128


def letters_between(polymer: Polymer, step: int, start: int, stop: int) -> str:
    """Like a Python slice, it ends early where the polymer does."""
    if stop <= start:
        return ""
    system = PairSystem(polymer)
    index = {pair: at for at, pair in enumerate(system.pairs)}
    tree = _Tree(system, step, stop)
    lengths, spans = tree.lengths_at(step), []
    for first, second in zip(polymer.template, polymer.template[1:] + END):
        pair = index[first + second]
        if start < lengths[pair] and stop > 0:
            spans.append((pair, step, max(start, 0), min(stop, lengths[pair])))
        start, stop = start - lengths[pair], stop - lengths[pair]
    if sum(stop - start for _, _, start, stop in spans) > MOST_LETTERS:
        raise LimitError(f"a slice is limited to {MOST_LETTERS:,} letters")
    return "".join(piece for span in spans for piece in tree.pieces(*span))


class _Tree:
    def __init__(self, system: PairSystem, step: int, cap: int) -> None:
        """Lengths are capped just past the slice, so the table stops once they all have reached
        that or stopped growing, however far the step."""
        self._pairs, self._children, self._cap = system.pairs, system.children, cap + _BUILT_WHOLE
        self._table = [[1] * len(system.pairs)]
        size = 0
        while len(self._table) <= step:
            last = self._table[-1]
            row = [min(sum(map(last.__getitem__, pair)), self._cap) for pair in system.children]
            if row == last:
                break
            shared = dict(zip(row, row))  # with no rule missing, all lengths are one number
            self._table.append(list(map(shared.__getitem__, row)))
            size += 64 + 8 * len(row) + sum(map(sys.getsizeof, shared))
            if size > MOST_TABLE_BYTES:
                raise LimitError(
                    "both the step and the position are too far: the table of lengths would "
                    f"pass the limit of {MOST_TABLE_BYTES // 10**6} MB"
                )
        self._whole: dict[tuple[int, int], str] = {}

    def lengths_at(self, depth: int) -> list[int]:
        return self._table[min(depth, len(self._table) - 1)]

    def pieces(self, pair: int, depth: int, start: int, stop: int) -> Iterator[str]:
        """The letters from start to stop of what a pair owns after `depth` steps."""
        pending = [(pair, depth, start, stop)]
        while pending:
            pair, depth, start, stop = self._descend(*pending.pop())
            if self.lengths_at(depth)[pair] <= _BUILT_WHOLE:
                yield self._built(pair, min(depth, len(self._table) - 1))[start:stop]
                continue
            left, right = self._children[pair]
            middle = self.lengths_at(depth - 1)[left]
            pending += [(right, depth - 1, 0, stop - middle), (left, depth - 1, start, middle)]

    def _descend(self, pair: int, depth: int, start: int, stop: int) -> tuple[int, int, int, int]:
        """Go down for as long as one child holds the whole stretch."""
        visited: dict[int, tuple[int, int]] = {}
        while self.lengths_at(depth)[pair] > _BUILT_WHOLE:
            if depth > len(self._table) and pair in visited:
                # Above the table every depth is alike, so this walk will repeat. Skip the laps.
                fall, shift = visited[pair][0] - depth, visited[pair][1] - start
                laps = (depth - len(self._table)) // fall
                laps = min(laps, start // shift) if shift else laps
                depth, start, stop = depth - laps * fall, start - laps * shift, stop - laps * shift
                visited.clear()
            visited[pair] = depth, start
            left, right = self._children[pair]
            middle = self.lengths_at(depth - 1)[left]
            if start < middle < stop:
                break
            if start >= middle:
                pair, start, stop = right, start - middle, stop - middle
            else:
                pair = left
            depth -= 1
        return pair, depth, start, stop

    def _built(self, pair: int, depth: int) -> str:
        if not depth or len(self._children[pair]) == 1:
            return self._pairs[pair][0]
        if (pair, depth) not in self._whole:
            parts = [self._built(child, depth - 1) for child in self._children[pair]]
            self._whole[pair, depth] = "".join(parts)
        return self._whole[pair, depth]
