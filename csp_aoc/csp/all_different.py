"""All-different, filtered by matching (Régin, 1994).

Match each variable with a value of its own. Another value is of use to a variable only if whoever
holds it can move on, and the next holder too, until one takes a free value or the one that was
given up. So draw an arrow from each matched value to the other values of its holder: a value stays
if it leads to a free one, or lies on a cycle with the variable's own.

This is written on bit sets because it runs at every node of a search. On networkx a whole search
takes twice as long: see docs/performance.md.
"""

from collections.abc import Sequence

from csp_aoc.csp.propagators import Bits, WipeoutError


class AllDifferent:
    def __init__(self, scope: Sequence[int]) -> None:
        self.scope = scope
        self._value_of = dict.fromkeys(scope, 0)  # most of a matching outlives a step of the search

    def cost(self, domains: list[Bits]) -> int:
        return 4 * len(self.scope)

    def revise(self, domains: list[Bits], changed: Bits) -> Bits:
        holder_of = self._matching(domains)
        arrows = {value: domains[x] for value, x in holder_of.items()}
        free = ~sum(arrows)
        # A variable with one value is a component on its own, and need not be searched for.
        tied = {value: domain for value, domain in arrows.items() if domain != value}
        narrowed, component = 0, _leading_to(free, tied)
        while True:
            for value in [value for value in tied if value & component]:
                if tied.pop(value) & ~component:
                    domains[holder_of[value]] &= component
                    narrowed |= 1 << holder_of[value]
            if not tied:
                return narrowed
            start = next(iter(tied))
            component = _leading_to(start, tied) & _reached_from(start, tied)

    def _matching(self, domains: list[Bits]) -> dict[Bits, int]:
        value_of = self._value_of
        holder_of = {value: x for x, value in value_of.items() if value & domains[x]}
        if len(holder_of) == len(value_of):
            return holder_of
        taken, seen = sum(holder_of), 0

        def place(x: int) -> bool:
            """Give x a value, by moving others along an augmenting path."""
            nonlocal taken, seen
            while options := domains[x] & ~taken or domains[x] & ~seen:
                value = options & -options
                seen |= value
                if not value & taken or place(holder_of[value]):
                    holder_of[value], value_of[x], taken = x, value, taken | value
                    return True
            return False

        for x in [x for x, value in value_of.items() if holder_of.get(value) != x]:
            seen = 0
            if not place(x):
                raise WipeoutError(x, *(own for value, own in holder_of.items() if value & seen))
        return holder_of


def _leading_to(goal: Bits, arrows: dict[Bits, Bits]) -> Bits:
    while new := sum([value for value, to in arrows.items() if to & goal and not value & goal]):
        goal |= new
    return goal


def _reached_from(start: Bits, arrows: dict[Bits, Bits]) -> Bits:
    reached = frontier = start
    while frontier:
        value = frontier & -frontier
        new = arrows.get(value, 0) & ~reached
        reached, frontier = reached | new, frontier ^ value | new
    return reached
