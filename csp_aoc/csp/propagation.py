"""What a search concludes from each value that it tries: nothing, a little, or all that it can."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, Protocol

from constraint import AllDifferentConstraint

from csp_aoc.csp.all_different import AllDifferent
from csp_aoc.csp.constraints import Assignment, Domains, Posted, SomeOutside
from csp_aoc.csp.propagators import Bits, Clause, Propagator, Supports, WipeoutError, bits_of

Spend = Callable[[int], None]
"""Is told of each check of a constraint, and may raise to end the search."""


class State(Protocol):
    """The domains at one node of a search. Variables are numbered in the order of their making."""

    def sizes(self) -> dict[int, int]:
        """The number of values left to each variable that is still to be chosen."""

    def values(self, x: int) -> list[Any]: ...

    def assign(self, x: int, value: Any) -> None:
        """This may raise `WipeoutError`. Either way, `retract` must follow."""

    def retract(self) -> None: ...

    def solution(self) -> dict[Any, Any]: ...


class Checking:
    """Calls the constraints on the variable just assigned, as the library's own solvers do.

    With `forward`, they may hide the values of other variables that conflict with it.
    """

    def __init__(self, domains: Domains, posted_on: Domains, spend: Spend, forward: bool) -> None:
        self._domains, self._posted_on, self._spend = domains, posted_on, spend
        self._names, self._forward = list(domains), forward
        self._number = {name: x for x, name in enumerate(domains)}
        self._assigned: dict[Any, Any] = {}

    def sizes(self) -> dict[int, int]:
        domains = enumerate(self._domains.items())
        return {x: len(domain) for x, (name, domain) in domains if name not in self._assigned}

    def values(self, x: int) -> list[Any]:
        return list(self._domains[self._names[x]])

    def assign(self, x: int, value: Any) -> None:
        self._assigned[self._names[x]] = value
        for domain in self._domains.values() if self._forward else ():
            domain.pushState()
        for constraint, scope in self._posted_on[self._names[x]]:
            self._spend(1)
            if not constraint(scope, self._domains, self._assigned, self._forward):
                raise WipeoutError(*map(self._number.__getitem__, scope))

    def retract(self) -> None:
        self._assigned.popitem()
        for domain in self._domains.values() if self._forward else ():
            domain.popState()

    def solution(self) -> dict[Any, Any]:
        return dict(self._assigned)


class ArcConsistency:
    """Revises constraints, the cheapest first, until every value left has a support in each.

    A constraint with a method `propagator(state, scope)` brings its own way to be revised. Its
    `values` then get the lowest bits, so that its tables can serve many problems.
    """

    def __init__(self, domains: Domains, posted: Sequence[Posted], spend: Spend) -> None:
        self._originals, self._spend = domains, spend
        self._names, self._number = list(domains), {name: x for x, name in enumerate(domains)}
        declared = (getattr(own, "values", ()) for own, _ in posted if hasattr(own, "propagator"))
        self.bit_of, self._values = _numbered(chain(*declared, *domains.values()))
        self._domains = [self.bits(domain) for domain in domains.values()]
        self._trail: list[list[Bits]] = []
        self._propagators = [self._propagator(*own) for own in posted]
        self._watched = [(own, sum(1 << x for x in own.scope)) for own in self._propagators]

    def bits(self, values: Iterable[Any]) -> Bits:
        return sum({self.bit_of.get(_key(value), 0) for value in values})

    def _propagator(self, constraint: Any, scope: Sequence[Any]) -> Propagator:
        names = list(dict.fromkeys(scope))
        numbers = list(map(self._number.__getitem__, names))
        if hasattr(constraint, "propagator"):
            own: Propagator = constraint.propagator(self, dict(zip(names, numbers)))
            return own
        if type(constraint) is AllDifferentConstraint and len(names) == len(scope):
            return AllDifferent(numbers)
        if type(constraint) is SomeOutside:
            return Clause(numbers, [~self.bits(constraint.inside[name]) for name in names])
        posted = constraint, scope
        return Supports(numbers, names, self._values, posted, self._originals, self._spend)

    def propagate(self, changed: Bits = -1) -> None:
        domains = self._domains
        waiting = {own: changed & scope for own, scope in self._watched if changed & scope}
        while waiting:
            cheapest = min(waiting, key=lambda own: own.cost(domains))
            self._spend(1)
            if narrowed := cheapest.revise(domains, waiting.pop(cheapest)):
                for own, scope in self._watched:
                    if narrowed & scope and own is not cheapest:
                        waiting[own] = waiting.get(own, 0) | narrowed & scope

    def sizes(self) -> dict[int, int]:
        return {x: bits.bit_count() for x, bits in enumerate(self._domains) if bits & bits - 1}

    def values(self, x: int) -> list[Any]:
        return [self._values[bit.bit_length() - 1] for bit in bits_of(self._domains[x])]

    def assign(self, x: int, value: Any) -> None:
        self._trail.append(self._domains[:])
        self._domains[x] = self.bit_of[_key(value)]
        self.propagate(1 << x)

    def retract(self) -> None:
        self._domains = self._trail.pop()

    def solution(self) -> dict[Any, Any]:
        values = (self._values[bits.bit_length() - 1] for bits in self._domains)
        return dict(zip(self._names, values))

    def left_by(self, assigned: Assignment) -> list[list[Any]]:
        """The values that stay when these are assigned, for a search that keeps its own domains."""
        self._domains = [
            self.bits([assigned[name]] if name in assigned else domain)
            for name, domain in self._originals.items()
        ]
        self.propagate()
        return list(map(self.values, range(len(self._names))))


def _key(value: Any) -> Any:
    """The library allows values such as lists and sets, which cannot be hashed."""
    return value if value.__hash__ else (type(value), id(value))


def _numbered(values: Iterable[Any]) -> tuple[dict[Any, Bits], list[Any]]:
    distinct = {_key(value): value for value in values}
    return {key: 1 << at for at, key in enumerate(distinct)}, list(distinct.values())
