"""The textbook model: a variable for each wire, and one predicate for each pattern.

A predicate says nothing until all but one of its wires are set, so the search is nearly blind.
That is quick enough on 7 segments and hopeless on 16.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from constraint import AllDifferentConstraint

from csp_aoc.base.effort import Effort
from csp_aoc.csp.search import Predicate, Search
from csp_aoc.segments.font import Font, Mask, Wiring
from csp_aoc.segments.line import Line, Outcome, outcomes, the_only
from csp_aoc.segments.witness import reading_under


def wirings(font: Font, line: Line, search: Search) -> Iterator[Wiring]:
    def is_a_glyph(*segments: Mask) -> bool:
        return sum(segments) in font.name_of

    search.start_building()
    problem = search.new_problem()
    problem.addVariables(font.segments, font.bits)
    problem.addConstraint(AllDifferentConstraint(), font.segments)
    for pattern in sorted(line.evidence, key=int.bit_count):
        problem.addConstraint(Predicate(is_a_glyph), font.spell(pattern))
    for solution in search.solutions(problem):
        yield tuple(solution[wire] for wire in font.segments)


def read(font: Font, lines: Iterable[Line], effort: Effort, **settings: Any) -> Iterator[Outcome]:
    search = Search(effort, **settings)

    def outcome(line: Line) -> Outcome:
        return the_only(reading_under(font, w, line.outputs) for w in wirings(font, line, search))

    return outcomes(outcome, lines)
