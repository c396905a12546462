"""Carry counts along the edges of the rule graph. Nothing in the walk knows about insertion."""

from collections import Counter
from collections.abc import Iterator, Sequence

from csp_aoc.polymer.rule_graph import build
from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    graph = build(polymer)
    edges = list(graph.edges())  # unlike successors(), this lists a double edge twice
    walks = dict.fromkeys(graph, 0) | polymer.template_pairs()
    for step in range(steps[-1] + 1):
        if step:
            before, walks = walks, dict.fromkeys(walks, 0)
            for parent, child in edges:
                walks[child] += before[parent]
            if modulus:
                walks = {pair: n % modulus for pair, n in walks.items()}
        if step in steps:
            letters = Counter(polymer.template[-1])  # every other letter starts a pair
            for pair, n in walks.items():
                letters[pair[0]] += n
            yield letters
