"""The rule graph in networkx, and its structure."""

from math import gcd
from typing import NamedTuple

import networkx as nx

from csp_aoc.polymer.rules import Pair, Polymer


class PairClass(NamedTuple):
    """A strongly connected class: pairs that each descend from all the others."""

    pairs: tuple[Pair, ...]
    is_closed: bool
    """No edge leaves it. A class that is not closed is transient."""
    period: int | None
    """The gcd of the lengths of its cycles, or None for a lone pair on no cycle."""


def build(polymer: Polymer) -> "nx.MultiDiGraph[Pair]":
    """A multigraph, because AA -> A makes two edges from AA to itself."""
    graph: nx.MultiDiGraph[Pair] = nx.MultiDiGraph()
    pairs = sorted(polymer.first_steps())
    graph.add_nodes_from(pairs)
    graph.add_edges_from((pair, child) for pair in pairs for child in polymer.children(pair))
    return graph


def classes(graph: "nx.MultiDiGraph[Pair]") -> list[PairClass]:
    """In an order in which counts flow only forward."""
    condensed = nx.condensation(graph)
    members = {node: tuple(sorted(condensed.nodes[node]["members"])) for node in condensed}
    return [
        PairClass(members[node], not condensed[node], _period(graph, members[node]))
        for node in nx.lexicographical_topological_sort(condensed, key=members.__getitem__)
    ]


def _period(graph: "nx.MultiDiGraph[Pair]", pairs: tuple[Pair, ...]) -> int | None:
    inside = graph.subgraph(pairs)
    depth = nx.single_source_shortest_path_length(inside, pairs[0])
    return gcd(*(depth[parent] + 1 - depth[child] for parent, child in inside.edges())) or None


def adjacency(graph: "nx.MultiDiGraph[Pair]", pairs: list[Pair]) -> list[list[int]]:
    """Row p, column q is the number of edges from pair p to pair q."""
    index = {pair: at for at, pair in enumerate(pairs)}
    rows = [[0] * len(pairs) for _ in pairs]
    for parent, child in graph.subgraph(pairs).edges():
        rows[index[parent]][index[child]] += 1
    return rows
