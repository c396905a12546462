"""The 0-1 model as clauses, on PySAT's MiniSat."""

from functools import partial

from pysat.solvers import Solver

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.csp.zero_one import Literals, ZeroOneModel
from csp_aoc.segments.solvers.zero_one import Engine, read_with

MOST_CONFLICTS, MOST_PROPAGATIONS = 300_000, 20_000_000


def start(model: ZeroOneModel, effort: Effort) -> Engine:
    solver, before = Solver("minisat22"), dict.fromkeys(("decisions", "conflicts"), 0)
    solver.append_formula(model.as_clauses())

    def solve(clause: Literals | None) -> set[int] | None:
        if clause:
            solver.add_clause(clause)
        solver.conf_budget(MOST_CONFLICTS)
        solver.prop_budget(MOST_PROPAGATIONS)
        # Otherwise PySAT takes over Ctrl-C, and turns it into an error of its own.
        is_satisfiable = solver.solve_limited(expect_interrupt=True)
        for name, total in solver.accum_stats().items():
            if name in before:
                effort.counts[name] += total - before[name]
                before[name] = total
        if is_satisfiable is None:
            raise OutOfBudgetError("no verdict within MiniSat's budget")
        return set(solver.get_model()) if is_satisfiable else None

    effort.counts.update(before)
    return solve


read = partial(read_with, start)
