"""Plans: rules that name every glyph from lengths and XOR popcounts alone.

No wiring changes a pattern's length, or the number of wires in which two patterns differ. So a
glyph can be named as soon as no other unnamed glyph has its length and its distances to the glyphs
named so far. Naming one never hinders naming another, so if greed gets stuck, no plan exists.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.fonts.built_in import built_in


class PlanRule(NamedTuple):
    """PlanRule("2", 5, (("4", 5),)): of the patterns left, 2 has length 5 and is 5 away from 4."""

    glyph: str
    length: int
    distances: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        tests = [f"popcount(it XOR {known}) = {apart}" for known, apart in self.distances]
        if not tests:
            return f"{self.glyph} is the only pattern of length {self.length} not yet named"
        return f"{self.glyph} is the pattern of length {self.length} with {' and '.join(tests)}"


class Plan(NamedTuple):
    rules: tuple[PlanRule, ...]
    inseparable: tuple[str, ...] = ()
    """Groups of glyphs that no rule tells apart. A plan with any of these cannot be run."""


PENCIL_AND_PAPER = Plan(
    (
        PlanRule("1", 2),
        PlanRule("4", 4),
        PlanRule("7", 3),
        PlanRule("8", 7),
        PlanRule("6", 6, (("1", 6),)),
        PlanRule("2", 5, (("4", 5),)),
        PlanRule("3", 5, (("1", 3),)),
        PlanRule("5", 5, (("6", 1),)),
        PlanRule("9", 6, (("3", 1),)),
        PlanRule("0", 6),
    )
)


def plan_for(font: Font) -> Plan:
    return PENCIL_AND_PAPER if font == built_in("digits") else synthesise(font)


def synthesise(font: Font) -> Plan:
    named: list[Mask] = []
    rules: list[PlanRule] = []
    while len(named) < len(font.glyphs):
        groups = _inseparable([glyph for glyph in font.glyphs if glyph not in named], named)
        distinct = [group[0] for group in groups if len(group) == 1]
        if not distinct:
            return Plan(tuple(rules), tuple(map(font.read, groups)))
        # The easy ones go first, since each that is named may spare the others a test.
        for glyph in sorted(distinct, key=lambda g: len(_shortest_rule(font, g, named).distances)):
            rules.append(_shortest_rule(font, glyph, named))
            named.append(glyph)
    return Plan(tuple(rules))


def _distance(one: Mask, other: Mask) -> int:
    return (one ^ other).bit_count()


def _inseparable(glyphs: Sequence[Mask], named: Sequence[Mask]) -> list[list[Mask]]:
    groups = defaultdict(list)
    for glyph in glyphs:
        groups[glyph.bit_count(), *(_distance(glyph, known) for known in named)].append(glyph)
    return list(groups.values())


def _shortest_rule(font: Font, glyph: Mask, named: Sequence[Mask]) -> PlanRule:
    """Keep adding the test that leaves the fewest rivals."""
    rivals = set(font.glyphs_as_long_as(glyph)) - {glyph, *named}
    tests = []
    while rivals:
        left = {
            known: {rival for rival in rivals if _distance(rival, known) == _distance(glyph, known)}
            for known in named
        }
        best = min(named, key=lambda known: len(left[known]))
        tests.append((font.name_of[best], _distance(glyph, best)))
        rivals = left[best]
    return PlanRule(font.name_of[glyph], glyph.bit_count(), tuple(tests))
