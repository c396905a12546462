"""Exact limiting frequencies, with no assumption about the shape of the rule graph.

Take every d-th step, where d is a multiple of the periods of the fastest classes. Then s = rate^d
is the only eigenvalue of its size. The pair counts satisfy a least polynomial Q(y) = (y - s) S(y),
and S(M^d) removes from the first counts everything but their fastest-growing term. What is left,
scaled to sum to 1, is the limit. The limits at the steps between follow by applying M.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from flint import fmpq_poly, fmpz_poly

from csp_aoc.base.brief import Brief
from csp_aoc.polymer.algebra import least_polynomial
from csp_aoc.polymer.algebra.notation import written
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix
from csp_aoc.polymer.algebra.roots import Rate

LARGEST_DEGREE_DIVIDED_OUT = 24

Weights = dict[str, fmpz_poly]
"""A number for each pair or letter, as a polynomial in the rate."""


@dataclass(frozen=True, repr=False, eq=False)
class Frequency(Brief):
    """A share of the whole, where both are polynomials in the rate."""

    value: float
    part: fmpz_poly = field(repr=False)
    whole: fmpz_poly = field(repr=False)
    rate: Rate = field(repr=False)

    @classmethod
    def of(cls, part: fmpz_poly, whole: fmpz_poly, rate: Rate) -> "Frequency":
        rational = _ratio(part, whole)
        value = rate.quotient(part, whole) if rational is None else rational
        return cls(float(value), part, whole, rate)

    @property
    def fraction(self) -> Fraction | None:
        """The frequency, if it is rational."""
        return _ratio(self.part, self.whole)

    @cached_property
    def exact(self) -> str:
        """A fraction such as "2/3", or a polynomial in the rate r such as "r - 1".

        Past degree 24 it is left as a quotient of two, which is shorter by megabytes.
        """
        if self.fraction is not None:
            return written(
                fmpq_poly(self.part[self.whole.degree()]) / self.whole.leading_coefficient()
            )
        if self.rate.polynomial.degree() > LARGEST_DEGREE_DIVIDED_OUT:
            return f"({written(self.part, 'r')}) / ({written(self.whole, 'r')})"
        divisor = fmpq_poly(self.rate.polynomial)
        inverse = fmpq_poly(self.whole).xgcd(divisor)[1]
        return written(inverse * self.part % divisor, "r")

    def equals(self, other: "Frequency") -> bool:
        difference = self.part * other.whole - other.part * self.whole
        return bool((difference % self.rate.polynomial).is_zero())


Frequencies = dict[str, Frequency]


def _ratio(part: fmpz_poly, whole: fmpz_poly) -> Fraction | None:
    top, bottom = part[whole.degree()], whole.leading_coefficient()
    return Fraction(int(top), int(bottom)) if part * bottom == whole * top else None


def limiting_weights(matrix: PairMatrix, rate: Rate, period: int) -> list[list[fmpz_poly]]:
    """For each residue of the step, a vector to which the pair counts become proportional."""
    annihilator = [int(c) for c in least_polynomial.of_pairs(matrix, period).coeffs()]
    # Horner's partial results for Q are, from the top down, the coefficients of S(M^d) v in s.
    partials = list(least_polynomial.horner(matrix, annihilator[1:], period))[::-1]
    vectors = [[fmpz_poly(list(c)).inflate(period) % rate.polynomial for c in zip(*partials)]]
    while len(vectors) < period:
        vectors.append([fmpz_poly(weight) for weight in matrix.step(vectors[-1])])
    return vectors


def frequencies(weights: Weights, rate: Rate) -> Frequencies:
    whole = sum(weights.values(), fmpz_poly())
    return {name: Frequency.of(part, whole, rate) for name, part in weights.items()}


def shortest_cycle(residues: Sequence[Frequencies]) -> list[Frequencies]:
    def repeats_after(length: int) -> bool:
        return len(residues) % length == 0 and all(
            earlier[name].equals(later[name])
            for earlier, later in zip(residues, residues[length:])
            for name in earlier
        )

    return list(residues[: next(filter(repeats_after, range(1, len(residues) + 1)))])
