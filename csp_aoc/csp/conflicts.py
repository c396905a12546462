"""Why a set of constraints has no solution."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def minimal_conflict(items: Sequence[T], satisfiable: Callable[[list[T]], bool]) -> list[T]:
    """Some of the unsatisfiable `items` that still conflict, but not if any one is left out.

    This is the deletion filter. It prefers to keep the earlier items.

    >>> minimal_conflict([1, 2, 3, 4], lambda kept: not {2, 4} <= set(kept))
    [2, 4]
    """
    conflict = list(items)
    for item in reversed(items):
        rest = [other for other in conflict if other != item]
        if not satisfiable(rest):
            conflict = rest
    return conflict
