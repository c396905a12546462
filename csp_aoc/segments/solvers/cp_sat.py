"""The 0-1 model on OR-Tools' CP-SAT, with one worker."""

from functools import partial

from ortools.sat.python import cp_model

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import OutOfBudgetError, SolverError
from csp_aoc.csp.zero_one import Literals, ZeroOneModel
from csp_aoc.segments.solvers.zero_one import Engine, read_with

MOST_DETERMINISTIC_SECONDS = 10.0


def start(model: ZeroOneModel, effort: Effort) -> Engine:
    program = cp_model.CpModel()
    variables = [program.new_bool_var("") for _ in range(model.variables)]
    literal_of = [*[None], *variables, *(~x for x in reversed(variables))]  # so that -v works

    def translated(literals: Literals) -> list[cp_model.LiteralT]:
        return [literal_of[literal] for literal in literals]  # type: ignore[misc]

    for group in model.as_exactly_ones():
        program.add_exactly_one(translated(group))
    for clause in model.clauses:
        program.add_bool_or(translated(clause))

    def solve(clause: Literals | None) -> set[int] | None:
        if clause:
            program.add_bool_or(translated(clause))
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_deterministic_time = MOST_DETERMINISTIC_SECONDS
        solver.parameters.catch_sigint_signal = False
        status = solver.solve(program)
        if status == cp_model.MODEL_INVALID:
            raise SolverError(f"CP-SAT finds the model invalid: {program.validate()}")
        effort.counts.update({"branches": solver.num_branches, "conflicts": solver.num_conflicts})
        if status == cp_model.UNKNOWN:
            raise OutOfBudgetError("no verdict within CP-SAT's budget")
        if status == cp_model.INFEASIBLE:
            return None
        return {v for v, value in enumerate(solver.response_proto.solution, 1) if value}

    return solve


read = partial(read_with, start)
