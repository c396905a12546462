"""Experiments on a program that gets day 14 wrong."""

from collections.abc import Callable, Iterator, Sequence

from csp_aoc.contract import Observation, Subject, solver_named
from csp_aoc.polymer import auto
from csp_aoc.polymer.cases.generate import random_polymer
from csp_aoc.polymer.rules import PART_STEPS, Polymer
from csp_aoc.polymer.solvers import SOLVERS

_STEPS_TRIED = range(101)
_TABLES_TRIED = 3
_SPREAD = "the spread"

# Each takes the counts of the letters present, from the least to the greatest.
_QUANTITIES: dict[str, Callable[[Sequence[int]], int]] = {
    _SPREAD: lambda counts: counts[-1] - counts[0],
    "the count of the most common letter": lambda counts: counts[-1],
    "the count of the least common letter": lambda counts: counts[0],
    "the greatest count plus the least": lambda counts: counts[-1] + counts[0],
    "the greatest count times the least": lambda counts: counts[-1] * counts[0],
    "the greatest count divided by the least": lambda counts: counts[-1] // counts[0],
    "the second greatest count minus the least": lambda counts: counts[-2:][0] - counts[0],
    "the greatest count minus the second least": lambda counts: counts[-1] - counts[:2][-1],
    "the length of the polymer": sum,
}


def observe(subject: Subject[Polymer]) -> Iterator[Observation]:
    if found := _another_quantity(subject):
        yield found
        return
    if _ignores_the_template(subject):
        text = f"Part {subject.part} changes with the rules, but not with the template."
        yield Observation("ignores-template", text)
    if _depends_on_the_order_of_rules(subject):
        yield Observation("rule-order", f"Part {subject.part} changes with the order of the rules.")


def _another_quantity(subject: Subject[Polymer]) -> Observation | None:
    """One case suggests them, and all the others must bear one out."""
    guesses = [(step, name) for name in _QUANTITIES for step in _STEPS_TRIED]
    for polymer, answer in subject.seen:
        steps = sorted({step for step, _ in guesses})
        counts = auto.counts_by(solver_named("packed", SOLVERS), polymer, steps, None)
        ranked = {n: sorted(own.values()) for n, own in zip(steps, counts) if isinstance(own, dict)}
        guesses = [(n, name) for n, name in guesses if _QUANTITIES[name](ranked[n]) == answer]
        if not guesses:
            return None
    own_step = PART_STEPS[subject.part - 1]
    if (
        len({answer for _, answer in subject.seen}) < _TABLES_TRIED
        or (own_step, _SPREAD) in guesses
    ):
        return None
    step, name = guesses[0]
    if name == _SPREAD:
        text = f"Part {subject.part} is the spread of step {step}, not of step {own_step}."
        return Observation("wrong-step", text)
    return Observation("wrong-quantity", f"Part {subject.part} is {name}, at step {step}.")


def _ignores_the_template(subject: Subject[Polymer]) -> bool:
    answers = set()
    for _ in range(_TABLES_TRIED):
        rules = random_polymer(subject.random).rules
        alike = [Polymer(random_polymer(subject.random).template, rules) for _ in range(3)]
        first, *others = subject.answers(alike)
        if first is None or set(others) != {first}:
            return False
        answers.add(first)
    return len(answers) > 1


def _depends_on_the_order_of_rules(subject: Subject[Polymer]) -> bool:
    """The same file twice must give one answer, or the change would prove nothing."""
    for polymer in (
        subject.smallest,
        *(random_polymer(subject.random) for _ in range(_TABLES_TRIED)),
    ):
        rules = list(polymer.rules.items())
        orders = rules, rules, rules[::-1], sorted(rules), subject.random.sample(rules, len(rules))
        first, again, *others = subject.answers(
            [Polymer(polymer.template, dict(o)) for o in orders]
        )
        if first is not None and first == again and set(others) - {first, None}:
            return True
    return False
