"""The look that all figures share. Colour is never the only cue."""

from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure

# Okabe and Ito's colours for colour-blind readers, less their yellow, and three of Paul Tol's.
BLUE, RED, GREEN, ORANGE = "#0072B2", "#D55E00", "#009E73", "#E69F00"
COLOURS = (
    BLUE,
    RED,
    GREEN,
    "#CC79A7",
    ORANGE,
    "#56B4E9",
    "#000000",
    "#882255",
    "#999933",
    "#332288",
)
INK, GREY, PALE = "#222222", "#777777", "#E8E8E8"

SETTINGS: dict[Any, Any] = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "figure.titlesize": 11,
    "font.size": 10,
    "legend.fontsize": 9,
    "legend.frameon": False,
    "savefig.dpi": 110,
    "svg.hashsalt": "csp-aoc",
    "text.parse_math": False,  # a glyph may be named $
}


def new_figure(width: float, height: float) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


def marker(index: int) -> str:
    return "osD^vP<>phX"[index % 11]


def spread_out(positions: Sequence[float], gap: float) -> list[float]:
    """Move labels apart by at least `gap`, in order, above 0, and as little as can be."""
    order = sorted(range(len(positions)), key=positions.__getitem__)
    clusters: list[list[float]] = []

    def bottom(cluster: list[float]) -> float:
        return max(sum(cluster) / len(cluster) - gap * (len(cluster) - 1) / 2, 0)

    for index in order:
        clusters.append([positions[index]])
        while len(clusters) > 1 and bottom(clusters[-2]) + gap * len(clusters[-2]) > bottom(
            clusters[-1]
        ):
            clusters[-2:] = [clusters[-2] + clusters[-1]]
    placed = dict(zip(order, (bottom(c) + gap * k for c in clusters for k in range(len(c)))))
    return [placed[index] for index in range(len(positions))]
