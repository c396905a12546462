"""Each letter's count as a generating function and, where the roots allow, as a formula in n."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpz_poly

from csp_aoc.polymer.algebra.notation import sum_of
from csp_aoc.polymer.algebra.roots import integers


class Formula(NamedTuple):
    """The count at step n is the coefficient of x^n in numerator / denominator, in lowest terms."""

    numerator: tuple[int, ...]
    denominator: tuple[int, ...]
    """Both from x^0 up."""
    closed_form: str | None
    """As SymPy reads it. None unless every factor of the denominator has degree 1 or 2."""
    from_step: int | None
    """The first from which the closed form holds."""


def formula(polynomial: fmpz_poly, terms: Sequence[int]) -> Formula:
    """From a polynomial that the counts satisfy, and as many of them as its degree."""
    below = fmpz_poly(polynomial.coeffs()[::-1])
    above = (below * fmpz_poly(list(terms))).truncate(polynomial.degree())
    common = above.gcd(below)
    common *= common[0]  # which is 1 or -1, so that the denominator begins with 1
    above, below = above // common, below // common
    factors = fmpz_poly(below.coeffs()[::-1]).factor()[1]
    if any(factor.degree() > 2 for factor, _ in factors):
        return Formula(integers(above), integers(below), None, None)
    start = max(above.degree() - below.degree() + 1, 0)
    factors.sort(key=lambda own: (own[0].degree(), own[0].coeffs()))
    return Formula(integers(above), integers(below), _closed_form(factors, terms, start), start)


def _closed_form(factors: list[tuple[fmpz_poly, int]], terms: Sequence[int], start: int) -> str:
    """Solve for the weight of each n^j * root^n, over the rationals."""
    basis = [(factor, j) for factor, power in factors for j in reversed(range(power))]
    steps = range(start, start + sum(factor.degree() for factor, _ in basis))
    columns = [
        [n**j * parts[k] for n, parts in zip(steps, islice(_powers(factor), start, None))]
        for factor, j in basis
        for k in range(factor.degree())
    ]
    solution = fmpq_mat(columns).transpose().solve(fmpq_mat([[terms[n]] for n in steps]))
    weights, summands = iter(solution.entries()), list[tuple[fmpq, str]]()
    for factor, j in basis:
        power_of_n = ["", "n", f"n**{j}"][min(j, 2)]
        if factor.degree() == 1:
            root = -int(factor[0])
            power = "" if root == 1 else f"{root}**n" if root > 0 else f"({root})**n"
            summands.append((next(weights), _product(power_of_n, power)))
            continue
        (c, b, _), u, v = integers(factor), next(weights), next(weights)
        surd, square = f"sqrt({b * b - 4 * c})", b * b - 4 * c
        for sign in (1, -1) if u or v else ():
            weight = sum_of([(u / 2, ""), (sign * v / (2 * square), surd)])
            conjugate = sum_of([(fmpq(-b, 2), ""), (fmpq(sign, 2), surd)])
            summands.append((fmpq(1), _product(f"({weight})", power_of_n, f"({conjugate})**n")))
    return sum_of(summands)


def _powers(factor: fmpz_poly) -> Iterator[tuple[fmpq, fmpq]]:
    """Its root to the power 0, 1, 2, ..., each as the A and B of A + B * sqrt(discriminant)."""
    c, b = integers(factor)[:2]
    real, surd = (fmpq(-c), fmpq(0)) if factor.degree() == 1 else (fmpq(-b, 2), fmpq(1, 2))
    power = fmpq(1), fmpq(0)
    while True:
        yield power
        one, other = power
        power = one * real + other * surd * (b * b - 4 * c), one * surd + other * real


def _product(*factors: str) -> str:
    return "*".join(filter(None, factors))
