"""A line worked through as a person would: the most telling pattern first."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from csp_aoc.base.effort import Budget
from csp_aoc.segments.explain.labelling import segments_by_wire
from csp_aoc.segments.explain.regions import can_show, count_wirings, one_region, split
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line

_STEPS_OF_A_TRY = 8


class Inference(NamedTuple):
    """What is known once one more pattern is taken into account."""

    pattern: str
    same_length: str
    """The glyphs that are as long as the pattern."""
    glyphs: str
    """Those of them that fit with the earlier patterns."""
    domains: dict[str, str]
    wirings: int


def deduce(font: Font, line: Line, budget: Budget) -> Iterator[Inference]:
    spelling = line.spelling
    worlds = [one_region(font)]
    for pattern in sorted(spelling, key=lambda p: (len(font.glyphs_as_long_as(p)), p.bit_count())):
        candidates = font.glyphs_as_long_as(pattern)
        budget.spend(_STEPS_OF_A_TRY * len(worlds) * len(candidates))
        fitting = [
            (regions, g) for regions in worlds for g in candidates if can_show(regions, pattern, g)
        ]
        worlds = [split(regions, pattern, glyph) for regions, glyph in fitting]
        possible = {glyph for _, glyph in fitting}
        yield Inference(
            spelling[pattern],
            font.read(candidates),
            font.read(glyph for glyph in candidates if glyph in possible),
            segments_by_wire(font, chain.from_iterable(worlds)),
            sum(map(count_wirings, worlds)),
        )
        if not worlds:
            return
