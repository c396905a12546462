"""The day 14 files on which `check` tries a program."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from csp_aoc.contract import Case, Trials
from csp_aoc.polymer.auto import counts_at
from csp_aoc.polymer.cases import simplify as simplifying
from csp_aoc.polymer.cases.generate import REAL_LENGTH, REAL_LETTERS, random_polymer
from csp_aoc.polymer.cases.known_faults import FAULTS
from csp_aoc.polymer.rules import LETTERS, PART_STEPS, Polymer

_ORDINARY = 10


def cases(random: Random) -> list[Case[Polymer]]:
    ordinary = [Case("a random table", random_polymer(random)) for _ in range(_ORDINARY)]
    return [
        *ordinary,
        *_templates(random),
        *_end_letters(random),
        *_tables(random),
        *_leaders(random),
    ]


def _until(make: Callable[[], Polymer], is_wanted: Callable[[Polymer], bool]) -> Polymer:
    return next(filter(is_wanted, (make() for _ in count())))


def _ranking(polymer: Polymer, step: int) -> list[str]:
    """From the least common letter to the most."""
    counts = counts_at(polymer, step, None).counts
    return sorted(counts, key=counts.__getitem__)


def _templates(random: Random) -> Iterator[Case[Polymer]]:
    a, b, *_ = random.sample(REAL_LETTERS, 2)
    some = random_polymer(random).template
    templates = {
        "a pair repeated in the template": a + b + some[:16] + a + b,
        "overlapping pairs in the template": some[:8] + a * 4 + some[12:],
        "a template of one letter repeated": a * REAL_LENGTH,
        "a template of two letters in turn": (a + b) * (REAL_LENGTH // 2),
        "a template that is its own mirror image": some[:10] + some[9::-1],
        "a template that has every letter twice": "".join(
            random.sample(REAL_LETTERS * 2, REAL_LENGTH)
        ),
    }
    for about, template in templates.items():
        yield Case(about, Polymer(template, random_polymer(random).rules))
    no_repeats = _until(
        lambda: random_polymer(random), lambda p: max(p.template_pairs().values()) == 1
    )
    yield Case("no pair repeated in the template", no_repeats)


def _end_letters(random: Random) -> Iterator[Case[Polymer]]:
    """Every way for the two end letters to rank, at both steps. Off-by-one faults live here."""
    ranks = {"the most common": -1, "the least common": 0, "middling": 4}

    def ending_in(first: int, last: int) -> Polymer:
        while True:
            polymer = random_polymer(random)
            ranking = _ranking(polymer, PART_STEPS[-1])
            if len(ranking) == len(REAL_LETTERS):
                ends = ranking[first], ranking[last]
                polymer = Polymer(polymer.template[1:-1].join(ends), polymer.rules)
                rankings = (_ranking(polymer, step) for step in PART_STEPS)
                if all((own[0], own[-1]) == (ranking[0], ranking[-1]) for own in rankings):
                    return polymer

    for first, first_rank in ranks.items():
        for last, last_rank in ranks.items():
            about = (
                f"equal end letters, {first}"
                if first == last
                else f"the first letter {first}, the last {last}"
            )
            yield Case(about, ending_in(first_rank, last_rank))


def _tables(random: Random) -> Iterator[Case[Polymer]]:
    rare, *others = random.sample(REAL_LETTERS, len(REAL_LETTERS))
    common = "".join(random.choices(others, k=REAL_LENGTH))

    def inserting(letters: list[str]) -> dict[str, str]:
        return {pair: random.choice(letters) for pair in random_polymer(random).rules}

    polymers = {
        "a letter that never appears": Polymer(common, inserting(others)),
        "a letter that is never inserted": Polymer(
            common[:9] + rare + common[10:], inserting(others)
        ),
        "a letter that stands only last": Polymer(common[1:] + rare, inserting(others)),
        "a letter that stands only first": Polymer(rare + common[1:], inserting(others)),
        "a letter that stands only at both ends": Polymer(
            rare + common[2:] + rare, inserting(others)
        ),
        "a letter that is inserted, but not in the template": Polymer(
            common, inserting([rare, *others])
        ),
        "a letter that only an unused rule inserts": Polymer(
            common, inserting(others) | {rare * 2: rare}
        ),
        "a letter that first appears after step 10": _late_letter(random, rare, others),
        "only one letter inserted": Polymer(common, inserting([rare])),
        "only one letter at all": Polymer(rare * REAL_LENGTH, inserting([rare])),
        "two letters tied for ever": Polymer(
            (rare + others[0]) * (REAL_LENGTH // 2), inserting(others[1:])
        ),
        "rules that read XX -> X": Polymer(
            common, inserting(others) | {x * 2: x for x in REAL_LETTERS}
        ),
        "rules in alphabetical order": Polymer(
            common, dict(sorted(random_polymer(random).rules.items()))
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


def _leaders(random: Random) -> Iterator[Case[Polymer]]:
    def changes(rank: int, polymer: Polymer) -> bool:
        return len({_ranking(polymer, step)[rank] for step in PART_STEPS}) > 1

    for end, rank in (("most", -1), ("least", 0)):
        polymer = _until(lambda: random_polymer(random), partial(changes, rank))
        yield Case(f"the {end} common letter changing between steps 10 and 40", polymer)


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


TRIALS = Trials(
    cases,
    strict_cases,
    controls,
    simplifying.simplifications,
    simplifying.small_cases,
    simplifying.size,
    FAULTS,
)
