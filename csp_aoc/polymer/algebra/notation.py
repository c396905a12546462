"""Sums and polynomials as people write them."""

from collections.abc import Iterable
from typing import Any

from flint import fmpq_poly, fmpz_poly


def sum_of(terms: Iterable[tuple[Any, str]]) -> str:
    """Each term is a rational number and what it multiplies, which may be nothing.

    >>> sum_of([(-1, "x"), (0, "y"), (2, "z"), (-1, "")])
    '-x + 2*z - 1'
    """
    text = ""
    for coefficient, factor in terms:
        if coefficient:
            size = "" if abs(coefficient) == 1 and factor else str(abs(coefficient))
            text += (" - " if coefficient < 0 else " + ") + "*".join(filter(None, (size, factor)))
    return "-" * text.startswith(" -") + text[3:] or "0"


def written(polynomial: fmpz_poly | fmpq_poly, variable: str = "x") -> str:
    """
    >>> written(fmpz_poly([-1, -1, 1])), written(fmpq_poly([4, -3], 2), "r")
    ('x^2 - x - 1', '-3/2*r + 2')
    """
    coefficients: list[Any] = polynomial.coeffs()
    powers = ["", variable, *(f"{variable}^{k}" for k in range(2, len(coefficients)))]
    return sum_of(reversed(list(zip(coefficients, powers))))
