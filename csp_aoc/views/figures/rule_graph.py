"""The rule graph, and its classes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Any

import networkx as nx
from matplotlib import colormaps
from matplotlib.cm import ScalarMappable
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Patch

from csp_aoc.base.numerals import counted
from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.views.figures.layout import RADIUS, Point, arrow, box, by_graphviz, canvas, on_a_grid
from csp_aoc.views.figures.style import GREEN, GREY, INK, ORANGE, RED

SHADES = colormaps["Blues"]
DARK_FROM = 0.6
"""The shade from which a label must be white."""

_MOST_PAIRS_FOR_GRAPHVIZ = 16
_MOST_CLASSES_APART = 24
_CLASS_COLOURS = (INK, RED, GREEN, ORANGE, "#CC79A7")
_NODE = 2 * RADIUS * (1 + 1j)


def graph(dynamics: Dynamics) -> Figure:
    """Graphviz places a few pairs well, but makes a tangle of ninety. Those go on a grid."""
    nodes: Mapping[str, dict[str, Any]] = dynamics.graph.nodes
    edges = Counter(dynamics.graph.edges())
    is_grid = len(nodes) > _MOST_PAIRS_FOR_GRAPHVIZ
    layout = (
        on_a_grid(nodes, edges)
        if is_grid
        else by_graphviz(dict.fromkeys(nodes, _NODE), edges, "circle")
    )
    figure, axes = canvas(layout, margin=0.4, extra=1.2 + 0.8j)
    heaviest = max((node["limit"] for node in nodes.values()), default=0) or 1
    norm, outlines = PowerNorm(0.5, 0, heaviest), _outlines(dynamics)

    for pair, node in nodes.items():
        place, shade = layout.places[pair], float(norm(node["limit"]))
        outline = outlines.get(node["class"], GREY)
        axes.add_patch(
            _node(
                place,
                node["closed"],
                facecolor=SHADES(shade),
                edgecolor=outline,
                gid=f"pair-{pair}",
            )
        )
        ink = "white" if shade > DARK_FROM else INK
        axes.text(
            place.real,
            place.imag,
            pair,
            ha="center",
            va="center_baseline",
            size=9.5,
            color=ink,
            zorder=4,
            gid=f"label-{pair}",
        )
    for (parent, child), copies in edges.items():
        weight, faintest = nodes[parent]["limit"] / heaviest, 0.3 if is_grid else 0.6
        style = {
            "linewidth": copies * (0.6 + 1.2 * weight),
            "alpha": faintest + (0.9 - faintest) * weight,
        }
        axes.add_patch(
            arrow(layout.curves[parent, child], color=INK, gid=f"edge-{parent}-{child}", **style)
        )

    where = ": a row for each first letter, a column for each second" if is_grid else ""
    axes.set_title(f"The rule graph's {counted(len(nodes), 'pair')}{where}")
    bar = axes.inset_axes((1.01, 0.1, 0.16 / figure.get_figwidth(), 0.8))
    figure.colorbar(ScalarMappable(norm, SHADES), cax=bar, label="limiting frequency")
    if keys := _legend(dynamics, outlines):
        figure.legend(handles=keys, loc="outside lower center", ncols=3)
    return figure


def _outlines(dynamics: Dynamics) -> dict[int, str]:
    """A colour for each of the heaviest closed classes, by its number."""
    closed = {n: c.pairs[0] for n, c in enumerate(dynamics.classes, 1) if c.is_closed}
    heaviest = sorted(closed, key=lambda number: -dynamics.class_shares[0][closed[number]].value)
    return dict(zip(heaviest, _CLASS_COLOURS))


def _legend(dynamics: Dynamics, outlines: dict[int, str]) -> list[Line2D]:
    closed = sum(pair_class.is_closed for pair_class in dynamics.classes)
    keys = [("o", paint, f"closed class {number}") for number, paint in outlines.items()]
    if closed > len(outlines):
        keys.append(("o", GREY, "other closed classes"))
    if closed < len(dynamics.classes):
        keys.append(("s", GREY, "transient"))
    look: dict[str, Any] = {"linestyle": "", "markersize": 10, "markerfacecolor": "white"}
    return [
        Line2D([], [], marker=marker, color=paint, label=label, **look)
        for marker, paint, label in keys
    ]


def _node(place: Point, is_closed: bool, **style: Any) -> Patch:
    if is_closed:
        return Circle((place.real, place.imag), RADIUS, linewidth=1.4, zorder=3, **style)
    return box(place, 0.85 * _NODE, linestyle="--", **style)


def condensation(dynamics: Dynamics) -> Figure:
    classes = dynamics.classes
    flows = nx.condensation(dynamics.graph, [set(pairs) for pairs, _, _ in classes])
    # Where there are many classes, lone pairs that are equally far downstream share a box.
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for level, members in enumerate(nx.topological_generations(flows)):
        for at in members:
            is_merged = len(classes) > _MOST_CLASSES_APART and len(classes[at].pairs) == 1
            groups[("lone", classes[at].is_closed or str(level)) if is_merged else at].append(at)
    group_of = {at: key for key, members in groups.items() for at in members}
    edges = dict.fromkeys((group_of[one], group_of[other]) for one, other in flows.edges())
    labels = {key: _class_label(dynamics, members) for key, members in groups.items()}
    sizes = {
        key: complex(0.2 + 0.072 * max(map(len, rows)), 0.12 + 0.16 * len(rows))
        for key, rows in labels.items()
    }
    layout = by_graphviz(sizes, edges, "box")

    figure, axes = canvas(layout, margin=0.8, extra=0.2 + 0.4j)
    for key, place in layout.places.items():
        closed = {"facecolor": SHADES(0.2), "edgecolor": INK}
        transient = {"facecolor": "white", "edgecolor": GREY, "linestyle": "--"}
        axes.add_patch(
            box(place, sizes[key], **closed if classes[groups[key][0]].is_closed else transient)
        )
        axes.text(
            place.real,
            place.imag,
            "\n".join(labels[key]),
            ha="center",
            va="center",
            size=9,
            zorder=4,
        )
    for curve in layout.curves.values():
        axes.add_patch(arrow(curve, color=GREY))
    axes.set_title("From transient classes (dashed) to closed ones")
    return figure


def _class_label(dynamics: Dynamics, members: list[int]) -> list[str]:
    classes = [dynamics.classes[at].pairs for at in members]
    pairs = [pair for own in classes for pair in own]
    shares = [residue[own[0]].value for residue in dynamics.class_shares for own in classes]
    share = sum(shares) / len(dynamics.class_shares)
    name = (
        " ".join(pairs) if len(pairs) <= 3 else f"{len(pairs)} {'lone ' * (len(members) > 1)}pairs"
    )
    return [name, f"share {share:.2g}"] if share else [name]
