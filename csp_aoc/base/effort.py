"""What a search has cost, and how much it may."""

from collections import Counter

from csp_aoc.base.errors import OutOfBudgetError


class Effort:
    """A solver's tally of its work, in its own units, such as {"values tried": 1400}.

    Counts that would slow the solver down are kept only when `thorough`.
    """

    def __init__(self, *, thorough: bool = False) -> None:
        self.thorough = thorough
        self.counts: Counter[str] = Counter()
        self.build_seconds = 0.0


class Budget:
    """A limit in steps of work, not in seconds, so that a verdict is the same on every machine."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudgetError(f"the budget of {self.steps:,} steps ran out")
