"""Trade memory for time: tabulate what the whole font looks like under every wiring.

A line that shows every glyph is valid exactly if its set of patterns is in the table, so one
look-up both proves and decodes it. The table is built anew for each call, and thousands of lines
repay it. It has n! entries, so the idea ends at about 7 segments.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import factorial
from operator import mul
from typing import cast

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome, unlabelled

MOST_SEGMENTS = 7


_ALL_MASKS = bytes(range(1 << MOST_SEGMENTS))


def tabulate(font: Font) -> dict[bytes, bytes]:
    """For each valid set of patterns, a table that translates them into their glyphs.

    The key of a set is the masks that it lacks, which are quicker to find than its sorted members.
    """
    if len(font.segments) > MOST_SEGMENTS:
        raise NotApplicableError(f"it takes fonts of up to {MOST_SEGMENTS} segments")
    # With a byte for each glyph, one multiplication moves a segment to its wire in all of them.
    columns = [int.from_bytes(column) for column in zip(*map(font.row, font.glyphs))]
    views = {
        sum(map(mul, columns, wires)).to_bytes(len(font.glyphs))
        for wires in permutations(font.bits)
    }
    names = font.names.encode() if font.names.isascii() else _ALL_MASKS[: len(font.names)]
    table = {_ALL_MASKS.translate(None, view): bytes.maketrans(view, names) for view in views}
    if len(table) < len(views):
        raise NotApplicableError("a symmetry of the font exchanges some of its glyphs")
    return table


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    decoder_of, lacking, is_ascii = tabulate(font).get, _ALL_MASKS.translate, font.names.isascii()
    effort.counts["wirings tabulated"] += factorial(len(font.segments))
    for _, _, patterns, outputs in cast("Iterable[tuple[int, str, bytes, bytes]]", lines):
        if decoder := decoder_of(lacking(None, patterns + outputs)):
            reading = outputs.translate(decoder).decode()
            yield reading if is_ascii else reading.translate(font.names)
        else:
            yield unlabelled(font, {*patterns, *outputs})
