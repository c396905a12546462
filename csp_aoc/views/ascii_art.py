"""Glyphs drawn in characters."""

from collections.abc import Sequence

from csp_aoc.segments.font import Font, Mask, Stroke
from csp_aoc.views.document import Table, Verbatim

_WIDTH, _HEIGHT = 7, 5
_IN_A_ROW = 8


def glyphs_drawn(font: Font, names: str) -> Verbatim | Table:
    """As a display, or as a table of glyphs by segments if the font has no known layout."""
    glyphs = [font.glyph_of[name] for name in names]
    if font.strokes is None:
        rows = [
            [name, *("#" if lit else "." for lit in font.row(g))] for name, g in zip(names, glyphs)
        ]
        return Table(["glyph", *font.segments], rows)
    pictures = [
        [*_picture(font, font.strokes, g), name.center(_WIDTH)] for name, g in zip(names, glyphs)
    ]
    bands = (pictures[at : at + _IN_A_ROW] for at in range(0, len(pictures), _IN_A_ROW))
    return Verbatim(
        "\n\n".join("\n".join("   ".join(parts).rstrip() for parts in zip(*band)) for band in bands)
    )


def _picture(font: Font, strokes: Sequence[Stroke], glyph: Mask) -> list[str]:
    canvas = [[" "] * _WIDTH for _ in range(_HEIGHT)]
    for (x, y, to_x, to_y), is_lit in zip(strokes, font.row(glyph)):
        if not is_lit:
            continue
        if y == to_y:
            canvas[2 * y][3 * x + 1 : 3 * to_x] = "-" * (3 * (to_x - x) - 1)
        elif x == to_x:
            canvas[y + to_y][3 * x] = "|"
        else:
            canvas[y + to_y][1 if 0 in (x, to_x) else _WIDTH - 2] = "\\" if to_x > x else "/"
    return ["".join(row) for row in canvas]
