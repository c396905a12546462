"""A solver for python-constraint's problems, with the choices, statistics and budget it lacks."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import constraint

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.csp.constraints import Assignment, Domains, Posted, Scope, hide
from csp_aoc.csp.orders import ORDERS
from csp_aoc.csp.propagation import ArcConsistency, Checking, State
from csp_aoc.csp.propagators import WipeoutError
from csp_aoc.csp.strategy import LIBRARY_SEARCHES, Strategy

VALUES_TRIED, CHECKS = "values tried", "constraint checks"

Observer = Callable[[int, Any, Any], None]
"""Is told the depth, the variable and the value of each try."""


class Search(constraint.Solver):  # type: ignore[misc]
    """Give it to `Problem.setSolver`.

    A try costs the `budget` a step for each variable, and a check of a constraint costs one.
    """

    def __init__(
        self,
        strategy: Strategy,
        effort: Effort | None = None,
        budget: Budget | None = None,
        observer: Observer | None = None,
    ) -> None:
        self._strategy, self._effort = strategy, effort or Effort()
        self._budget, self._observer = budget, observer
        self.had_choices = False
        """Has any problem had a variable with two values, and so needed a search?"""

    def getSolution(self, *problem: Any) -> dict[Any, Any] | None:
        return next(self.getSolutionIter(*problem), None)

    def getSolutions(self, *problem: Any) -> list[dict[Any, Any]]:
        return list(self.getSolutionIter(*problem))

    def getSolutionIter(
        self, domains: Domains, posted: Sequence[Posted], posted_on: Domains
    ) -> Iterator[dict[Any, Any]]:
        if sum(map(len, domains.values())) == len(domains):
            return iter(self._only_candidate(domains, posted))
        self.had_choices = True
        if self._strategy.order in LIBRARY_SEARCHES:
            return self._by_the_library(domains, posted, posted_on)
        return self._backtrack(domains, posted, posted_on)

    def _only_candidate(self, domains: Domains, posted: Sequence[Posted]) -> list[dict[Any, Any]]:
        """With nothing left to choose, to check each constraint once is all that is needed."""
        candidate = {name: domain[0] for name, domain in domains.items()}
        needed = [own for own in posted if not getattr(own[0], "is_redundant", False)]
        self._checked(len(needed))
        holds = all(own(scope, domains, candidate, False) for own, scope in needed)
        return [candidate] * holds

    def _backtrack(
        self, domains: Domains, posted: Sequence[Posted], posted_on: Domains
    ) -> Iterator[dict[Any, Any]]:
        names, choose = list(domains), ORDERS[self._strategy.order]
        weights = [len(posted_on[name]) or 1 for name in names]
        state: State
        if self._strategy.propagation == "ac":
            state = ArcConsistency(domains, posted, self._checked)
            try:
                state.propagate()
            except WipeoutError:
                return
        else:
            state = Checking(domains, posted_on, self._checked, self._strategy.propagation == "fc")

        def branches(x: int, depth: int) -> Iterator[bool]:
            """Pauses at each value of x that survives, and retracts it when it is resumed."""
            for value in state.values(x):
                self._tried(depth, names[x], value, len(names))
                try:
                    state.assign(x, value)
                except WipeoutError as wipeout:
                    for blamed in wipeout.args:
                        weights[blamed] += 1
                else:
                    yield True
                state.retract()

        path = [iter([True])]
        while path:
            if not next(path[-1], False):
                path.pop()
            elif sizes := state.sizes():
                path.append(branches(choose(sizes, weights), len(path)))
            else:
                yield state.solution()

    def _by_the_library(
        self, domains: Domains, posted: Sequence[Posted], posted_on: Domains
    ) -> Iterator[dict[Any, Any]]:
        """It has no hooks. But a constraint on every variable is called once for each try."""
        propagation, order = self._strategy
        arcs = ArcConsistency(domains, posted, self._checked) if propagation == "ac" else None

        def watch(scope: Scope, domains: Domains, assigned: Assignment, forward: Any) -> bool:
            *_, (name, value) = assigned.items()
            self._tried(len(assigned), name, value, len(domains))
            return arcs is None or _maintain(arcs, domains, assigned)

        def counted(own: Any) -> Callable[..., Any]:
            return lambda *arguments: self._effort.counts.update([CHECKS]) or own(*arguments)

        watched = {
            name: [(watch, ())]
            + [(counted(own) if self._effort.thorough else own, scope) for own, scope in on_it]
            for name, on_it in posted_on.items()
        }
        solver = getattr(constraint, LIBRARY_SEARCHES[order])(propagation != "no-fc")
        solutions: Iterator[dict[Any, Any]] = solver.getSolutionIter(domains, posted, watched)
        return solutions

    def _tried(self, depth: int, variable: Any, value: Any, variables: int) -> None:
        if self._budget:
            self._budget.spend(variables)
        if self._observer:
            self._observer(depth, variable, value)
        self._effort.counts[VALUES_TRIED] += 1

    def _checked(self, times: int) -> None:
        if self._budget:
            self._budget.spend(times)
        self._effort.counts[CHECKS] += times


def _maintain(arcs: ArcConsistency, domains: Domains, assigned: Assignment) -> bool:
    try:
        left = arcs.left_by(assigned)
    except WipeoutError:
        return False
    for (name, domain), kept in zip(domains.items(), left):
        if name not in assigned:
            hide(domain, [value for value in domain if value not in kept])
    return True
