"""The rule graph as a sparse matrix M, so that n steps multiply the pair counts by M^n."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import add, itemgetter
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
        self.parents: list[list[int]] = [[] for _ in self.pairs]
        for parent, children in enumerate(self.children):
            for child in children:
                self.parents[child].append(parent)
        self._from_parents = _summing(self.parents)
        # A pair with no rule gets a second child in a spare slot, which spares the loop an if.
        self._twins = [(*children, len(self.pairs))[:2] for children in self.children]

    def step(self, counts: Sequence[Any]) -> Vector:
        """M times a vector: each pair sums the counts of its parents."""
        return self._from_parents(counts)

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


def _summing(sources: Sequence[Sequence[int]]) -> Callable[[Sequence[Any]], Vector]:
    """The function `[sum(values[at] for at in own) for own in sources]`, with its loops in C.

    With the longest sums first, all second terms are added in one sweep, then all third terms...
    """
    order = sorted(range(len(sources)), key=lambda at: -len(sources[at]))
    longest_first = [sources[at] for at in order]
    # Each getter ends with a spare item, since a getter of one item would not give a tuple.
    sweeps = [
        itemgetter(*(own[term] for own in longest_first if len(own) > term), 0)
        for term in range(len(longest_first[0]))
    ]
    zeros = [0] * sum(not own for own in sources)
    in_order = itemgetter(*sorted(range(len(order)), key=order.__getitem__), 0)

    def sums(values: Sequence[Any]) -> Vector:
        totals: Vector = []
        for sweep in reversed(sweeps):
            terms = sweep(values)
            totals = [*map(add, totals, terms), *terms[len(totals) : -1]]
        return [*in_order(totals + zeros)[:-1]]

    return sums
