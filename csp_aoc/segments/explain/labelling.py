"""The search behind explanations: match patterns with glyphs, never wires with segments.

A labelling stands for every wiring that agrees with it. Those differ only in the order of wires
within regions, so their number is a product of factorials, and trillions cost no more than one.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from csp_aoc.base.effort import Budget
from csp_aoc.segments.explain.regions import Region, can_show, one_region, split
from csp_aoc.segments.font import Font, Mask, Wiring

Options = Mapping[Mask, int]
"""The glyphs that each pattern not yet labelled might show, as a bit for each glyph."""

_STEPS_OF_A_TRY = 16


class Labelling(NamedTuple):
    glyph_of: dict[Mask, Mask]
    regions: list[Region]

    def a_wiring(self, font: Font) -> Wiring:
        segment_of = {
            wire: segment
            for wires, segments in self.regions
            for wire, segment in zip(font.bits_of(wires), font.bits_of(segments))
        }
        return tuple(segment_of[wire] for wire in font.bits)


def labellings(
    font: Font,
    patterns: Iterable[Mask],
    budget: Budget,
    *,
    differing_in: Collection[Mask] | None = None,
    pins: Sequence[Region] = (),
) -> Iterator[Labelling]:
    """Every labelling, or one for each way to label the patterns `differing_in`.

    `pins` are wires whose segments are given.
    """
    regions = one_region(font)
    for wire, segment in pins:
        regions = split(regions, wire, segment)
    options = {
        pattern: sum(1 << at for at, g in enumerate(font.glyphs) if can_show(regions, pattern, g))
        if pins
        else font.overlapping[-1][pattern.bit_count()]
        for pattern in patterns
    }
    budget.spend(_STEPS_OF_A_TRY + len(options) * (len(font.glyphs) if pins else 1))
    wanted = options.keys() if differing_in is None else differing_in
    if all(options.values()):
        yield from _Search(font, budget).extend(Labelling({}, regions), options, wanted)


def is_possible(
    font: Font, patterns: Iterable[Mask], budget: Budget, pins: Sequence[Region] = ()
) -> bool:
    return any(labellings(font, patterns, budget, pins=pins))


def segments_by_wire(font: Font, regions: Iterable[Region]) -> dict[str, str]:
    """The segments that each wire lights under some wiring, given the regions of all labellings."""
    domains = dict.fromkeys(font.segments, 0)
    for wires, segments in set(regions):
        for wire in font.spell(wires):
            domains[wire] |= segments
    return {wire: font.spell(segments) for wire, segments in domains.items()}


class _Search:
    def __init__(self, font: Font, budget: Budget) -> None:
        self._glyphs, self._overlapping, self._budget = font.glyphs, font.overlapping, budget

    def extend(
        self, partial: Labelling, options: Options, wanted: Collection[Mask]
    ) -> Iterator[Labelling]:
        glyph_of, regions = partial
        if not options:
            yield partial
            return
        open_wanted = [pattern for pattern in options if pattern in wanted]
        if not open_wanted:
            yield from islice(self.extend(partial, options, options.keys()), 1)
            return
        pattern = min(open_wanted, key=lambda pattern: options[pattern].bit_count())
        others = [(q, (q & pattern).bit_count(), own) for q, own in options.items() if q != pattern]
        untried = options[pattern]
        while untried:
            at = (untried & -untried).bit_length() - 1
            untried &= untried - 1
            self._budget.spend(_STEPS_OF_A_TRY + len(others))
            # Overlaps in pairs rule most glyphs out cheaply. The regions have the last word.
            glyph, overlapping = self._glyphs[at], self._overlapping[at]
            rest = {other: own & overlapping[size] for other, size, own in others}
            if all(rest.values()) and can_show(regions, pattern, glyph):
                extended = Labelling({**glyph_of, pattern: glyph}, split(regions, pattern, glyph))
                yield from self.extend(extended, rest, wanted)
