"""What is known of a wiring once some patterns are matched with glyphs.

The patterns cut the wires into the regions of a Venn diagram, and the glyphs cut the segments
likewise. A wiring maps each region onto its counterpart, in any order, so all that matters is
that the two have the same size.
"""

from collections.abc import Collection, Iterable
from math import factorial, prod

from csp_aoc.segments.font import Font, Mask

Region = tuple[Mask, Mask]
"""Wires that light, in some order, these segments: ({a, b}, {c, f})."""


def one_region(font: Font) -> list[Region]:
    everything = sum(font.bits)
    return [(everything, everything)]


def can_show(regions: Iterable[Region], pattern: Mask, glyph: Mask) -> bool:
    for wires, segments in regions:
        if (pattern & wires).bit_count() != (glyph & segments).bit_count():
            return False
    return True


def split(regions: Iterable[Region], pattern: Mask, glyph: Mask) -> list[Region]:
    """The regions once `pattern` is taken to show `glyph`, which it must be able to."""
    return [
        part
        for wires, segments in regions
        for part in ((wires & pattern, segments & glyph), (wires & ~pattern, segments & ~glyph))
        if part[0]
    ]


def joined(regions: Iterable[Region], groups: Collection[Mask]) -> list[Region]:
    """Undo any split within each of these groups of wires."""
    segments_of: dict[Mask, Mask] = {}
    for wires, segments in regions:
        whole = next((group for group in groups if group & wires), wires)
        segments_of[whole] = segments_of.get(whole, 0) | segments
    return list(segments_of.items())


def count_wirings(regions: Iterable[Region]) -> int:
    return prod(factorial(wires.bit_count()) for wires, _ in regions)
