"""The search behind explanations: match patterns with glyphs, never wires with segments.

A labelling stands for every wiring that agrees with it. Those differ only in the order of wires
within cells, so their number is a product of factorials, and trillions cost no more than one.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from csp_aoc.effort import Budget
from csp_aoc.segments.cells import Cell, can_show, one_cell, split
from csp_aoc.segments.font import Font, Mask, Wiring

Options = Mapping[Mask, Sequence[Mask]]
"""The glyphs that each pattern not yet labelled can show."""


class Labelling(NamedTuple):
    glyph_of: dict[Mask, Mask]
    cells: list[Cell]

    def a_wiring(self, font: Font) -> Wiring:
        segment_of = {
            wire: segment
            for wires, segments in self.cells
            for wire, segment in zip(_bits(font, wires), _bits(font, segments))
        }
        return tuple(segment_of[wire] for wire in font.bits)


def _bits(font: Font, mask: Mask) -> list[Mask]:
    return [bit for bit in font.bits if bit & mask]


def labellings(
    font: Font,
    patterns: Iterable[Mask],
    budget: Budget,
    *,
    differing_in: Collection[Mask] | None = None,
    pins: Iterable[Cell] = (),
) -> Iterator[Labelling]:
    """Every labelling, or one for each way to label the patterns `differing_in`.

    `pins` are wires whose segments are given.
    """
    cells = one_cell(font)
    for wire, segment in pins:
        cells = split(cells, wire, segment)
    options = _narrowed({p: font.glyphs_as_long_as(p) for p in patterns}, cells)
    if options is not None:
        wanted = options.keys() if differing_in is None else differing_in
        yield from _extend(Labelling({}, cells), options, wanted, budget)


def is_possible(
    font: Font, patterns: Iterable[Mask], budget: Budget, pins: Iterable[Cell] = ()
) -> bool:
    return any(labellings(font, patterns, budget, pins=pins))


def segments_by_wire(font: Font, cells: Iterable[Cell]) -> dict[str, str]:
    """The segments that each wire lights under some wiring, given the cells of all labellings."""
    domains = dict.fromkeys(font.segments, 0)
    for wires, segments in set(cells):
        for wire in font.spell(wires):
            domains[wire] |= segments
    return {wire: font.spell(segments) for wire, segments in domains.items()}


def _extend(
    partial: Labelling, options: Options, wanted: Collection[Mask], budget: Budget
) -> Iterator[Labelling]:
    budget.spend(1 + len(options))
    glyph_of, cells = partial
    if not options:
        yield partial
        return
    open_wanted = [pattern for pattern in options if pattern in wanted]
    if not open_wanted:
        yield from islice(_extend(partial, options, options.keys(), budget), 1)
        return
    pattern = min(open_wanted, key=lambda pattern: len(options[pattern]))
    others = {other: glyphs for other, glyphs in options.items() if other != pattern}
    for glyph in options[pattern]:
        # Where a cell splits in two, a count that fits one half fits the other.
        halves = [(w & pattern, s & glyph) for w, s in cells if w & pattern and w & ~pattern]
        if (rest := _narrowed(others, halves)) is not None:
            extended = Labelling({**glyph_of, pattern: glyph}, split(cells, pattern, glyph))
            yield from _extend(extended, rest, wanted, budget)


def _narrowed(options: Options, cells: Sequence[Cell]) -> Options | None:
    if not cells:
        return options
    narrowed = {}
    for pattern, glyphs in options.items():
        narrowed[pattern] = [glyph for glyph in glyphs if can_show(cells, pattern, glyph)]
        if not narrowed[pattern]:
            return None
    return narrowed
