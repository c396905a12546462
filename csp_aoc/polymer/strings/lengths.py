"""How many letters each pair owns after any number of steps: its first, and all before its second.

Early depths are tabulated. Past those, a pair either grows exponentially, and is then longer than
any position that was asked for, or grows like a polynomial on every period-th depth.
"""

import sys
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from math import comb, lcm
from operator import sub

from csp_aoc.base.errors import LimitError
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix

MOST_TABLE_BYTES = 400_000_000
ALWAYS_TABULATED = 2000


class Lengths:
    def __init__(self, matrix: PairMatrix, step: int, cap: int) -> None:
        """A length of `cap` stands for that or more."""
        self._children, self._cap, self._size = matrix.children, cap, 0
        self._pairs = matrix.pairs
        self._table = [[1] * len(matrix.pairs)]
        self._slow, self.period, self.degree = (
            _slow_growth(matrix) if step > ALWAYS_TABULATED else (set(), 1, 0)
        )
        self._polynomial = cache(self._fit)
        # From this depth on, every slow pair has left its transients behind.
        self.regular_from = min(step, max(ALWAYS_TABULATED, len(matrix.pairs)))
        self._extend_to(self.regular_from)
        fast = set(range(len(matrix.pairs))) - self._slow
        while self.regular_from < step and any(self._table[-1][pair] < cap for pair in fast):
            self.regular_from += 1
            self._extend_to(self.regular_from)
        self._extend_to(min(step, self.regular_from + (self.degree + 1) * self.period))

    def counting(self, letter: str) -> "Lengths":
        """The same table for one letter alone. It is right wherever the length is below the cap."""
        own = copy(self)
        own._table, own._size = [[int(pair[0] == letter) for pair in self._pairs]], 0
        own._polynomial = cache(own._fit)
        own._extend_to(len(self._table) - 1)
        return own

    def of(self, pair: int, depth: int) -> int:
        if depth < len(self._table):
            return self._table[depth][pair]
        if pair not in self._slow:
            return self._cap
        periods, residue = divmod(depth - self.regular_from, self.period)
        return self._polynomial(pair, residue)(periods)

    def _fit(self, pair: int, residue: int) -> Callable[[int], int]:
        rows = self._table[self.regular_from + residue :: self.period]
        return polynomial_through([row[pair] for row in rows])

    def _extend_to(self, depth: int) -> None:
        while len(self._table) <= depth:
            sums = [sum(map(self._table[-1].__getitem__, pair)) for pair in self._children]
            row = [n if pair in self._slow else min(n, self._cap) for pair, n in enumerate(sums)]
            shared = dict(zip(row, row))  # with no rule missing, all lengths are one number
            self._table.append(list(map(shared.__getitem__, row)))
            self._size += 64 + 8 * len(row) + sum(map(sys.getsizeof, shared))
            if self._size + 8 * len(row) * (depth - len(self._table)) > MOST_TABLE_BYTES:
                raise LimitError(
                    "the position is too far: the table of lengths would pass the limit of "
                    f"{MOST_TABLE_BYTES // 10**6} MB"
                )


def _slow_growth(matrix: PairMatrix) -> tuple[set[int], int, int]:
    """The pairs that grow at most like a polynomial, with a period and a degree that serve all.

    Those are the pairs below which every class is a plain cycle, or a lone pair.
    """
    from csp_aoc.polymer import rule_graph

    degrees, period = {at: 0 for at, own in enumerate(matrix.children) if len(own) == 1}, 1
    for pair_class in reversed(rule_graph.classes(rule_graph.build(matrix.polymer))):
        members = {matrix.index[pair] for pair in pair_class.pairs} - degrees.keys()
        exits = [child for at in members for child in matrix.children[at] if child not in members]
        if members and len(exits) >= len(members) and all(child in degrees for child in exits):
            degree = max(map(degrees.__getitem__, exits)) + bool(pair_class.period)
            degrees |= dict.fromkeys(members, degree)
            period = lcm(period, pair_class.period or 1)
    return set(degrees), period, max(degrees.values())


def polynomial_through(values: Sequence[int]) -> Callable[[int], int]:
    """The polynomial that takes these values at 0, 1, 2, ..., by Newton's differences.

    >>> polynomial_through([0, 1, 4])(10)
    100
    """
    differences: list[int] = []
    while any(values):
        differences.append(values[0])
        values = list(map(sub, values[1:], values))
    return lambda n: sum(comb(n, k) * difference for k, difference in enumerate(differences))
