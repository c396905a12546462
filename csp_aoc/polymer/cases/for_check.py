"""The day 14 files on which `check` tries a program."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, product
from random import Random

from csp_aoc.contract import Case
from csp_aoc.polymer.auto import counts_at
from csp_aoc.polymer.cases.generate import REAL_LENGTH, REAL_LETTERS, random_polymer
from csp_aoc.polymer.rules import LETTERS, PART_STEPS, Polymer


def cases(random: Random) -> list[Case[Polymer]]:
    """Each run costs time, so most cases aim at more than one corner."""
    return [*_ordinary(random), *_templates(random), *_end_letters(random), *_tables(random)]


def _until(make: Callable[[], Polymer], is_wanted: Callable[[Polymer], bool]) -> Polymer:
    return next(filter(is_wanted, (make() for _ in count())))


def _ranking(polymer: Polymer, step: int) -> list[str]:
    """From the least common letter to the most."""
    counts = counts_at(polymer, step).counts
    return sorted(counts, key=counts.__getitem__)


def _ordinary(random: Random) -> Iterator[Case[Polymer]]:
    def changes(rank: int, polymer: Polymer) -> bool:
        return len({_ranking(polymer, step)[rank] for step in PART_STEPS}) > 1

    def drawn(is_wanted: Callable[[Polymer], bool]) -> Polymer:
        return _until(lambda: random_polymer(random), is_wanted)

    for end, rank in (("most", -1), ("least", 0)):
        about = f"the {end} common letter changing between steps 10 and 40"
        yield Case(about, drawn(partial(changes, rank)))
    plain = drawn(lambda polymer: max(polymer.template_pairs().values()) == 1)
    about = "no pair repeated in the template, and rules in alphabetical order"
    yield Case(about, Polymer(plain.template, dict(sorted(plain.rules.items()))))


def _templates(random: Random) -> Iterator[Case[Polymer]]:
    a, b = random.sample(REAL_LETTERS, 2)
    for about, start in {"one letter repeated": a, "two letters in turn": a + b}.items():
        template = (start * REAL_LENGTH)[:REAL_LENGTH]
        yield Case(f"a template of {about}", Polymer(template, random_polymer(random).rules))


def _end_letters(random: Random) -> Iterator[Case[Polymer]]:
    """Every way for the two end letters to rank, at both steps. Off-by-one faults live here."""
    ranks = {"the most common": -1, "the least common": 0, "middling": 4}
    insides: dict[str, Callable[[str], str]] = {
        "a pair repeated": lambda some: some[:-2] + some[:2],
        "overlapping pairs": lambda some: some[:7] + some[7] * 4 + some[11:],
        "a mirror image": lambda some: some[:9] + some[8::-1],
        "each letter twice at most": lambda some: "".join(
            random.sample(REAL_LETTERS * 2, len(some))
        ),
    }

    def ending_in(first: int, last: int, inside: Callable[[str], str]) -> Polymer:
        while True:
            polymer = random_polymer(random)
            ranking = _ranking(polymer, PART_STEPS[-1])
            if len(ranking) == len(REAL_LETTERS):
                ends = ranking[first], ranking[last]
                polymer = Polymer(inside(polymer.template[1:-1]).join(ends), polymer.rules)
                rankings = (_ranking(polymer, step) for step in PART_STEPS)
                if all((own[0], own[-1]) == (ranking[0], ranking[-1]) for own in rankings):
                    return polymer

    for (first, last), between in zip(product(ranks, repeat=2), cycle(insides)):
        ends = f"the first letter {first}, the last {last}"
        ends = f"equal end letters, {first}" if first == last else ends
        polymer = ending_in(ranks[first], ranks[last], insides[between])
        yield Case(f"{ends}, and {between} between", polymer)


def _tables(random: Random) -> Iterator[Case[Polymer]]:
    rare, *others = random.sample(REAL_LETTERS, len(REAL_LETTERS))
    common = "".join(random.choices(others, k=REAL_LENGTH))

    def inserting(letters: list[str]) -> dict[str, str]:
        return {pair: random.choice(letters) for pair in random_polymer(random).rules}

    polymers = {
        "a letter that is never inserted": Polymer(
            common[:9] + rare + common[10:], inserting(others)
        ),
        "a letter that stands only last": Polymer(common[1:] + rare, inserting(others)),
        "a letter that stands only first": Polymer(rare + common[1:], inserting(others)),
        "a letter that stands only at both ends": Polymer(
            rare + common[2:] + rare, inserting(others)
        ),
        "only one letter inserted, which the template lacks": Polymer(common, inserting([rare])),
        "a letter that only an unused rule inserts": Polymer(
            common, inserting(others) | {rare * 2: rare}
        ),
        "a letter that first appears after step 10": _late_letter(random, rare, others),
        "only one letter at all": Polymer(rare * REAL_LENGTH, inserting([rare])),
        "two letters tied for ever": Polymer(
            (rare + others[0]) * (REAL_LENGTH // 2), inserting(others[1:])
        ),
        "a letter that never appears, and rules that read XX -> X": Polymer(
            common, inserting(others) | {x * 2: x for x in others}
        ),
    }
    yield from map(Case, polymers, polymers.values())


def _late_letter(random: Random, late: str, others: list[str]) -> Polymer:
    """A chain of rules that makes one new pair a step. Every other rule inserts the letter A."""
    a, b, c, *rest = others
    chain = [a + letter for letter in (b, c, *rest)]  # AB -> C makes AC, AC -> D makes AD, ...
    chain += [letter + rest[-1] for letter in (b, c, *rest[:3])]  # AZ -> B makes BZ, ...
    rules = dict.fromkeys(random_polymer(random).rules, a)
    for pair, following in zip(chain, chain[1:]):
        rules[pair] = following[1] if following[0] == a else following[0]
    return Polymer(a * (REAL_LENGTH - 1) + b, rules | {chain[-1]: late})


def strict_cases(random: Random) -> list[Case[Polymer]]:
    rules = random_polymer(random).rules
    every_letter = Polymer(LETTERS[:26], random_polymer(random, 26).rules)
    return [
        Case(
            "missing rules",
            _until(
                lambda: random_polymer(random, rule_share=0.7), lambda p: bool(p.missing_rules())
            ),
        ),
        Case("a template of one letter", Polymer(REAL_LETTERS[0], rules)),
        Case("a template of two letters", random_polymer(random, length=2)),
        # With few letters, counts at step 40 pass 2^53, where a double begins to round.
        *(
            Case("a template of 100,000 letters", random_polymer(random, REAL_LETTERS[:k], 100_000))
            for k in (2, 3, 4)
        ),
        Case("three letters", random_polymer(random, REAL_LETTERS[:3])),
        Case("all the letters from A to Z", every_letter),
        Case(
            "the letter Z as the most common",
            Polymer("AZ", dict.fromkeys(("AA", "AZ", "ZA", "ZZ"), "Z")),
        ),
        Case("digits as letters", random_polymer(random, LETTERS[-10:])),
    ]


def controls(random: Random) -> list[Polymer]:
    return [random_polymer(random, REAL_LETTERS[:4], length) for length in (2, 3, 4, 5) * 3]
