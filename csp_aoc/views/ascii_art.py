"""Glyphs drawn in characters."""

from collections.abc import Sequence

from csp_aoc.segments.explain.faulty_wires import WireFault
from csp_aoc.segments.font import Font, Stroke
from csp_aoc.views.document import Table, Verbatim

_WIDTH, _HEIGHT = 7, 5
_IN_A_ROW = 8
FAULT_MARKS = {"dead": "x", "stuck": "@"}


def glyphs_drawn(font: Font, names: str, faults: Sequence[WireFault] = ()) -> Verbatim | Table:
    """As a display, or as a table of glyphs by segments if the font has no known layout."""
    marks = {fault.segments: FAULT_MARKS[fault.kind] for fault in faults}
    lights = [
        [
            marks.get(s, "#" if lit else "")
            for s, lit in zip(font.segments, font.row(font.glyph_of[name]))
        ]
        for name in names
    ]
    if font.strokes is None:
        captions = (" ".join(name + font.look_alikes.get(name, "")) for name in names)
        rows = [[name, *(mark or "." for mark in own)] for name, own in zip(captions, lights)]
        return Table(["glyph", *font.segments], rows)
    pictures = [
        [*_picture(font.strokes, own), name.center(_WIDTH)] for name, own in zip(names, lights)
    ]
    bands = (pictures[at : at + _IN_A_ROW] for at in range(0, len(pictures), _IN_A_ROW))
    return Verbatim(
        "\n\n".join("\n".join("   ".join(parts).rstrip() for parts in zip(*band)) for band in bands)
    )


def _picture(strokes: Sequence[Stroke], lights: Sequence[str]) -> list[str]:
    canvas = [[" "] * _WIDTH for _ in range(_HEIGHT)]
    for (x, y, to_x, to_y), light in zip(strokes, lights):
        if not light:
            continue
        mark = light.strip("#")
        if y == to_y:
            canvas[2 * y][3 * x + 1 : 3 * to_x] = (mark or "-") * (3 * (to_x - x) - 1)
        elif x == to_x:
            canvas[y + to_y][3 * x] = mark or "|"
        else:
            slash = "\\" if to_x > x else "/"
            canvas[y + to_y][1 if 0 in (x, to_x) else _WIDTH - 2] = mark or slash
    return ["".join(row) for row in canvas]
