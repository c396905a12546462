"""Where a graph's nodes and edges go. All lengths are in inches."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import pygraphviz
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch, Patch
from matplotlib.path import Path

from csp_aoc.views.figures.style import new_figure

Point = complex
Edge = tuple[Any, Any]

RADIUS, GRID = 0.19, 0.74


class Layout(NamedTuple):
    places: dict[Any, Point]
    curves: dict[Edge, list[Point]]
    """The control points of cubic Bezier curves, from a node's rim to an arrow's tip."""


def by_graphviz(sizes: Mapping[Any, Point], edges: Iterable[Edge], shape: str) -> Layout:
    name = {node: str(at) for at, node in enumerate(sizes)}
    graph = pygraphviz.AGraph(directed=True, rankdir="LR", ranksep="0.35", nodesep="0.22")
    for node, size in sizes.items():
        graph.add_node(
            name[node], width=size.real, height=size.imag, shape=shape, fixedsize="true", label=""
        )
    edges = list(edges)
    graph.add_edges_from(((name[one], name[other]) for one, other in edges), arrowhead="none")
    graph.layout("dot")

    def points(part: Any) -> list[Point]:
        return [complex(*map(float, point.split(","))) / 72 for point in part.attr["pos"].split()]

    return Layout(
        {node: points(graph.get_node(name[node]))[0] for node in sizes},
        {(one, other): points(graph.get_edge(name[one], name[other])) for one, other in edges},
    )


def on_a_grid(pairs: Iterable[str], edges: Iterable[Edge]) -> Layout:
    """By a pair's two letters. AB -> AC then keeps to a row, and AB -> CB to a column."""
    pairs = list(pairs)
    letters = sorted(set("".join(pairs)))
    places = {
        pair: GRID * complex(letters.index(pair[1]), -letters.index(pair[0])) for pair in pairs
    }
    return Layout(places, {(one, other): _arc(places[one], places[other]) for one, other in edges})


def _arc(start: Point, end: Point) -> list[Point]:
    if start == end:
        return [start + offset for offset in (0.04 + 0.19j, 0.2 + 0.6j, 0.6 + 0.2j, 0.19 + 0.04j)]
    # It swings out into the lane beside its row or column, and so passes clear of other pairs.
    length = abs(end - start)
    along = (end - start) / length
    reach = min(length / 3, 0.55) - 1j * (0.12 if length < 1.5 * GRID else 0.36 + 0.018 * length)
    out, back = reach * along, -reach.conjugate() * along
    return [
        start + RADIUS * out / abs(out),
        start + out,
        end + back,
        end + RADIUS * back / abs(back),
    ]


def canvas(layout: Layout, margin: float, extra: Point) -> tuple[Figure, Axes]:
    """Axes in which a unit is about an inch, so that labels fit their nodes in any graph."""
    points = [
        *layout.places.values(),
        *(p for curve in layout.curves.values() for p in curve[::3]),
    ] or [0]
    limits = []
    for along, least in (([p.real for p in points], 3.6), ([p.imag for p in points], 1.6)):
        reach = max((max(along) - min(along)) / 2 + margin, least / 2)
        middle = (max(along) + min(along)) / 2
        limits.append((middle - reach, middle + reach))
    (left, right), (bottom, top) = limits
    figure = new_figure(right - left + extra.real, top - bottom + extra.imag)
    axes = figure.subplots()
    axes.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    axes.set_axis_off()
    return figure, axes


def arrow(curve: list[Point], **style: Any) -> Patch:
    path = Path([(p.real, p.imag) for p in curve], [Path.MOVETO, *[Path.CURVE4] * (len(curve) - 1)])
    return FancyArrowPatch(path=path, arrowstyle="-|>", mutation_scale=9, zorder=2, **style)


def box(centre: Point, size: Point, **style: Any) -> Patch:
    corner, rounded = centre - size / 2, "round,pad=0,rounding_size=0.05"
    return FancyBboxPatch(
        (corner.real, corner.imag), size.real, size.imag, boxstyle=rounded, zorder=3, **style
    )
