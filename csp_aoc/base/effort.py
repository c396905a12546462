"""What a search has cost, and how much it may."""

from collections import Counter
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import TypeVar

from csp_aoc.base.errors import OutOfBudgetError

T = TypeVar("T")

SETTLED_BY_CUTS = "settled by cuts"
"""The one count that is no cost: lines on which a model's domains left nothing to search."""


class Effort:
    """A solver's tally of its work, in its own units, such as {"values tried": 1400}.

    Counts that would slow the solver down are kept only when `thorough`.
    """

    def __init__(self, *, thorough: bool = False) -> None:
        self.thorough = thorough
        self.counts: Counter[str] = Counter()
        self.build_seconds = 0.0

    def building(self, build: Callable[..., T], *arguments: object) -> T:
        """Make a call whose time counts as building a model, not as searching it."""
        started = perf_counter()
        model = build(*arguments)
        self.build_seconds += perf_counter() - started
        return model


def work_in(counts: Mapping[str, int]) -> tuple[str, int] | None:
    """The count that stands for the whole effort, such as ("values tried", 1400): the first."""
    return next((own for own in counts.items() if own[0] != SETTLED_BY_CUTS), None)


class Budget:
    """A limit in steps of work, not in seconds, so that a verdict is the same on every machine."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudgetError(f"the budget of {self.steps:,} steps ran out")
