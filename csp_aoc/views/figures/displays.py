"""Glyphs as a display shows them, and the wiring behind them."""

from collections.abc import Mapping, Sequence
from math import ceil, hypot
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from csp_aoc.segments.cases.generate import displays_of
from csp_aoc.segments.explain.explanation import Explanation
from csp_aoc.segments.explain.font_analysis import FontAnalysis
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.witness import lit_by
from csp_aoc.views.figures.style import BLUE, GREY, INK, PALE, RED, new_figure

_IN_A_ROW = 14
_ACROSS, _DOWN, _INCHES = 1.6, 3.0, 0.4

Shown = tuple[Mask, str, str]
"""The segments lit, a caption, and a colour."""


def glyphs(analysis: FontAnalysis) -> Figure:
    font = analysis.font
    return _panels(
        font, {f"The font {font.name}": [(g, name, BLUE) for name, g in font.glyph_of.items()]}
    )


def displays(explanation: Explanation) -> Figure:
    font, explained = explanation.font, explanation.lines[0]
    (line,) = displays_of(font, [explained.text]).lines
    masks, bar = line.masks, len(line.patterns)
    colours = [GREY] * bar + [RED] * len(line.outputs)
    captions = [word if len(word) <= 7 else f"{word[:5]}…" for word in line.words]
    panels = {
        f"Line {explained.line} as the mixed-up wires light it, outputs in red": list(
            zip(masks, captions, colours)
        )
    }
    for count, witness in enumerate(explained.witnesses):
        wiring = tuple(font.bits[font.segments.index(s)] for s in witness.wiring.values())
        lit = lit_by(font, wiring, masks)
        title = f"{'Under another wiring' if count else 'Decoded'}, it reads {witness.reading[:40]}"
        panels[title] = list(zip(lit, font.read(lit), [BLUE if c == RED else c for c in colours]))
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
        for index, (mask, caption, colour) in enumerate(shown):
            row, column = divmod(index, columns)
            _display(axes, font, mask, column * _ACROSS, row * _DOWN, colour)
            size = 8 if len(caption) > 1 else 10
            axes.text(
                column * _ACROSS + 0.5,
                row * _DOWN + 2.25,
                caption,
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


def _display(axes: Axes, font: Font, mask: Mask, left: float, top: float, colour: str) -> None:
    """A font with no known layout gets a block of lamps, in the order of its segments."""
    for index, is_lit in enumerate(font.row(mask)):
        paint = colour if is_lit else PALE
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
            linewidth=4 if len(font.segments) <= 7 else 2.6,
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
