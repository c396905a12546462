"""The day 14 inputs on which `verify` and the tests hold every solver to the definition."""

from collections.abc import Iterator
from itertools import product
from random import Random

from csp_aoc.contract import Family, Request, Solver
from csp_aoc.polymer.cases.generate import random_polymer
from csp_aoc.polymer.cases.reference import MOST_STEPS_BUILT, truth
from csp_aoc.polymer.rules import LETTERS, Polymer

Jobs = Iterator[tuple[Polymer, Request]]

_MODULI = (1, 2, 12, 10**9 + 7, 2**64, 10**30)


def two_letter_polymers() -> Iterator[Polymer]:
    """Each of the 81 tables, complete or not, with each template of up to four letters."""
    pairs = ("AA", "AB", "BA", "BB")
    for length in range(1, 5):
        for template, middles in product(product("AB", repeat=length), product("AB-", repeat=4)):
            yield Polymer(
                "".join(template), {p: new for p, new in zip(pairs, middles) if new != "-"}
            )


def any_polymer(random: Random, most_letters: int) -> Polymer:
    """Unlike a real input, it may lack rules or have some that read XX -> X."""
    letters = "".join(random.sample(LETTERS, random.randint(1, most_letters)))
    shaped = random_polymer(random, letters, random.randint(1, 20), random.choice((0.5, 0.8, 1, 1)))
    return Polymer(shaped.template, {pair: random.choice(letters) for pair in shaped.rules})


def _two_letters(random: Random) -> Jobs:
    return ((polymer, Request((0, 1, 2, 3, 7))) for polymer in two_letter_polymers())


def _early_steps(random: Random) -> Jobs:
    return ((any_polymer(random, 10), Request((0, 1, 5, 10))) for _ in range(100))


def _late_steps(random: Random) -> Jobs:
    return ((any_polymer(random, 6), Request((40, random.randint(41, 400)))) for _ in range(60))


def _residues(random: Random) -> Jobs:
    for modulus in _MODULI * 6:
        yield any_polymer(random, 6), Request((2, 100, 10**18 + random.randrange(100)), modulus)


def _owes(solver: Solver, polymer: Polymer, step: int) -> bool:
    """The furthest steps are owed only by the solvers that jump."""
    if step > 1000:
        return solver.name in ("matrix", "recurrence")
    return step <= MOST_STEPS_BUILT or solver.kind != "definition"


FAMILIES: tuple[Family[Polymer], ...] = (
    Family(
        "all tables over two letters, templates up to four",
        True,
        _two_letters,
        "the built string",
        truth,
        _owes,
    ),
    Family("random tables, to step 10", False, _early_steps, "the built string", truth, _owes),
    Family(
        "random tables, to step 400",
        False,
        _late_steps,
        "counted pairs",
        truth,
        _owes,
        is_hard=True,
    ),
    Family(
        "random tables and moduli, to step 10^18",
        False,
        _residues,
        "a squared table",
        truth,
        _owes,
        is_hard=True,
    ),
)
