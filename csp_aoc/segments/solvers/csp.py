"""The wiring as a constraint problem, for any font and any evidence.

The variable "a" says which segment the wire a lights, and "[abd]" which glyph that pattern shows.
"""

from collections.abc import Sequence

from constraint import AllDifferentConstraint, Problem

from csp_aoc.csp.constraints import add_variables
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.solvers.csp_constraints import LitTogether, SameOverlaps, named
from csp_aoc.segments.solvers.csp_cuts import cut_domains


def model(
    font: Font, evidence: Sequence[Mask], *, cuts: bool = True, overlaps: bool = True
) -> Problem:
    wires, patterns = font.segments, named(font, evidence)
    problem = Problem()

    # A wire may light any segment, and a pattern may show any glyph. The cuts know better: they
    # rule values out by the lengths of the patterns alone.
    if cuts:
        segments, glyphs = cut_domains(font, evidence)
    else:
        segments, glyphs = [font.segments] * len(wires), [font.names] * len(patterns)
    add_variables(problem, dict(zip(patterns, glyphs)) | dict(zip(wires, segments)))

    # No two wires light one segment, and so no two patterns show one glyph.
    problem.addConstraint(AllDifferentConstraint(), wires)
    problem.addConstraint(AllDifferentConstraint(), [*patterns])

    # A wire is in a pattern exactly if its segment is in that pattern's glyph.
    problem.addConstraint(LitTogether(font, patterns), [*patterns, *wires])

    # Redundant: two patterns share as many wires as their glyphs share segments.
    if overlaps:
        problem.addConstraint(SameOverlaps(font, patterns), [*patterns])

    return problem
