"""The 0-1 model on any engine that CPMpy finds installed."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import cpmpy
from cpmpy.solvers.solver_interface import ExitStatus

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotInstalledError, OutOfBudgetError, SolverError, UsageError
from csp_aoc.csp.zero_one import Literals, ZeroOneModel
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome
from csp_aoc.segments.solvers.zero_one import Engine, read_with

MOST_SECONDS = 60
"""For one search. CPMpy has no budget in steps."""
_ON_ONE_THREAD: dict[str, dict[str, Any]] = {"ortools": {"num_workers": 1}, "highs": {"threads": 1}}


def read(font: Font, lines: Iterable[Line], effort: Effort, engine: str) -> Iterator[Outcome]:
    prepare(engine)
    return read_with(partial(start, engine), font, lines, effort)


def prepare(engine: str) -> None:
    """Import the engine, which must be known and installed."""
    known = dict(cpmpy.SolverLookup.base_solvers())
    if engine.partition(":")[0] not in known:
        raise UsageError(f"CPMpy has no engine {engine!r}: choose from {', '.join(known)}")
    if not known[engine.partition(":")[0]].supported():
        raise NotInstalledError(f"CPMpy finds no engine {engine} installed")


def start(engine: str, model: ZeroOneModel, effort: Effort) -> Engine:
    variables = [cpmpy.boolvar() for _ in range(model.variables)]

    def translated(literals: Literals) -> list[Any]:
        return [variables[v - 1] if v > 0 else ~variables[-v - 1] for v in literals]

    solver = cpmpy.SolverLookup.get(engine)
    solver += [cpmpy.sum(translated(group)) == 1 for group in model.as_exactly_ones()]
    solver += [cpmpy.any(translated(clause)) for clause in model.clauses]

    def solve(clause: Literals | None) -> set[int] | None:
        if clause:
            solver.add(cpmpy.any(translated(clause)))
        if solver.solve(time_limit=MOST_SECONDS, **_ON_ONE_THREAD.get(engine, {})):
            return {v for v, variable in enumerate(variables, 1) if variable.value()}
        status = solver.status().exitstatus
        if status == ExitStatus.UNKNOWN:
            raise OutOfBudgetError(f"no verdict from {engine} in {MOST_SECONDS} s")
        if status != ExitStatus.UNSATISFIABLE:
            raise SolverError(f"{engine} ended with the status {status.name}")
        return None

    return solve
