"""The textbook model: a variable for each wire, and one predicate for each pattern.

A predicate says nothing until all but one of its wires are set, so the search is nearly blind.
That is quick enough on 7 segments and hopeless on 16.
"""

from collections.abc import Sequence

from constraint import AllDifferentConstraint, Problem

from csp_aoc.segments.font import Font, Mask


def model(font: Font, evidence: Sequence[Mask]) -> Problem:
    def is_a_glyph(*segments: str) -> bool:
        return len(lit := frozenset(segments)) == len(segments) and lit in font.name_of_shape

    problem = Problem()
    problem.addVariables(font.segments, font.segments)
    problem.addConstraint(AllDifferentConstraint(), font.segments)
    for pattern in evidence:
        problem.addConstraint(is_a_glyph, font.spell(pattern))
    return problem
