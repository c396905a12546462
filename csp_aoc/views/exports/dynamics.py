"""The rule graph as GraphML, DOT and node-link JSON, and the counts at each step as CSV."""

import json
from collections.abc import Iterator

import networkx as nx

from csp_aoc.base.numerals import decimal
from csp_aoc.polymer.dynamics.analysis import Dynamics


def _portable(dynamics: Dynamics) -> "nx.MultiDiGraph[str]":
    """Counts become strings, because they outgrow the numbers of every format."""
    graph = dynamics.graph.copy()
    for _, attributes in graph.nodes(data=True):
        attributes["count"] = decimal(attributes["count"])
    return graph


def _graphml(dynamics: Dynamics) -> Iterator[str]:
    graph = _portable(dynamics)
    # networkx would number each pair's edges from 0, but GraphML wants ids that are unique.
    for number, (_, _, attributes) in enumerate(graph.edges(data=True)):
        attributes["id"] = f"e{number}"
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield from (line + "\n" for line in nx.generate_graphml(graph, edge_id_from_attribute="id"))


def _node_link(dynamics: Dynamics) -> Iterator[str]:
    yield json.dumps(nx.node_link_data(_portable(dynamics), edges="edges"), indent=2) + "\n"


def _dot(dynamics: Dynamics) -> Iterator[str]:
    """Names are quoted, since a pair may begin with a digit. No name or value has a quote."""
    graph = _portable(dynamics)
    yield f'digraph rules {{\n  step="{dynamics.step}";\n'
    for pair, attributes in graph.nodes(data=True):
        attributes["pair_class"] = attributes.pop("class")  # Graphviz has a `class` of its own
        settings = ", ".join(f'{name}="{value}"' for name, value in attributes.items())
        yield f'  "{pair}" [{settings}];\n'
    yield from (f'  "{parent}" -> "{child}";\n' for parent, child in graph.edges())
    yield "}\n"


def _csv(dynamics: Dynamics) -> Iterator[str]:
    for step, counts in enumerate(dynamics.counts_by_step()):
        yield "" if step else ",".join(["step", *counts]) + "\n"
        yield ",".join(map(decimal, [step, *counts.values()])) + "\n"


WRITERS = {"graphml": _graphml, "dot": _dot, "gv": _dot, "json": _node_link, "csv": _csv}
