"""The roots that matter: the growth rate, exactly, and the size of the others."""

import copyreg
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import exp, prod
from threading import RLock
from typing import Any, cast

from flint import acb, arb, arb_poly, ctx, fmpq, fmpq_poly, fmpz_poly

_GRAEFFE_SQUARINGS = 24
_precision_lock = RLock()

# FLINT's polynomials cannot be pickled by themselves, and results hold some.
copyreg.pickle(fmpz_poly, lambda polynomial: (fmpz_poly, (list(integers(polynomial)),)))


def integers(polynomial: Any) -> tuple[int, ...]:
    """The coefficients, from x^0 up."""
    return tuple(map(int, polynomial.coeffs()))


@contextmanager
def precision(bits: int) -> Iterator[None]:
    """FLINT has one precision for the whole process, so threads take turns at ball arithmetic."""
    with _precision_lock, ctx.workprec(bits):
        yield


class Rate:
    """The largest real root of some irreducible polynomials, given that no root is larger in size.

    Numbers made from it are polynomials reduced modulo `polynomial`. They are equal only if their
    coefficients are, and ball arithmetic orders the rest.
    """

    def __init__(self, factors: Sequence[fmpz_poly]) -> None:
        if fmpz_poly([-2, 1]) in factors:  # no polymer can do more than double
            self.polynomial, self._bounds = fmpz_poly([-2, 1]), (fmpq(2), fmpq(2))
            return
        low, high = _isolate_largest_root(fmpq_poly(prod(factors, start=fmpz_poly(1))))
        self.polynomial = next(factor for factor in factors if factor(low) < 0)
        is_whole = self.polynomial.degree() == 1
        self._bounds = (fmpq(-self.polynomial[0]),) * 2 if is_whole else (low, high)

    def _ball(self, bits: int) -> arb:
        low, high = self._bounds
        while (high - low) * 2**bits > 1:
            middle = (low + high) / 2
            low, high = (middle, high) if self.polynomial(middle) < 0 else (low, middle)
        self._bounds = low, high
        return arb(low).union(arb(high))

    def quotient(self, part: fmpz_poly, whole: fmpz_poly) -> float:
        """Of two numbers that are not 0, to the last bit or so."""
        bits = 96
        while True:
            with precision(2 * bits):
                rate = self._ball(bits)
                value = arb_poly(part)(rate) / arb_poly(whole)(rate)
                if value.rel_accuracy_bits() >= 60:
                    return float(value)
            bits *= 2

    def __float__(self) -> float:
        return self.quotient(fmpz_poly([0, 1]), fmpz_poly(1))

    def conjugates_radius(self) -> float:
        """The size of the largest other root of the rate's polynomial."""
        bits = _working_bits(self.polynomial)
        with precision(bits):
            others, _ = divmod(arb_poly(self.polynomial), arb_poly([-self._ball(bits).mid(), 1]))
            return _graeffe(others)


def _isolate_largest_root(polynomial: fmpq_poly) -> tuple[fmpq, fmpq]:
    """By halving, until it is the only root above the lower bound."""
    low, high = fmpq(0), fmpq(4)
    while True:
        middle = (low + high) / 2
        changes = _changes_of_sign(polynomial(fmpq_poly([middle, 1])))
        if changes == 1:
            return middle, high
        low, high = (middle, high) if changes else (low, middle)


def _changes_of_sign(polynomial: fmpq_poly) -> int:
    """By Descartes' rule, one change means exactly one positive root.

    As no root lies to the right of the rate, p(x + t) has none just when t is at or above it.
    """
    signs = [coefficient > 0 for coefficient in polynomial.coeffs() if coefficient]
    return sum(one != other for one, other in pairwise(signs))


@lru_cache(4096)
def roots_of(irreducible: tuple[int, ...], bits: int) -> list[acb]:
    """Balls that each hold one root. A real root's has an imaginary part of exactly 0."""
    with precision(bits):
        found = cast("list[tuple[acb, int]]", fmpz_poly(list(irreducible)).complex_roots())
    return [root for root, _ in found]


def radius(irreducible: fmpz_poly) -> float:
    """The size of the largest root, to about six digits."""
    return _radius(integers(irreducible))


@lru_cache(4096)
def _radius(coefficients: tuple[int, ...]) -> float:
    irreducible = fmpz_poly(list(coefficients))
    if irreducible.degree() == 1:
        return float(abs(irreducible[0]))
    if irreducible.is_cyclotomic():
        return 1.0
    with precision(_working_bits(irreducible)):
        return _graeffe(arb_poly(irreducible))


def _working_bits(polynomial: fmpz_poly) -> int:
    return int(polynomial.height_bits()) + 128


def _graeffe(monic: arb_poly) -> float:
    """Square all roots again and again, until the coefficients show only the largest.

    At a high degree, to find all the roots would take many seconds.
    """
    coefficients = monic.coeffs()
    for _ in range(_GRAEFFE_SQUARINGS):
        even, odd = arb_poly(coefficients[::2]), arb_poly(coefficients[1::2])
        coefficients = [c.mid() for c in (even * even - (odd * odd).left_shift(1)).coeffs()]
    # The k-th coefficient below the leading one is at most about the largest root to the k.
    below_the_leading = enumerate(reversed(coefficients[:-1]), 1)
    logs = [float(abs(c).log()) / k for k, c in below_the_leading if not c.is_zero()]
    return exp(max(logs) / 2**_GRAEFFE_SQUARINGS) if logs else 0.0
