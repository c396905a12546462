"""Wires that are dead, and so in no pattern, or stuck, and so in all.

Such a wire tells nothing. That is as if its segment were lit in every glyph, and the wire in every
pattern: an ordinary line, in a font where some glyphs now look alike.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations, product
from operator import and_, or_
from typing import NamedTuple

from csp_aoc.base.effort import Budget
from csp_aoc.segments.explain.labelling import Labelling, labellings
from csp_aoc.segments.explain.regions import Region
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line


class WireFault(NamedTuple):
    """A wire that may be "dead" or "stuck", and the segments that it may then belong to."""

    wire: str
    kind: str
    segments: str


class Scenario(NamedTuple):
    """One choice of faulty segments. With none, the font and the patterns are as they were."""

    font: Font
    """Its look-alikes are the glyphs that the faults make equal."""
    faults: dict[str, Region]
    """By kind: some wires that might have it, and their segments."""

    @property
    def wires(self) -> Mask:
        return sum(wires for wires, _ in self.faults.values())

    def seen(self, line: Line) -> Line:
        sides = (type(side)(mask | self.wires for mask in side) for side in line[2:])  # type: ignore[call-arg]
        return Line(line.number, line.text, *sides)

    def labellings(
        self, patterns: Iterable[Mask], budget: Budget, differing_in: Iterable[Mask] | None = None
    ) -> Iterator[Labelling]:
        wires = self.wires
        wanted = None if differing_in is None else {output | wires for output in differing_in}
        seen, pins = [pattern | wires for pattern in patterns], list(self.faults.values())
        return labellings(self.font, seen, budget, differing_in=wanted, pins=pins)

    def readings(self, labelling: Labelling, outputs: Iterable[Mask]) -> Iterator[str]:
        wires = self.wires
        return self.meanings(self.font.read([labelling.glyph_of[o | wires] for o in outputs]))

    def meanings(self, reading: str) -> Iterator[str]:
        """Each output may be any glyph that fits it."""
        alike = self.font.look_alikes if self.faults else {}
        return map("".join, product(*[name + alike.get(name, "") for name in reading]))


def suspects(font: Font, patterns: Collection[Mask]) -> dict[str, Mask]:
    """The wires that might have each kind of fault."""
    every_wire = sum(font.bits)
    return {
        "dead": every_wire & ~reduce(or_, patterns, 0),
        "stuck": reduce(and_, patterns) if patterns else 0,
    }


def scenarios(font: Font, patterns: Collection[Mask], most: int) -> Iterator[Scenario]:
    """Fewest faults first. The suspects of one kind are alike, so the first stand for all."""
    yield Scenario(font, {})
    dead, stuck = (font.bits_of(wires) for wires in suspects(font, patterns).values())
    for size in range(1, min(most, len(dead) + len(stuck)) + 1):
        for segments in combinations(font.bits, size):
            for deaths in range(max(size - len(stuck), 0), min(size, len(dead)) + 1):
                for dark in map(sum, combinations(segments, deaths)):
                    faults = {
                        "dead": (sum(dead[:deaths]), dark),
                        "stuck": (sum(stuck[: size - deaths]), sum(segments) - dark),
                    }
                    present = {kind: region for kind, region in faults.items() if region[0]}
                    yield Scenario(_always_lit(font, sum(segments)), present)


@lru_cache(512)
def _always_lit(font: Font, segments: Mask) -> Font:
    masks = {name: glyph | segments for name, glyph in font.glyph_of.items()}
    return Font.merging(font.name, font.segments, masks)


def fitting(
    font: Font, patterns: Collection[Mask], most: int, budget: Budget
) -> Iterator[Scenario]:
    """The scenarios under which some wiring fits."""
    return (own for own in scenarios(font, patterns, most) if any(own.labellings(patterns, budget)))


def faults_in(font: Font, patterns: Collection[Mask], found: Iterable[Scenario]) -> list[WireFault]:
    wires_of, segments_of = suspects(font, patterns), dict[str, Mask]()
    for scenario in found:
        for kind, (_, segments) in scenario.faults.items():
            segments_of[kind] = segments_of.get(kind, 0) | segments
    return sorted(
        WireFault(wire, kind, font.spell(segments))
        for kind, segments in segments_of.items()
        for wire in font.spell(wires_of[kind])
    )


def witnessed_readings(
    font: Font, line: Line, most: int, budget: Budget
) -> Iterator[tuple[str, Scenario, Labelling]]:
    """Every reading, some more than once, but without visiting every wiring."""
    evidence = sorted(line.evidence)
    for scenario in scenarios(font, evidence, most):
        for labelling in scenario.labellings(evidence, budget, line.outputs):
            for reading in scenario.readings(labelling, line.outputs):
                yield reading, scenario, labelling
