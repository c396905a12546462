"""Experiments on a program that gets day 14 wrong."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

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
    "twice the greatest count minus the least": lambda counts: 2 * counts[-1] - counts[0],
    "the greatest count minus twice the least": lambda counts: counts[-1] - 2 * counts[0],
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
    name = f"Part {subject.part}"
    if _ignores(subject, lambda _: random_polymer(subject.random).template):
        text = f"{name} changes with the rules, but not with the template."
        yield Observation("ignores-template", text)
        return
    if _ignores(subject, lambda own: own[0] + _shuffled(subject, own[1:-1]) + own[-1]):
        text = f"{name} does not change with the order of the template's letters."
        yield Observation("template-order", text)
    if _changes_with(subject, partial(_in_other_orders, subject)):
        yield Observation("rule-order", f"{name} changes with the order of the rules.")
    elif _changes_with(subject, partial(_renamed, subject)):
        yield Observation("letter-names", f"{name} changes when the letters swap their names.")
    elif _changes_with(subject, _mirrored):
        text = f"{name} changes when the template and each rule are written backwards."
        yield Observation("mirror", f"{text} It treats left and right differently.")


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


def _ignores(subject: Subject[Polymer], another_template: Callable[[str], str]) -> bool:
    answers = set()
    for _ in range(_TABLES_TRIED):
        polymer = random_polymer(subject.random)
        alike = [Polymer(another_template(polymer.template), polymer.rules) for _ in range(3)]
        first, *others = subject.answers(alike)
        if first is None or set(others) != {first}:
            return False
        answers.add(first)
    return len(answers) > 1


def _changes_with(subject: Subject[Polymer], alike: Callable[[Polymer], list[Polymer]]) -> bool:
    """The same file twice must give one answer, or the change would prove nothing."""
    fresh = (random_polymer(subject.random) for _ in range(_TABLES_TRIED))
    for polymer in (subject.smallest, *fresh):
        first, again, *others = subject.answers([polymer, polymer, *alike(polymer)])
        if first is not None and first == again and set(others) - {first, None}:
            return True
    return False


# Each of these changes no spread.


def _in_other_orders(subject: Subject[Polymer], polymer: Polymer) -> list[Polymer]:
    rules = list(polymer.rules.items())
    orders = rules[::-1], sorted(rules), subject.random.sample(rules, len(rules))
    return [Polymer(polymer.template, dict(order)) for order in orders]


def _renamed(subject: Subject[Polymer], polymer: Polymer) -> list[Polymer]:
    letters = "".join(sorted({*polymer.template, *"".join(polymer.rules), *polymer.rules.values()}))
    new = str.maketrans(letters, _shuffled(subject, letters))
    rules = {pair.translate(new): middle.translate(new) for pair, middle in polymer.rules.items()}
    return [Polymer(polymer.template.translate(new), rules)]


def _mirrored(polymer: Polymer) -> list[Polymer]:
    rules = {pair[::-1]: middle for pair, middle in polymer.rules.items()}
    return [Polymer(polymer.template[::-1], rules)]


def _shuffled(subject: Subject[Polymer], letters: str) -> str:
    return "".join(subject.random.sample(letters, len(letters)))
