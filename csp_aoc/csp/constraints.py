"""The words of python-constraint, and what any model of ours needs beyond them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import constraint
from constraint import InSetConstraint, Problem

Assignment = Mapping[Any, Any]
Domains = Mapping[Any, Any]
Scope = Sequence[Any]
Posted = tuple[Any, Scope]
"""A constraint with its variables, as a `Problem` hands it to its solver."""


class Constraint(constraint.Constraint):  # type: ignore[misc]
    """The base of our own constraints, which the library's solvers can check like any other."""

    is_redundant = False
    """Do the other constraints of its model imply it?"""

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any = False
    ) -> bool:
        """Might `assigned` be completed? If `forward`, values that cannot help may be hidden."""
        raise NotImplementedError


class SomeOutside(Constraint):
    """At least one variable takes a value outside the set that is given for it."""

    def __init__(self, inside: Mapping[Any, Collection[Any]]) -> None:
        self.inside = inside

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any = False
    ) -> bool:
        return any(
            value not in self.inside[variable]
            for variable in scope
            for value in ([assigned[variable]] if variable in assigned else domains[variable])
        )


def add_variables(problem: Problem, domains: Mapping[Any, Sequence[Any]]) -> None:
    """The library raises on an empty domain, where we want a problem with no solution."""
    for variable, values in domains.items():
        problem.addVariable(variable, values or [None])
        if not values:
            problem.addConstraint(InSetConstraint(()), [variable])


def hide(domain: Any, values: list[Any]) -> bool:
    """Take values out of a domain until the search backs up. Is any left?"""
    for value in values:
        domain.hideValue(value)
    return bool(domain)
