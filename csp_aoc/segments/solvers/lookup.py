"""Trade memory for time: tabulate what the whole font looks like under every wiring.

A line that shows every glyph is valid exactly if its set of patterns is in the table, so one
look-up both proves and decodes it. The table is built anew for each call, and thousands of lines
repay it. It has n! entries, so the idea ends at about 7 segments.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from math import factorial
from operator import mul

from csp_aoc.effort import Effort
from csp_aoc.errors import NotApplicableError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, unlabelled

MOST_SEGMENTS = 7


def tabulate(font: Font) -> dict[frozenset[Mask], bytes]:
    """From each valid set of patterns to those patterns in the order of the font."""
    if len(font.segments) > MOST_SEGMENTS:
        raise NotApplicableError(f"it takes fonts of up to {MOST_SEGMENTS} segments")
    # With a byte for each glyph, one multiplication moves a segment to its wire in all of them.
    columns = [int.from_bytes(column) for column in zip(*map(font.row, font.glyphs))]
    views = {
        sum(map(mul, columns, wires)).to_bytes(len(font.glyphs))
        for wires in permutations(font.bits)
    }
    table = {frozenset(view): view for view in views}
    if len(table) < len(views):
        raise NotApplicableError("a symmetry of the font exchanges some of its glyphs")
    return table


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    view_of, names = tabulate(font).get, font.names
    effort.counts["wirings tabulated"] += factorial(len(font.segments))
    for _, _, patterns, outputs in lines:
        evidence = frozenset(patterns + outputs)
        if view := view_of(evidence):
            reading = ""
            for output in outputs:
                reading += names[view.index(output)]
            yield reading
        else:
            yield unlabelled(font, evidence)
