"""Term n of sequences that satisfy a polynomial P, in about log n multiplications.

To step forward is to multiply by x, and P(x) acts as zero. So if x^n = sum(r[k] * x^k) modulo P,
then term n is sum(r[k] * term k).
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property
from math import lcm, log2
from operator import mul
from typing import Any, NamedTuple

from flint import fmpq_poly, fmpz_mat, fmpz_mod_poly_ctx, fmpz_poly, nmod_poly

from csp_aoc.base.errors import LimitError
from csp_aoc.base.numerals import abridged
from csp_aoc.base.progress import announce
from csp_aoc.polymer.algebra.roots import integers, radius

MOST_BITS = 4_000_000_000
"""Of all the numbers held at once. FLINT needs some seven times that while it multiplies."""
_BITS_WORTH_A_WORKER = 200_000_000
_NEAR_STEPS = 5000
"""Up to here, to split the polynomial costs more than it saves."""
_LARGEST_DEGREE_TABULATED, _FEWEST_BITS_TABULATED = 200, 5000

Terms = list[list[int]]
"""The first terms of each sequence."""


class _Part(NamedTuple):
    """The first terms of the parts of all sequences that satisfy one factor."""

    divisor: fmpz_poly
    numerators: Terms
    denominator: int


class Sequences:
    def __init__(self, polynomial: fmpz_poly, first_terms: Callable[[int], Terms]) -> None:
        self.polynomial, self._first_terms = polynomial, first_terms
        self.terms = first_terms(max(polynomial.degree(), 1))

    def at(self, step: int, modulus: int | None = None) -> list[int]:
        if step < len(self.terms[0]):
            return [terms[step] % modulus if modulus else terms[step] for terms in self.terms]
        if modulus == 1 or self.polynomial.is_one():  # FLINT would abort the process on either
            return [0] * len(self.terms)
        if not modulus and step <= _NEAR_STEPS:
            remainder = integers(_unreduced_power_of_x(step, self.polynomial) % self.polynomial)
            return [sum(map(mul, remainder, terms)) for terms in self.terms]
        if modulus:
            return _residues(self.polynomial, self.terms, step, modulus)
        if self._bits(step) <= _BITS_WORTH_A_WORKER:
            return _exact_terms(self._parts, step)
        from csp_aoc.base.worker import Worker

        announce("multiplying polynomials with very large coefficients")
        with Worker() as worker:  # FLINT is deaf to Ctrl-C, but a worker can be killed
            return worker.call(_exact_terms, self._parts, step)

    @cached_property
    def factors(self) -> list[tuple[fmpz_poly, int]]:
        """The irreducible factors of the polynomial, with their powers."""
        return sorted(self.polynomial.factor()[1], key=lambda f: (f[0].degree(), f[0].coeffs()))

    def _bits(self, step: int) -> int:
        """How large the work gets. FLINT aborts when memory runs out, so this must come first."""
        order = self.polynomial.degree()
        if (at_most := (order + len(self.terms)) * step) <= _BITS_WORTH_A_WORKER:
            return int(at_most)
        bits = largest = 0
        for factor, power in self.factors:
            growth = Fraction(log2(max(radius(factor), 1)))  # a float would overflow at 10**400
            size = int(step * growth) + power * step.bit_length()
            bits, largest = bits + factor.degree() * power * size, max(largest, size)
        bits += len(self.terms) * largest
        if bits > MOST_BITS:
            raise LimitError(
                f"exact counts at step {abridged(step)} would not fit in memory: "
                "use --mod M (mod=M) to get them modulo M"
            )
        return bits

    @cached_property
    def _parts(self) -> list[_Part]:
        """Each sequence as a sum of parts, one for each factor, by the Chinese remainder theorem.

        Modulo the whole polynomial, every coefficient of x^n would grow as fast as the largest
        root. Modulo a factor, they grow only as fast as its own roots.
        """
        terms = [fmpz_poly(terms) for terms in self._first_terms(3 * self.polynomial.degree())]
        parts = []
        for factor, power in self.factors:
            divisor = factor**power
            others = fmpq_poly(self.polynomial // divisor)
            projector = others * others.xgcd(fmpq_poly(divisor))[1]
            # Multiplying by a reversed polynomial applies it at every offset of a sequence.
            reverse = fmpz_poly(projector.numer().coeffs()[::-1])
            offsets = range(projector.degree(), projector.degree() + 2 * divisor.degree())
            products = (sequence * reverse for sequence in terms)
            numerators = [[int(product[k]) for k in offsets] for product in products]
            parts.append(_Part(divisor, numerators, int(projector.denom())))
        return parts


def _residues(polynomial: fmpz_poly, terms: Terms, step: int, modulus: int) -> list[int]:
    ring = fmpz_mod_poly_ctx(modulus)
    divisor = ring(polynomial)
    power: Any
    if modulus.bit_length() < 64:  # in machine words
        power = nmod_poly([0, 1], modulus).pow_mod(step, nmod_poly(polynomial, modulus))
    elif polynomial.degree() * modulus.bit_length() * step.bit_length() <= _BITS_WORTH_A_WORKER:
        power = ring.gen().pow_mod(step, divisor)
    else:  # a byte of the exponent at a time, so that the work can be followed and stopped
        power, digits = ring.one(), step.to_bytes(step.bit_length() // 8 + 1)
        for done, digit in enumerate(digits):
            announce(f"{done / len(digits):.1%} of the way to the step")
            power = power.pow_mod(256, divisor).left_shift(digit) % divisor
    remainder = integers(power)
    return [sum(map(mul, remainder, sequence)) % modulus for sequence in terms]


def _exact_terms(parts: list[_Part], step: int) -> list[int]:
    denominator = lcm(*(part.denominator for part in parts))
    totals = fmpz_mat(1, len(parts[0].numerators))
    for part in parts:
        power = _unreduced_power_of_x(step, part.divisor)
        row = _rows([power], len(part.numerators[0]))
        totals += row * fmpz_mat(part.numerators).transpose() * (denominator // part.denominator)
    return [int(total // denominator) for total in totals.entries()]


def _unreduced_power_of_x(exponent: int, divisor: fmpz_poly) -> fmpz_poly:
    """Square and multiply. The last and largest remainder is not taken: more terms cost less."""
    reduced, power = _reducer(divisor), fmpz_poly(1)
    for bit in f"{exponent:b}":
        power = (reduced(power) ** 2).left_shift(int(bit))
    return power


def _reducer(divisor: fmpz_poly) -> Callable[[fmpz_poly], fmpz_poly]:
    """FLINT's division pads the divisor's small coefficients to the size of our huge ones. At a
    low degree, it is five times quicker to multiply by a table of the remainders of x^k."""
    degree = divisor.degree()

    @cache
    def table() -> fmpz_mat:
        remainders = [fmpz_poly(1)]
        while len(remainders) < 2 * degree:
            remainders.append(remainders[-1].left_shift(1) % divisor)
        return _rows(remainders, degree)

    def reduced(power: fmpz_poly) -> fmpz_poly:
        if degree > _LARGEST_DEGREE_TABULATED or power.height_bits() < _FEWEST_BITS_TABULATED:
            return power % divisor
        return fmpz_poly((_rows([power], 2 * degree) * table()).entries())

    return reduced


def _rows(polynomials: list[fmpz_poly], width: int) -> fmpz_mat:
    return fmpz_mat([[polynomial[k] for k in range(width)] for polynomial in polynomials])
