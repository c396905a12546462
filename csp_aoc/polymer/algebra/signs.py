"""What the sign of a linear recurrent sequence does in the end.

Past its first terms, the sequence is a sum of a * C(n, j) * z^n over the roots z of its own least
polynomial. The *dominant* roots are those of the greatest size.

- With no root but 0, it is zero from some step on.
- If one positive real root dominates, its leading term outweighs all the others from a step that
  ball arithmetic bounds.
- If no dominant root is positive and real, it is positive and negative infinitely often (Bell and
  Gerhold, On the positivity set of a linear recurrence sequence).
- If a positive root only ties for dominance, the others may be it times roots of unity. On every
  d-th step they fall together, so each residue is a sequence to which all this applies again.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import comb, factorial, lcm, pi
from typing import NamedTuple

from flint import acb, acb_poly, arb, fmpz_poly

from csp_aoc.polymer.algebra.least_polynomial import of_sequence
from csp_aoc.polymer.algebra.roots import integers, precision, roots_of

LARGEST_DEGREE = 160
"""Of an irreducible factor. The roots of a larger one would take seconds."""
_LARGEST_ORDER_OF_UNITY = 360


class Trend(NamedTuple):
    signs: frozenset[int] = frozenset()
    """Those of -1, 0 and 1 that are proved to come again and again."""
    from_step: int | None = None
    """If there is a proof that, from here on, only the one sign comes."""
    period: int | None = None
    """If the signs differ because residues of the step modulo this do."""


class _Root(NamedTuple):
    value: acb
    multiplicity: int
    is_of_unity: bool


def trend(term: Callable[[int], int], order: int, last: int) -> Trend:
    """For a sequence with some recurrence of this order, whose terms can be had up to `last`."""
    if 2 * order > last + 1:
        return Trend()
    terms = [term(n) for n in range(2 * order)]
    polynomial = of_sequence(terms)
    delay = next(k for k, coefficient in enumerate(polynomial.coeffs()) if coefficient)
    if delay == polynomial.degree():
        return Trend(frozenset([0]), delay)
    factors = polynomial.right_shift(delay).factor()[1]
    if any(factor.degree() > LARGEST_DEGREE for factor, _ in factors):
        return Trend()

    bits = 64 * (2 + int(polynomial.height_bits() + polynomial.degree()) // 32)
    with precision(bits):
        roots = [
            _Root(root, power, bool(factor.is_cyclotomic()))
            for factor, power in factors
            for root in roots_of(integers(factor), bits)
        ]
        positive = [root for root in roots if root.value.imag.is_zero() and root.value.real > 0]
        if any(all(abs(root.value) > own.value.real for own in positive) for root in roots):
            return Trend(frozenset([-1, 1]))
        lead = max(positive, key=lambda root: root.value.real.mid())
        ties = [root for root in roots if root is not lead and not _is_outgrown(root, lead)]
        if not ties:
            return _settling(polynomial, terms, roots, lead, last)
        turns = [float(root.value.arg()) / (2 * pi) for root in ties]
    period = lcm(
        *(Fraction(t).limit_denominator(_LARGEST_ORDER_OF_UNITY).denominator for t in turns)
    )
    # The period is a guess, but to take the steps by residue is sound for any period.
    if period == 1 or any(abs(turn * period - round(turn * period)) > 1e-9 for turn in turns):
        return Trend()
    return _by_residue(term, polynomial.degree(), last, period)


def _is_outgrown(root: _Root, lead: _Root) -> bool:
    is_slower = root.is_of_unity and lead.is_of_unity and root.multiplicity < lead.multiplicity
    return is_slower or bool(abs(root.value) < lead.value.real)


def _by_residue(term: Callable[[int], int], order: int, last: int, period: int) -> Trend:
    if 2 * order * period > last:
        return Trend()

    def on(residue: int) -> Trend:
        return trend(lambda n: term(residue + n * period), order, (last - residue) // period)

    trends = list(map(on, range(period)))
    signs = frozenset[int]().union(*(own.signs for own in trends))
    if len(signs) > 1:
        return Trend(signs, period=period if all(len(own.signs) == 1 for own in trends) else None)
    starts = [own.from_step for own in trends if own.from_step is not None]
    return Trend(signs, period * max(starts) if len(starts) == period else None)


def _settling(
    polynomial: fmpz_poly, terms: list[int], roots: list[_Root], lead: _Root, last: int
) -> Trend:
    """The first power of two from which the leading term is more than all the others together."""
    order, top = polynomial.degree(), lead.multiplicity - 1
    # The sum of term(n) / x^(n + 1) is this over the polynomial.
    numerator = (polynomial * fmpz_poly(terms[:order][::-1])).right_shift(order)
    weights = {
        (at, j): weight
        for at, root in enumerate(roots)
        for j, weight in enumerate(_weights(numerator, polynomial, root))
    }
    leading = weights.pop((next(at for at, root in enumerate(roots) if root is lead), top)).real
    if not (leading > 0 or leading < 0):
        return Trend()
    signs = frozenset([1 if leading > 0 else -1])
    ratios = [
        arb(1) if root is lead or (root.is_of_unity and lead.is_of_unity)
        else abs(root.value) / lead.value.real
        for root in roots
    ]  # fmt: skip
    step = 1 << order.bit_length()
    while step <= last:
        # Beside the leading term, each of the others only shrinks from here on.
        shrinks = all(j <= top or ratios[at] * (step + 1 - top) < step + 1 - j for at, j in weights)
        others = (abs(a) * comb(step, j) * ratios[at] ** step for (at, j), a in weights.items())
        if shrinks and sum(others, arb(0)) < abs(leading) * comb(step, top):
            return Trend(signs, step)
        step *= 2
    return Trend(signs)


def _weights(numerator: fmpz_poly, polynomial: fmpz_poly, root: _Root) -> Iterator[acb]:
    """The a of each a * C(n, j) * z^n, from the residue at z of x^n * numerator / polynomial."""
    z, multiplicity, _ = root
    above = _taylor(numerator, z, multiplicity)
    below = _taylor(polynomial, z, 2 * multiplicity)[multiplicity:]
    series: list[acb] = []
    for k in range(multiplicity):
        known = sum((series[i] * below[k - i] for i in range(k)), acb(0))
        series.append((above[k] - known) / below[0])
    return (coefficient / z**j for j, coefficient in enumerate(reversed(series)))


def _taylor(polynomial: fmpz_poly, at: acb, length: int) -> list[acb]:
    coefficients = []
    for k in range(length):
        coefficients.append(acb_poly(polynomial)(at) / factorial(k))
        polynomial = polynomial.derivative()
    return coefficients
