"""Count the walks in a networkx graph. The rule graph is only one graph that this could take."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

import networkx as nx

from csp_aoc.polymer.rule_graph import build
from csp_aoc.polymer.rules import LetterCounts, Polymer

Node = TypeVar("Node", bound=Hashable)

MOST_STEPS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def walks(
    graph: "nx.MultiDiGraph[Node]", starts: Mapping[Node, int], modulus: int | None
) -> Iterator[dict[Node, int]]:
    """How many walks of 0 edges, of 1, of 2, ... end at each node."""
    edges = list(graph.edges())  # unlike successors(), this lists a double edge twice
    ending_at = {node: starts.get(node, 0) for node in graph}
    while True:
        yield ending_at
        before, ending_at = ending_at, dict.fromkeys(ending_at, 0)
        for parent, child in edges:
            ending_at[child] += before[parent]
        if modulus:
            ending_at = {node: n % modulus for node, n in ending_at.items()}


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    history = walks(build(polymer), polymer.template_pairs(), modulus)
    for step, pairs in zip(range(steps[-1] + 1), history):
        if step in steps:
            letters = Counter(polymer.template[-1])  # every other letter starts a pair
            for pair, n in pairs.items():
                letters[pair[0]] += n
            yield letters
