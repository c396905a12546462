"""Find a polynomial that the letter counts satisfy, and then jump to the step: x^n modulo it.

With d pairs, squaring the matrix takes d^3 multiplications, and squaring a remainder about d.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from csp_aoc.polymer.algebra.far_steps import Sequences, Terms
from csp_aoc.polymer.algebra.least_polynomial import of_letters
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix
from csp_aoc.polymer.rules import LetterCounts, Polymer


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    """Whether exact counts fit in memory shows only once the polynomial is known."""
    return True


def letter_sequences(matrix: PairMatrix) -> Sequences:
    def first_terms(steps: int) -> Terms:
        return list(map(list, zip(*map(matrix.by_letter, islice(matrix.history(), steps)))))

    return Sequences(of_letters(matrix), first_terms)


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    matrix = PairMatrix(polymer)
    sequences = letter_sequences(matrix)
    for step in steps:
        yield dict(zip(matrix.letters, sequences.at(step, modulus)))
