"""The wiring as a constraint problem, for any font and any evidence."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from constraint import AllDifferentConstraint

from csp_aoc.base.effort import Effort
from csp_aoc.csp.search import Search
from csp_aoc.segments.font import Font, Mask, Wiring
from csp_aoc.segments.line import Line, NoReading, Outcome, outcomes
from csp_aoc.segments.solvers.csp_constraints import (
    AnotherReading,
    DomainCuts,
    EachPatternIsAGlyph,
    LitTogether,
    SameOverlaps,
)
from csp_aoc.segments.witness import lit_by

ALL_DIFFERENT = AllDifferentConstraint()


class Model:
    def __init__(self, font: Font, search: Search) -> None:
        self.font, self.search, self.cuts = font, search, DomainCuts(font)

    def wirings(self, line: Line, known: Mapping[Mask, Mask] = {}) -> Iterator[Wiring]:
        """Every wiring that fits the line, but for those that give the `known` glyphs."""
        self.search.start_building()
        font, wires = self.font, self.font.segments
        patterns = sorted(line.evidence, key=int.bit_count)

        # The lengths of the patterns that a wire is in rule some segments out.
        domains = self.cuts.domains(patterns)
        if not all(domains):
            return
        has_choices = sum(map(len, domains)) > len(wires)
        problem = self.search.new_problem(has_choices=has_choices)

        # A variable for each wire: which segment does it light? No two light the same.
        for wire, segments in zip(wires, domains):
            problem.addVariable(wire, segments)
        problem.addConstraint(ALL_DIFFERENT, wires)

        if not has_choices:  # one candidate is left, and the search has only to check it
            problem.addConstraint(EachPatternIsAGlyph(font, patterns), wires)
        else:
            # A variable for each pattern: which glyph does it show? These are in more
            # constraints than the wires, so the search settles them first.
            for pattern in patterns:
                problem.addVariable(pattern, font.glyphs_as_long_as(pattern))
            problem.addConstraint(AnotherReading(known))
            problem.addConstraint(SameOverlaps(font), patterns)
            problem.addConstraint(ALL_DIFFERENT, patterns)
            problem.addConstraint(LitTogether(font, patterns), [*patterns, *wires])

        for solution in self.search.solutions(problem):
            yield tuple(map(solution.__getitem__, wires))

    def outcome(self, line: Line) -> Outcome:
        known: dict[Mask, Mask] = {}
        wirings = self.wirings(line, known)
        if not (wiring := next(wirings, None)):
            return NoReading.IMPOSSIBLE
        # There may be trillions more, so the search goes on only for one that reads differently.
        shown = lit_by(self.font, wiring, line.outputs)
        known.update(zip(line.outputs, shown))
        return NoReading.AMBIGUOUS if next(wirings, None) else self.font.read(shown)


def read(font: Font, lines: Iterable[Line], effort: Effort, **settings: Any) -> Iterator[Outcome]:
    return outcomes(Model(font, Search(effort, **settings)).outcome, lines)
