"""The definition: try every permutation, and keep those under which each pattern is a glyph."""

from collections.abc import Iterable, Iterator
from itertools import compress, permutations

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome, the_only
from csp_aoc.segments.witness import reading_under

MOST_SEGMENTS = 9


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    if len(font.segments) > MOST_SEGMENTS:
        raise NotApplicableError(f"it takes fonts of up to {MOST_SEGMENTS} segments")
    every_wiring, glyphs = list(permutations(font.bits)), font.name_of
    for line in lines:
        wirings = every_wiring
        effort.counts["wirings tried"] += len(wirings)
        for row in map(font.row, sorted(line.evidence, key=int.bit_count)):
            wirings = [wiring for wiring in wirings if sum(compress(wiring, row)) in glyphs]
        yield the_only(reading_under(font, wiring, line.outputs) for wiring in wirings)
