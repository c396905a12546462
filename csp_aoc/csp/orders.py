"""Which variable a search takes next. Ties go to the one that was made first."""

from collections.abc import Callable, Sequence

Order = Callable[[dict[int, int], Sequence[int]], int]
"""From the domain size of each open variable, and the weights of all, to a variable."""


def lex(sizes: dict[int, int], weights: Sequence[int]) -> int:
    return min(sizes)


def dom(sizes: dict[int, int], weights: Sequence[int]) -> int:
    """The smallest domain, so as to fail early."""
    return min(sizes, key=sizes.__getitem__)


def wdeg(sizes: dict[int, int], weights: Sequence[int]) -> int:
    """Domain over weighted degree (Boussemart and others, 2004), so as to go where it hurts.

    A variable's weight is its number of constraints, and one more for each failure blamed on it.
    """
    return min(sizes, key=lambda x: sizes[x] / weights[x])


ORDERS: dict[str, Order] = {"lex": lex, "dom": dom, "wdeg": wdeg}
