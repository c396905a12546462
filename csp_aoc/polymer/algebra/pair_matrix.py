"""The rule graph as a sparse matrix M, so that n steps multiply the pair counts by M^n."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from csp_aoc.polymer.rules import Pair, Polymer

END = "$"

Vector = list[Any]
"""A number for each pair of the matrix, in its order."""


class PairMatrix:
    """The reachable pairs in sorted order, and one more: the last letter followed by END.

    With that pair, each letter of the polymer starts exactly one pair. `also` are further pairs,
    with all their children.
    """

    def __init__(self, polymer: Polymer, also: Iterable[Pair] = ()) -> None:
        counts = polymer.template_pairs()
        counts[polymer.template[-1] + END] = 1
        self.polymer, self.first_steps = polymer, polymer.first_steps()
        self.pairs = sorted({*self.first_steps, *counts, *also})
        self.index = {pair: at for at, pair in enumerate(self.pairs)}
        self.start: Vector = [counts[pair] for pair in self.pairs]
        self.children = [[self.index[child] for child in polymer.children(p)] for p in self.pairs]
        starting = {a: list(pairs) for a, pairs in groupby(self.pairs, lambda pair: pair[0])}
        self.letters = list(starting)
        self._spans = [
            slice(self.index[own[0]], self.index[own[-1]] + 1) for own in starting.values()
        ]
        # A pair with no rule gets a second child in a spare slot, which spares the loops an if.
        self._twins = [(*children, len(self.pairs))[:2] for children in self.children]

    def step(self, counts: Sequence[Any]) -> Vector:
        """M times a vector: each pair hands its count to its children."""
        following = [0] * (len(counts) + 1)
        for count, (left, right) in zip(counts, self._twins):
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
        """A row times M^0, M^1, ...: each pair sums the values of its descendants at that depth."""
        sums = list(values)
        while True:
            yield sums
            padded = [*sums, 0]
            sums = [padded[left] + padded[right] for left, right in self._twins]

    def by_letter(self, counts: Vector) -> Vector:
        return [sum(counts[span]) for span in self._spans]
