"""Glyphs as a display shows them, and the wiring behind them."""

from collections.abc import Mapping, Sequence
from math import ceil, hypot
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from csp_aoc.segments.explain.explanation import Explanation
from csp_aoc.segments.explain.faulty_wires import WireFault
from csp_aoc.segments.explain.font_analysis import FontAnalysis
from csp_aoc.segments.font import Font, Mask
from csp_aoc.views.figures.style import BLUE, GREY, INK, ORANGE, PALE, RED, new_figure

_IN_A_ROW = 14
_ACROSS, _DOWN, _INCHES = 1.6, 3.0, 0.4


class Shown(NamedTuple):
    lit: Mask
    caption: str
    colour: str
    faults: tuple[WireFault, ...] = ()


def glyphs(analysis: FontAnalysis) -> Figure:
    font = analysis.font
    shown = [Shown(glyph, _names(font, name), BLUE) for name, glyph in font.glyph_of.items()]
    return _panels(font, {f"The font {font.name}": shown})


def _names(font: Font, name: str) -> str:
    return _clipped(" ".join(name + font.look_alikes.get(name, "")))


def _clipped(caption: str) -> str:
    return caption if len(caption) <= 7 else f"{caption[:5]}…"


def displays(explanation: Explanation) -> Figure:
    font, explained = explanation.font, explanation.lines[0]
    line = explained.entry
    colours = [GREY] * len(line.patterns) + [RED] * len(line.outputs)
    panels = {
        f"Line {explained.line} as the mixed-up wires light it, outputs in red": list(
            map(Shown, line.masks, map(_clipped, line.words), colours)
        )
    }
    for count, witness in enumerate(explained.witnesses):
        title = f"{'Another way' if count else 'Decoded'}, it reads {witness.reading[:40]}"
        title += "".join(f", with wire {own.wire} {own.kind} (orange)" for own in witness.faults)
        panels[title] = [
            Shown(
                font.glyph_of[name], _names(font, name), BLUE if own == RED else own, witness.faults
            )
            for name, own in zip(witness.patterns + witness.reading, colours)
        ]
    return _panels(font, panels)


def _panels(font: Font, panels: Mapping[str, Sequence[Shown]]) -> Figure:
    count = len(next(iter(panels.values())))
    rows = ceil(count / _IN_A_ROW)
    columns = max(ceil(count / rows), 8)
    figure = new_figure(
        columns * _ACROSS * _INCHES + 0.2, len(panels) * (rows * _DOWN * _INCHES + 0.4)
    )
    for axes, (title, shown) in zip(
        figure.subplots(len(panels), squeeze=False)[:, 0], panels.items()
    ):
        for index, own in enumerate(shown):
            row, column = divmod(index, columns)
            _display(axes, font, own, column * _ACROSS, row * _DOWN)
            size = 8 if len(own.caption) > 1 else 10
            axes.text(
                column * _ACROSS + 0.5,
                row * _DOWN + 2.25,
                own.caption,
                ha="center",
                va="top",
                size=size,
            )
        axes.set(
            xlim=(-0.3, columns * _ACROSS - 0.3),
            ylim=(rows * _DOWN - 0.2, -0.2),
            aspect="equal",
            title=title,
        )
        axes.set_axis_off()
    return figure


def _display(axes: Axes, font: Font, shown: Shown, left: float, top: float) -> None:
    """A font with no known layout gets a block of lamps, in the order of its segments."""
    fault_of = {fault.segments: fault.kind for fault in shown.faults}
    for index, is_lit in enumerate(font.row(shown.lit)):
        fault = fault_of.get(font.segments[index])
        paint = ORANGE if fault else shown.colour if is_lit else PALE
        if font.strokes is None:
            across = ceil((len(font.segments) / 2) ** 0.5)
            row, column = divmod(index, across)
            corner = (left + column / across, top + row / across)
            axes.add_patch(Rectangle(corner, 0.85 / across, 0.85 / across, facecolor=paint))
            continue
        x, y, to_x, to_y = font.strokes[index]
        dx, dy = (to_x - x) / 2, to_y - y
        inset = (0.24 if dx and dy else 0.12) / hypot(dx, dy)
        ends = (inset, 1 - inset)
        axes.plot(
            [left + x / 2 + dx * t for t in ends],
            [top + y + dy * t for t in ends],
            color=paint,
            linewidth=1.2 if fault == "dead" else 4 if len(font.segments) <= 7 else 2.6,
            linestyle=":" if fault == "dead" else "-",
            solid_capstyle="round",
        )


def wiring(explanation: Explanation) -> Figure:
    font, line = explanation.font, explanation.lines[0]
    letters = font.segments
    figure = new_figure(max(0.42 * len(letters) + 1.6, 5), 2.3)
    axes = figure.subplots()
    for wire, segments in (line.domains or {}).items():
        style: dict[str, Any] = (
            {"color": BLUE, "linewidth": 2}
            if len(segments) == 1
            else {"color": GREY, "linewidth": 0.7, "dashes": (4, 2)}
        )
        for segment in segments:
            axes.plot([letters.index(wire), letters.index(segment)], [1, 0], **style)
    for x, letter in enumerate(letters):
        for y, shape in ((1, "circle"), (0, "square")):
            box = {"boxstyle": f"{shape},pad=0.3", "facecolor": "white", "edgecolor": INK}
            axes.text(x, y, letter, ha="center", va="center", family="monospace", bbox=box)
    title = {"unique": "the only wiring", "impossible": "no wiring fits"}.get(
        line.verdict, "dashed links are still open"
    )
    axes.set(
        xlim=(-0.6, len(letters) - 0.4),
        ylim=(-0.2, 1.2),
        xticks=[],
        title=f"Line {line.line}: {title}",
    )
    axes.set_yticks([0, 1], ["segments", "wires"])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure
