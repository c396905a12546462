"""The wiring as a 0-1 linear program, solved by OR-Tools' CP-SAT.

The wiring is a permutation matrix. Multiplied by a pattern, it must give the glyph chosen for
that pattern.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from time import perf_counter

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, outcomes, the_only

MOST_DETERMINISTIC_SECONDS = 10.0


def build(font: Font, line: Line) -> tuple[CpModel, dict[Mask, dict[Mask, IntVar]]]:
    """The model, and its variable for each glyph that each pattern might show."""
    model, bits = CpModel(), font.bits
    lights = {(wire, segment): model.new_bool_var("") for wire in bits for segment in bits}
    shows = {
        p: {g: model.new_bool_var("") for g in font.glyphs_as_long_as(p)} for p in line.evidence
    }
    for bit in bits:
        model.add_exactly_one(lights[bit, segment] for segment in bits)
        model.add_exactly_one(lights[wire, bit] for wire in bits)
    for pattern, glyphs in shows.items():
        model.add_exactly_one(glyphs.values())
        for segment in bits:
            # Either a wire of the pattern lights the segment, or the glyph leaves it dark.
            lit = [lights[wire, segment] for wire in bits if wire & pattern]
            model.add_exactly_one(lit + [y for glyph, y in glyphs.items() if not glyph & segment])
    # Implied by the above, but it spares the search from counting wires.
    for pattern, other in permutations(shows, 2):
        size = (pattern & other).bit_count()
        for glyph, shown in shows[pattern].items():
            partners = [y for g, y in shows[other].items() if (g & glyph).bit_count() == size]
            if len(partners) < len(shows[other]):
                model.add_bool_or([~shown, *partners])
    return model, shows


def readings(font: Font, line: Line, effort: Effort) -> Iterator[str]:
    """A reading if there is any, and then a different one if there is any."""
    started = perf_counter()
    model, shows = build(font, line)
    effort.build_seconds += perf_counter() - started
    while solver := _solved(model, effort):
        chosen = [(g, y) for o in line.outputs for g, y in shows[o].items() if solver.value(y)]
        yield font.read(glyph for glyph, _ in chosen)
        model.add_bool_or([~shown for _, shown in chosen])


def _solved(model: CpModel, effort: Effort) -> CpSolver | None:
    solver = CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_deterministic_time = MOST_DETERMINISTIC_SECONDS
    solver.parameters.catch_sigint_signal = False
    status = solver.solve(model)
    effort.counts.update({"branches": solver.num_branches, "conflicts": solver.num_conflicts})
    if status == cp_model.INFEASIBLE:
        return None
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise OutOfBudgetError("no verdict within CP-SAT's budget")
    return solver


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    return outcomes(lambda line: the_only(readings(font, line, effort)), lines)
