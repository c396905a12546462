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


def with_weights(graph: "nx.MultiDiGraph[Pair]") -> "nx.DiGraph[Pair]":
    """One edge in place of two, with `weight` 2, for the algorithms that refuse a multigraph."""
    simple: nx.DiGraph[Pair] = nx.DiGraph(graph)
    for parent, child, attributes in simple.edges(data=True):
        attributes["weight"] = graph.number_of_edges(parent, child)
    return simple


def classes(graph: "nx.MultiDiGraph[Pair]") -> list[PairClass]:
    """In an order in which counts flow only forward."""
    condensed = nx.condensation(graph)
    members = {node: tuple(sorted(condensed.nodes[node]["members"])) for node in condensed}
    return [
        PairClass(members[node], not condensed[node], _period(graph, members[node]))
        for node in nx.lexicographical_topological_sort(condensed, key=members.__getitem__)
    ]


def _period(graph: "nx.MultiDiGraph[Pair]", pairs: tuple[Pair, ...]) -> int | None:
    """Every cycle's length is a sum of the amounts by which its edges miss the next depth."""
    members, depth, period = set(pairs), {pairs[0]: 0}, 0
    queue = [pairs[0]]
    for parent in queue:
        for child in members.intersection(graph.successors(parent)):
            if child not in depth:
                depth[child] = depth[parent] + 1
                queue.append(child)
            period = gcd(period, depth[parent] + 1 - depth[child])
    return period or None


def adjacency(graph: "nx.MultiDiGraph[Pair]", pairs: list[Pair]) -> list[list[int]]:
    """Row p, column q is the number of edges from pair p to pair q."""
    index = {pair: at for at, pair in enumerate(pairs)}
    rows = [[0] * len(pairs) for _ in pairs]
    for parent, child in graph.subgraph(pairs).edges():
        rows[index[parent]][index[child]] += 1
    return rows
