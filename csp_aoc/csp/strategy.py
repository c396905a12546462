"""The choices that make a search, and the switches that name them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from csp_aoc.base.errors import UsageError

PROPAGATIONS = ("no-fc", "fc", "ac")
LIBRARY_SEARCHES = {
    "optimized": "OptimizedBacktrackingSolver",
    "backtracking": "BacktrackingSolver",
    "recursive": "RecursiveBacktrackingSolver",
}
ORDER_NAMES = ("lex", "dom", "wdeg", *LIBRARY_SEARCHES)
"""Each of the library's own searches has an order built in, and so takes the place of one."""


class Strategy(NamedTuple):
    propagation: str
    order: str

    def switched(self, switches: Sequence[str], others: Collection[str] = ()) -> "Strategy":
        """`others` are the switches of the model itself.

        >>> Strategy("ac", "wdeg").switched(["lex", "no-fc"])
        Strategy(propagation='no-fc', order='lex')
        """
        known = (*others, *PROPAGATIONS, *ORDER_NAMES)
        for switch in switches:
            if switch not in known:
                raise UsageError(f"there is no switch {switch!r}: choose from {', '.join(known)}")
        order = _one_of(ORDER_NAMES, switches)
        usual = "fc" if order in LIBRARY_SEARCHES else self.propagation
        return Strategy(_one_of(PROPAGATIONS, switches) or usual, order or self.order)


def _one_of(choices: Sequence[str], switches: Sequence[str]) -> str | None:
    chosen = [choice for choice in choices if choice in switches]
    if len(chosen) > 1:
        raise UsageError(f"the switches {' and '.join(chosen)} exclude each other")
    return chosen[0] if chosen else None
