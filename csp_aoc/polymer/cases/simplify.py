"""Smaller day 14 puzzles, for shrinking a failure."""

from collections.abc import Iterator
from itertools import permutations, product, takewhile
from random import Random

from csp_aoc.base.stretches import stretches
from csp_aoc.polymer.cases.generate import REAL_LETTERS, random_polymer
from csp_aoc.polymer.rules import Polymer


def simpler(polymer: Polymer, random: Random) -> Iterator[Polymer]:
    """Edits of the puzzle, and then tiny puzzles that have nothing to do with it."""
    size = _size(polymer)
    yield from (own for own in _simplifications(polymer) if _size(own) < size)
    yield from takewhile(lambda own: _size(own) < size, _small_cases(random))


def _size(polymer: Polymer) -> tuple[int, ...]:
    return len(polymer.named_letters()), len(polymer.template), len(polymer.rules)


def _simplifications(polymer: Polymer) -> Iterator[Polymer]:
    """A puzzle that lacks no rule stays so, and keeps two letters in its template."""
    may_lack_rules = bool(polymer.missing_rules())
    for simpler in _edits(polymer):
        is_long_enough = len(simpler.template) >= min(len(polymer.template), 2)
        if is_long_enough and simpler.rules and (may_lack_rules or not simpler.missing_rules()):
            yield simpler


def _edits(polymer: Polymer) -> Iterator[Polymer]:
    template, rules, letters = polymer.template, polymer.rules, polymer.named_letters()
    yield Polymer(template[0] * min(len(template), 2), {template[0] * 2: template[0]})
    yield _needed_rules(polymer)
    for start, stop in stretches(len(template), shortest=len(template) // 32):
        yield Polymer(template[:start] + template[stop:], rules)
    # Every letter is tried once, with another to stand in for it, before any is tried twice.
    merges = sorted(
        permutations(range(len(letters)), 2), key=lambda m: (m[1] - m[0]) % len(letters)
    )
    yield from (_without(polymer, letters[gone], letters[heir]) for gone, heir in merges)
    for pair in rules if len(rules) <= 25 else ():
        yield Polymer(template, {other: new for other, new in rules.items() if other != pair})


def _without(polymer: Polymer, gone: str, heir: str) -> Polymer:
    rules = {
        pair: new.replace(gone, heir) for pair, new in polymer.rules.items() if gone not in pair
    }
    return Polymer(polymer.template.replace(gone, heir), rules)


def _needed_rules(polymer: Polymer) -> Polymer:
    reachable = polymer.first_steps()
    return Polymer(
        polymer.template, {pair: new for pair, new in polymer.rules.items() if pair in reachable}
    )


def _small_cases(random: Random) -> list[Polymer]:
    """All complete tables over two letters, and a sample over three and four."""
    a, b = REAL_LETTERS[0], REAL_LETTERS[1]
    pairs = (a + a, a + b, b + a, b + b)
    polymers = [
        Polymer(a + "".join(rest), dict(zip(pairs, middles)))
        for length in (1, 2)
        for rest, middles in product(product((a, b), repeat=length), product((a, b), repeat=4))
    ]
    polymers += [
        random_polymer(random, REAL_LETTERS[:k], random.randint(2, 5)) for k in (3, 4) * 150
    ]
    return sorted(polymers, key=_size)
