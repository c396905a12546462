"""The wiring as Boolean clauses, solved by PySAT.

One variable says that a wire lights a segment, another that a pattern shows a glyph.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, permutations
from time import perf_counter

from pysat.solvers import Solver

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, outcomes, the_only

ENGINE = "minisat22"
MOST_CONFLICTS = 300_000

Clause = list[int]
Choices = dict[Mask, dict[Mask, int]]
"""The variable that stands for each value of each wire, or of each pattern."""


def exactly_one(variables: Sequence[int]) -> Iterator[Clause]:
    yield list(variables)
    yield from ([-one, -other] for one, other in combinations(variables, 2))


def clauses(font: Font, lights: Choices, shows: Choices) -> Iterator[Clause]:
    for bit in font.bits:
        yield from exactly_one([lights[bit][segment] for segment in font.bits])
        yield from exactly_one([lights[wire][bit] for wire in font.bits])
    for pattern, glyphs in shows.items():
        yield from exactly_one(list(glyphs.values()))
        for glyph, shown in glyphs.items():
            for wire, segments in lights.items():
                lit = bool(wire & pattern)
                yield [-shown, *(x for s, x in segments.items() if bool(s & glyph) == lit)]
    # Implied by the above, but only through pigeonhole proofs, which resolution finds hard.
    for pattern, other in permutations(shows, 2):
        overlap = (pattern & other).bit_count()
        for glyph, shown in shows[pattern].items():
            partners = [y for g, y in shows[other].items() if (g & glyph).bit_count() == overlap]
            if len(partners) < len(shows[other]):
                yield [-shown, *partners]


def readings(font: Font, line: Line, effort: Effort) -> Iterator[str]:
    """A reading if there is any, and then a different one if there is any."""
    started, fresh = perf_counter(), count(1)
    lights = {wire: {segment: next(fresh) for segment in font.bits} for wire in font.bits}
    shows = {p: {g: next(fresh) for g in font.glyphs_as_long_as(p)} for p in line.evidence}
    with Solver(ENGINE) as solver:
        solver.append_formula(clauses(font, lights, shows))
        effort.build_seconds += perf_counter() - started
        try:
            while _is_satisfiable(solver):
                true = set(solver.get_model())
                chosen = [(g, y) for o in line.outputs for g, y in shows[o].items() if y in true]
                yield font.read(glyph for glyph, _ in chosen)
                solver.add_clause([-shown for _, shown in chosen])
        finally:
            statistics = solver.accum_stats()
            effort.counts.update({name: statistics[name] for name in ("decisions", "conflicts")})


def _is_satisfiable(solver: Solver) -> bool:
    solver.conf_budget(MOST_CONFLICTS)
    # Otherwise PySAT takes over Ctrl-C, and turns it into an error of its own.
    if (satisfiable := solver.solve_limited(expect_interrupt=True)) is None:
        raise OutOfBudgetError(f"no verdict after {MOST_CONFLICTS:,} conflicts")
    return bool(satisfiable)


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    return outcomes(lambda line: the_only(readings(font, line, effort)), lines)
