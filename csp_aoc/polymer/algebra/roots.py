"""The roots that matter: the growth rate, exactly, and the size of the others."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, prod
from typing import Any

from flint import arb, arb_poly, ctx, fmpq, fmpq_poly, fmpz_poly

_GRAEFFE_SQUARINGS = 24


class Rate:
    """The largest real root of some irreducible polynomials, given that no root is larger in size.

    Numbers made from it are polynomials reduced modulo `polynomial`. They are equal only if their
    coefficients are, and interval arithmetic orders the rest.
    """

    def __init__(self, factors: Sequence[fmpz_poly]) -> None:
        whole = fmpq_poly(prod(factors, start=fmpz_poly(1)))
        self._low, self._high = fmpq(0), fmpq(4)
        # By Descartes' rule, one change of sign in p(x + t) means exactly one root above t. With
        # no root to the right of the rate, there is no change just when t is at or above it.
        changes = 0
        while changes != 1:
            middle = (self._low + self._high) / 2
            signs = [c > 0 for c in whole(fmpq_poly([middle, 1])).coeffs() if c]
            changes = sum(one != other for one, other in pairwise(signs))
            self._low, self._high = (middle, self._high) if changes else (self._low, middle)
        self.polynomial = next(factor for factor in factors if factor(self._low) < 0)
        if self.polynomial.degree() == 1:
            self._low = self._high = fmpq(-self.polynomial[0])

    def ball(self, bits: int) -> arb:
        while (self._high - self._low) * 2**bits > 1:
            middle = (self._low + self._high) / 2
            is_below = self.polynomial(middle) < 0
            self._low, self._high = (middle, self._high) if is_below else (self._low, middle)
        return arb(self._low).union(arb(self._high))

    def value_of(self, number: fmpz_poly) -> arb:
        """To 60 bits at least, so the sign is certain."""
        bits = 96
        while True:
            with ctx.workprec(2 * bits):
                value: arb = arb_poly(number)(self.ball(bits))
            if value.rel_accuracy_bits() >= 60:
                return value
            bits *= 2

    def __float__(self) -> float:
        return float(self.value_of(fmpz_poly([0, 1])))

    def conjugates_radius(self) -> float:
        """The size of the largest other root of the rate's polynomial."""
        bits = _working_bits(self.polynomial)
        with ctx.workprec(bits):
            quotient, _ = divmod(arb_poly(self.polynomial), arb_poly([-self.ball(bits).mid(), 1]))
            return _graeffe(quotient)


def radius(irreducible: fmpz_poly) -> float:
    """The size of the largest root, to about six digits."""
    if irreducible.degree() == 1:
        return float(abs(irreducible[0]))
    if irreducible.is_cyclotomic():
        return 1.0
    with ctx.workprec(_working_bits(irreducible)):
        return _graeffe(arb_poly(irreducible))


def _working_bits(polynomial: fmpz_poly) -> int:
    return int(polynomial.height_bits()) + 128


def _graeffe(monic: arb_poly) -> float:
    """Square all roots again and again, until the coefficients show only the largest."""
    coefficients = monic.coeffs()
    for _ in range(_GRAEFFE_SQUARINGS):
        even, odd = arb_poly(coefficients[::2]), arb_poly(coefficients[1::2])
        coefficients = [c.mid() for c in (even * even - (odd * odd).left_shift(1)).coeffs()]
    below_the_leading = enumerate(reversed(coefficients[:-1]), 1)
    logs = [float(abs(c).log()) / k for k, c in below_the_leading if not c.is_zero()]
    return exp(max(logs) / 2**_GRAEFFE_SQUARINGS) if logs else 0.0


def written(polynomial: fmpz_poly | fmpq_poly, variable: str = "x") -> str:
    """A polynomial as people write it.

    >>> written(fmpz_poly([-1, -1, 1])), written(fmpq_poly([4, -3], 2), "r")
    ('x^2 - x - 1', '-3/2*r + 2')
    """
    text = ""
    coefficients: list[Any] = polynomial.coeffs()
    for power, coefficient in reversed(list(enumerate(coefficients))):
        if coefficient:
            size = [str(abs(coefficient))] if abs(coefficient) != 1 or not power else []
            letter = [] if not power else [variable if power == 1 else f"{variable}^{power}"]
            sign = (
                ("-" if coefficient < 0 else "")
                if not text
                else " - "
                if coefficient < 0
                else " + "
            )
            text += sign + "*".join(size + letter)
    return text or "0"
