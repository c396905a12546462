"""The definition: build the string, and count its letters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from operator import add

from csp_aoc.polymer.algebra.pair_matrix import PairMatrix
from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS = 10_000
MOST_LETTERS_BUILT = 50_000_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    if step > MOST_STEPS:
        return False
    if len(polymer.template) << step + 1 <= MOST_LETTERS_BUILT:
        return True
    built = accumulate(map(sum, PairMatrix(polymer).history()))
    return all(n <= MOST_LETTERS_BUILT for n in islice(built, step + 1))


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    grown = {pair: pair[0] + middle for pair, middle in polymer.rules.items()}
    text = polymer.template
    for step in range(steps[-1] + 1):
        if step:
            text = "".join(map(grown.get, map(add, text, text[1:]), text)) + text[-1]
        if step in steps:
            yield Counter(text)
