"""Find a polynomial that the letter counts satisfy, and then jump to the step: x^n modulo it.

With d pairs, squaring the matrix takes d^3 multiplications, and squaring a remainder about d.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from csp_aoc.polymer.far_steps import Sequences, Terms
from csp_aoc.polymer.recurrence import of_letters
from csp_aoc.polymer.rules import LetterCounts, Polymer
from csp_aoc.polymer.system import PairSystem


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    """Whether exact counts fit in memory shows only once the polynomial is known."""
    return True


def letter_sequences(system: PairSystem) -> Sequences:
    def first_terms(steps: int) -> Terms:
        return list(map(list, zip(*map(system.by_letter, islice(system.history(), steps)))))

    return Sequences(of_letters(system), first_terms)


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    system = PairSystem(polymer)
    sequences = letter_sequences(system)
    for step in steps:
        yield dict(zip(system.letters, sequences.at(step, modulus)))
