"""A template with its rules, and the pairs that they can produce."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import add

from csp_aoc.base.numerals import Brief

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
PART_STEPS = (10, 40)

Pair = str
"""Two adjacent letters: "AB"."""

LetterCounts = dict[str, int]
"""How often each letter occurs: {"A": 41, "B": 1}."""

Extreme = Callable[[Iterable[int]], int]
"""`max` for the most common letters, `min` for the least common."""


@dataclass(frozen=True, repr=False)
class Polymer(Brief):
    """A day 14 puzzle: Polymer("AB", {"AB": "C"}) grows into ACB. A pair with no rule stays."""

    template: str
    rules: Mapping[Pair, str]
    day: int = field(default=14, init=False)

    def children(self, pair: Pair) -> tuple[Pair, ...]:
        middle = self.rules.get(pair)
        return (pair[0] + middle, middle + pair[1]) if middle else (pair,)

    def template_pairs(self) -> Counter[Pair]:
        return Counter(map(add, self.template, self.template[1:]))

    def first_steps(self) -> dict[Pair, int]:
        """Every pair that ever arises, with the step at which it first does."""
        steps = dict.fromkeys(self.template_pairs(), 0)
        queue = list(steps)
        for pair in queue:
            for child in self.children(pair):
                if child not in steps:
                    steps[child] = steps[pair] + 1
                    queue.append(child)
        return steps

    def letters_at(self, step: int | None = None) -> list[str]:
        """The letters present at a step, or at any. No letter ever leaves."""
        pairs = (p for p, first in self.first_steps().items() if step is None or first <= step)
        return sorted({self.template[0], *"".join(pairs)})

    def missing_rules(self) -> list[Pair]:
        """The pairs that arise and have no rule."""
        named = {*self.template, *"".join(self.rules), *self.rules.values()}
        if len(self.rules) == len(named) ** 2:
            return []
        return sorted(self.first_steps().keys() - self.rules.keys())


def leaders_among(counts: LetterCounts, extreme: Extreme) -> str:
    """The letters that share the greatest count, or the least."""
    best = extreme(counts.values())
    return "".join(letter for letter, count in counts.items() if count == best)


def spread(counts: LetterCounts) -> int:
    return max(counts.values()) - min(counts.values())
