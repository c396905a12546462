"""The 0-1 model on OR-Tools' CP-SAT, with one worker."""

from functools import partial
from itertools import compress, count

from ortools.sat.python import cp_model

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import OutOfBudgetError, SolverError
from csp_aoc.csp.zero_one import Literals, ZeroOneModel
from csp_aoc.segments.solvers.zero_one import Engine, read_with

MOST_DETERMINISTIC_SECONDS = 10.0


def start(model: ZeroOneModel, effort: Effort) -> Engine:
    # Written straight into the model's message, which numbers its variables from 0.
    program = cp_model.CpModel()
    variables, constraints = program.proto.variables, program.proto.constraints
    for _ in range(model.variables):
        variables.add().domain.extend((0, 1))
    for group in model.as_exactly_ones():
        constraints.add().exactly_one.literals.extend([v - (v > 0) for v in group])

    def add_clause(clause: Literals) -> None:
        constraints.add().bool_or.literals.extend([v - (v > 0) for v in clause])

    for clause in model.clauses:
        add_clause(clause)

    def solve(clause: Literals | None) -> set[int] | None:
        if clause:
            add_clause(clause)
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
        return set(compress(count(1), solver.response_proto.solution))

    return solve


read = partial(read_with, start)
