"""Propagators: each removes the values that one constraint cannot support.

Here variables are numbered, and a domain is a set of bits, one for each value of the problem.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, Protocol

from constraint import FunctionConstraint

from csp_aoc.csp.constraints import Domains, Scope

Bits = int
"""A set of values, or of variables."""

MOST_TUPLES = 5000
"""A predicate with more combinations of values than this waits until it has fewer."""


class WipeoutError(Exception):
    """A domain would be empty. The arguments are the variables to blame."""


class Propagator(Protocol):
    scope: Sequence[int]

    def cost(self, domains: list[Bits]) -> int:
        """Roughly the number of steps that `revise` would take."""

    def revise(self, domains: list[Bits], changed: Bits) -> Bits:
        """Narrow domains in place, given the variables that have changed. Which were narrowed?

        To call it again at once would remove nothing.
        """


def bits_of(bits: Bits) -> Iterator[Bits]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


class Clause:
    """Some variable must take one of the values that are given for it."""

    def __init__(self, scope: Sequence[int], wanted: Sequence[Bits]) -> None:
        self.scope, self._literals = scope, list(zip(scope, wanted))

    def cost(self, domains: list[Bits]) -> int:
        return 0

    def revise(self, domains: list[Bits], changed: Bits) -> Bits:
        hopes = [(x, wanted) for x, wanted in self._literals if domains[x] & wanted]
        if not hopes:
            raise WipeoutError(*self.scope)
        x, wanted = hopes[0]
        if len(hopes) > 1 or not domains[x] & ~wanted:
            return 0
        domains[x] &= wanted
        return 1 << x


class Supports:
    """For a constraint that can only be called: keep the values of the tuples that satisfy it."""

    def __init__(
        self,
        scope: Sequence[int],
        names: Scope,
        values: Sequence[Any],
        posted: tuple[Any, Scope],
        originals: Domains,
        spend: Callable[[int], None],
    ) -> None:
        self.scope, self._names, self._values, self._spend = scope, names, values, spend
        (self._constraint, self._its_scope), self._originals = posted, originals

    def cost(self, domains: list[Bits]) -> int:
        return 10 * prod([domains[x].bit_count() for x in self.scope])

    def revise(self, domains: list[Bits], changed: Bits) -> Bits:
        choices = [list(bits_of(domains[x])) for x in self.scope]
        is_small = prod(map(len, choices)) <= max(MOST_TUPLES, *map(len, choices))
        kept = self._supported(choices) if is_small else self._not_refuted(choices)
        if not all(kept):
            raise WipeoutError(*self.scope)
        narrowed = 0
        for x, bits in zip(self.scope, kept):
            narrowed |= (domains[x] != bits) << x
            domains[x] = bits
        # Values that were only spared, not supported, deserve another look.
        return narrowed if is_small or not narrowed else narrowed | self.revise(domains, narrowed)

    def _supported(self, choices: list[list[Bits]]) -> list[Bits]:
        """One tuple supports all its values, so most need no search of their own."""
        kept = [0] * len(choices)
        for at, own in enumerate(choices):
            for bit in own:
                if not kept[at] & bit:
                    tuples = product(*choices[:at], [bit], *choices[at + 1 :])
                    support = next((t for t in tuples if self._allows(self._names, t)), None)
                    kept = [old | new for old, new in zip(kept, support)] if support else kept
            choices[at] = list(bits_of(kept[at]))
        return kept

    def _not_refuted(self, choices: list[list[Bits]]) -> list[Bits]:
        """A constraint such as a sum can judge a value beside the fixed ones. A function cannot."""
        if type(self._constraint) is FunctionConstraint and self._constraint._assigned:
            return list(map(sum, choices))
        fixed = {name: own[0] for name, own in zip(self._names, choices) if len(own) == 1}
        return [
            sum(bit for bit in own if self._allows([*fixed, name], [*fixed.values(), bit]))
            for name, own in zip(self._names, choices)
        ]

    def _allows(self, names: Scope, bits: Sequence[Bits]) -> bool:
        self._spend(1)
        values = self._values
        assigned = {name: values[bit.bit_length() - 1] for name, bit in zip(names, bits)}
        return bool(self._constraint(self._its_scope, self._originals, assigned, False))
