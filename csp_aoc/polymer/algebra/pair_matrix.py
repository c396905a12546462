"""The rule graph as a sparse matrix M, so that n steps multiply the pair counts by M^n."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add, itemgetter
from typing import Any

from csp_aoc.polymer.rules import Polymer

END = "$"

Vector = list[Any]
"""A number for each pair of the matrix, in its order."""


class PairMatrix:
    """The reachable pairs in sorted order, and one more: the last letter followed by END.

    With that pair, each letter of the polymer starts exactly one pair.
    """

    def __init__(self, polymer: Polymer) -> None:
        counts = polymer.template_pairs()
        counts[polymer.template[-1] + END] = 1
        self.polymer = polymer
        self.pairs = sorted({*polymer.first_steps(), *counts})
        self.letters = sorted({pair[0] for pair in self.pairs})
        self.start: Vector = [counts[pair] for pair in self.pairs]
        index = {pair: at for at, pair in enumerate(self.pairs)}
        self.children = [[index[child] for child in polymer.children(p)] for p in self.pairs]
        # A pair with no rule gets a second child past the end, which keeps the loops free of ifs.
        nowhere = len(self.pairs)
        self._left = [children[0] for children in self.children]
        self._right = [[*children, nowhere][1] for children in self.children]
        self._lefts = itemgetter(*self._left, nowhere)
        self._rights = itemgetter(*self._right, nowhere)
        firsts = [bisect_left(self.pairs, letter) for letter in self.letters]
        self._of_letter = [slice(*bounds) for bounds in pairwise([*firsts, nowhere])]

    def step(self, counts: Sequence[Any]) -> Vector:
        """M times a vector: each pair hands its count to its children."""
        following = [0] * (len(counts) + 1)
        for count, left, right in zip(counts, self._left, self._right):
            following[left] += count
            following[right] += count
        return following[:-1]

    def history(self) -> Iterator[Vector]:
        """The pair counts at steps 0, 1, 2, ..."""
        counts = self.start
        while True:
            yield counts
            counts = self.step(counts)

    def sums_below(self, values: Sequence[int]) -> Iterator[Vector]:
        """A row times M^0, M^1, ...: each pair sums the values of its descendants at that depth.

        Each vector has a last entry of 0 that belongs to no pair.
        """
        sums = [*values, 0]
        while True:
            yield sums
            sums = list(map(add, self._lefts(sums), self._rights(sums)))

    def by_letter(self, counts: Vector) -> Vector:
        return list(map(sum, map(counts.__getitem__, self._of_letter)))
