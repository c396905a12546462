"""A template with its rules, and the pairs that they can produce."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import NoReturn

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import UsageError

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
PART_STEPS = (10, 40)

Pair = str
"""Two adjacent letters: "AB"."""

LetterCounts = dict[str, int]
"""How often each letter occurs: {"A": 41, "B": 1}."""

Extreme = Callable[[Iterable[int]], int]
"""`max` for the most common letters, `min` for the least common."""


class _Rules(dict[Pair, str]):
    """A dict that cannot change, and so stays as it was validated."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a puzzle's rules cannot be changed: with_rules makes a new puzzle")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[Pair, str]]]:
        return _Rules, (dict(self),)


@dataclass(frozen=True, repr=False)
class Polymer(Brief):
    """A day 14 puzzle: Polymer("AB", {"AB": "C"}) grows into ACB. A pair with no rule stays."""

    template: str
    rules: Mapping[Pair, str]
    day: int = field(default=14, init=False)
    is_partial: bool = field(default=False, repr=False, compare=False)
    """Has its reader allowed it to lack rules?"""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", _Rules(self.rules))

    def with_rules(self, rules: Mapping[Pair, str], *, partial: bool = False) -> "Polymer":
        """A puzzle with these rules changed or added.

        >>> Polymer("AB", {"AB": "A", "AA": "A"}).with_rules({"AA": "B", "BA": "A"}).rules
        {'AB': 'A', 'AA': 'B', 'BA': 'A'}
        """
        partial = partial or self.is_partial
        changed = Polymer(self.template, {**self.rules, **checked_rules(rules)}, partial)
        if not partial and (missing := changed.missing_rules()):
            raise UsageError(
                f"that change leaves no rule for {', '.join(missing[:10])}: "
                "set those too, or use --partial (partial=True)"
            )
        return changed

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

    def named_letters(self) -> list[str]:
        """Those in the template or in any rule, even one that never fires."""
        return sorted({*self.template, *"".join(self.rules), *self.rules.values()})

    def missing_rules(self) -> list[Pair]:
        """The pairs that arise and have no rule."""
        if len(self.rules) == len(self.named_letters()) ** 2:
            return []
        return sorted(self.first_steps().keys() - self.rules.keys())


def checked_rules(rules: Mapping[Pair, str]) -> dict[Pair, str]:
    """A user's changes, in upper case."""
    if not isinstance(rules, Mapping):
        raise UsageError('give rules as a dict, such as {"AB": "C"}')
    for pair, letter in rules.items():
        is_text = isinstance(pair, str) and isinstance(letter, str)
        if not (is_text and re.fullmatch("[A-Za-z0-9]{2}>[A-Za-z0-9]", f"{pair}>{letter}")):
            raise UsageError(f"{pair!r} -> {letter!r} is no rule such as AB -> C")
    return {pair.upper(): letter.upper() for pair, letter in rules.items()}


def leaders_among(counts: LetterCounts, extreme: Extreme) -> str:
    """The letters that share the greatest count, or the least."""
    best = extreme(counts.values())
    return "".join(letter for letter, count in counts.items() if count == best)


def spread(counts: LetterCounts) -> int:
    return max(counts.values()) - min(counts.values())
