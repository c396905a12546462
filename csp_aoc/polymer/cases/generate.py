"""Seeded day 14 puzzles."""

from random import Random

from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.polymer.rules import LETTERS, Polymer

REAL_LETTERS, REAL_LENGTH = "BCFHKNOPSV", 20
LONGEST_TEMPLATE = 10_000_000


def random_polymer(
    random: Random,
    alphabet: str | int = REAL_LETTERS,
    length: int = REAL_LENGTH,
    rule_share: float = 1.0,
) -> Polymer:
    """As in real inputs, the rules are shuffled and none reads XX -> X, if there is a choice."""
    letters = _letters(alphabet)
    check_whole("length", length, 1, LONGEST_TEMPLATE)
    if not 0 <= rule_share <= 1:
        raise UsageError(f"the share of rules must be from 0 to 1, not {rule_share}")
    pairs = [first + second for first in letters for second in letters]
    rules = {
        pair: random.choice([letter for letter in letters if letter * 2 != pair] or letters)
        for pair in random.sample(pairs, round(rule_share * len(pairs)))
    }
    return Polymer("".join(random.choices(letters, k=length)), rules)


def _letters(alphabet: str | int) -> str:
    if isinstance(alphabet, int):
        check_whole("the size of the alphabet", alphabet, 1, len(LETTERS))
        return LETTERS[:alphabet]
    if not (alphabet.isascii() and alphabet.isalnum()):
        raise UsageError(f"an alphabet is a number, or some of A-Z and 0-9, not {alphabet!r}")
    return "".join(dict.fromkeys(alphabet.upper()))
