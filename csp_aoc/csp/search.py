"""python-constraint, with the statistics, budget and trace that it lacks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from time import perf_counter
from typing import Any

import constraint
from constraint import Problem

from csp_aoc.base.effort import Budget, Effort

Assignment = Mapping[Any, Any]
Domains = Mapping[Any, Any]
Scope = Sequence[Any]

ENGINES = {
    "optimized": constraint.OptimizedBacktrackingSolver,
    "backtracking": constraint.BacktrackingSolver,
    "recursive": constraint.RecursiveBacktrackingSolver,
}
MOST_WORK = 1_000_000
"""In values tried times variables, since to try a value is to visit every other variable."""


class Constraint(constraint.Constraint):  # type: ignore[misc]
    """The base of our own constraints."""

    def __call__(self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any) -> bool:
        """Might `assigned` be completed? If `forward`, values that cannot help may be hidden."""
        raise NotImplementedError

    def preProcess(self, *_: Any) -> None:
        """The library would settle a constraint on one variable here; ours stay in the search."""


def newest(assigned: Assignment) -> Any:
    """The variable just assigned. Every engine adds and removes assignments like a stack."""
    return next(reversed(assigned.keys()))  # type: ignore[call-overload]


def hide(domain: Any, values: list[Any]) -> bool:
    """Take values out of a domain until the search backs up. Is any left?"""
    for value in values:
        domain.hideValue(value)
    return bool(domain)


class Predicate(constraint.FunctionConstraint):  # type: ignore[misc]
    """The library's constraint by a function, kept in the search as ours are."""

    preProcess = Constraint.preProcess


class Search(Constraint):
    """Makes problems and solves them, one at a time.

    It is itself a constraint that always holds. Added first, and over all variables, it is
    called once for each value tried, which lets it count, trace and stop the search.
    """

    def __init__(
        self,
        effort: Effort,
        engine: str | None = None,
        forward_checking: bool = True,
        observer: Callable[[Assignment], None] | None = None,
    ) -> None:
        self._effort, self._observer = effort, observer
        # "backtracking" takes the smallest domain next. "optimized" fixes an order at the start.
        self._engine = ENGINES[engine or "backtracking"](forwardcheck=forward_checking)
        self._checking_engine = ENGINES[engine or "optimized"](forwardcheck=False)
        self._budget, self._started = Budget(MOST_WORK), 0.0

    def start_building(self) -> None:
        """The time from here to `solutions` counts as building the model."""
        self._started = perf_counter()

    def new_problem(self, *, has_choices: bool = True) -> Problem:
        """Always a new one: a problem that is changed after a solve can give wrong solutions.

        If every domain has one value, there is nothing to prune, and no need for a budget.
        """
        engine, effort = self._engine if has_choices else self._checking_engine, self._effort
        problem = _CountingProblem(engine, effort) if effort.thorough else Problem(engine)
        if has_choices or effort.thorough:
            Problem.addConstraint(problem, self)
        return problem

    def solutions(self, problem: Problem) -> Iterator[Assignment]:
        self._budget.left = MOST_WORK
        solutions: Iterator[Assignment] = problem.getSolutionIter()
        self._effort.build_seconds += perf_counter() - self._started
        return solutions

    def __call__(self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any) -> bool:
        self._budget.spend(len(scope))
        if self._effort.thorough:
            self._effort.counts["values tried"] += 1
            if self._observer:
                self._observer(assigned)
        return True


class _CountingProblem(Problem):  # type: ignore[misc]
    def __init__(self, engine: Any, effort: Effort) -> None:
        super().__init__(engine)
        self._effort = effort

    def addConstraint(self, condition: Any, scope: Scope | None = None) -> None:
        super().addConstraint(_Counted(condition, self._effort), scope)


class _Counted(Constraint):
    def __init__(self, condition: Any, effort: Effort) -> None:
        self._condition, self._counts = condition, effort.counts

    def __call__(self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any) -> bool:
        self._counts["constraint checks"] += 1
        return bool(self._condition(scope, domains, assigned, forward))
