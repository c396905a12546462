"""The least linear recurrence that some counts satisfy: guessed quickly, then proved.

Berlekamp-Massey modulo a prime finds a polynomial whose degree is at most that of the true least
one. If the polynomial also holds in exact integers, it is a multiple of the true one, and so equal.
This takes milliseconds where the minimal polynomial of the matrix takes a minute.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from operator import mul
from random import Random

from flint import fmpz_mod_poly_ctx, fmpz_poly

from csp_aoc.base.errors import LimitError
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix, Vector

_PRIMES = (2**127 - 1, 2**255 - 19, *(2**n - 1 for n in (521, 1279, 2203, 4423, 9689)))
_polynomials_modulo = cache(fmpz_mod_poly_ctx)  # to make one is to test the prime


def least_polynomial(terms: Sequence[int], holds: Callable[[list[int]], bool]) -> fmpz_poly:
    """`terms` are at least twice as many as the order. `holds` checks coefficients exactly."""
    for prime in _PRIMES:
        guess = _polynomials_modulo(prime).minpoly([term % prime for term in terms])
        coefficients = [(int(c) + prime // 2) % prime - prime // 2 for c in guess.coeffs()]
        # Coefficients that fill the prime's whole range have surely wrapped around.
        if max(map(abs, coefficients)) < prime >> 8 and holds(coefficients):
            return fmpz_poly(coefficients)
    raise LimitError("the coefficients of the recurrence are past the limit of 9,000 bits")


def of_sequence(terms: Sequence[int]) -> fmpz_poly:
    """For a sequence that satisfies some recurrence of at most half as many terms as are given."""

    def holds(coefficients: list[int]) -> bool:
        residuals = fmpz_poly(list(terms)) * fmpz_poly(coefficients[::-1])
        return not any(residuals.coeffs()[len(coefficients) - 1 : len(terms)])

    return least_polynomial(terms, holds)


def of_letters(matrix: PairMatrix) -> fmpz_poly:
    """The least polynomial that every letter's count satisfies, from step 0."""
    random = Random(0)
    weight = {letter: random.getrandbits(60) for letter in matrix.letters}

    def holds(coefficients: list[int]) -> bool:
        *_, residual = horner(matrix, coefficients)
        # What no letter sees for as many steps as there are pairs, or until it repeats, none will.
        seen = set[tuple[int, ...]]()
        while len(seen) < len(matrix.pairs) and tuple(residual) not in seen:
            if any(matrix.by_letter(residual)):
                return False
            seen.add(tuple(residual))
            residual = matrix.step(residual)
        return True

    return least_polynomial(_mixture(matrix, [weight[pair[0]] for pair in matrix.pairs]), holds)


def of_pairs(matrix: PairMatrix, stride: int) -> fmpz_poly:
    """The least polynomial that every pair's count satisfies at steps 0, stride, 2 * stride, ..."""
    random = Random(0)

    def holds(coefficients: list[int]) -> bool:
        *_, residual = horner(matrix, coefficients, stride)
        return not any(residual)

    weights = [random.getrandbits(60) for _ in matrix.pairs]
    return least_polynomial(_mixture(matrix, weights, stride), holds)


def horner(matrix: PairMatrix, coefficients: Sequence[int], stride: int = 1) -> Iterator[Vector]:
    """The partial results, by Horner's rule, of a polynomial in M^stride times the first counts."""
    starting = [(pair, count) for pair, count in enumerate(matrix.start) if count]
    partial = [0] * len(matrix.pairs)
    for coefficient in reversed(coefficients):
        for _ in range(stride):
            partial = matrix.step(partial)
        for pair, count in starting:
            partial[pair] += coefficient * count
        yield partial


def _mixture(matrix: PairMatrix, weights: Sequence[int], stride: int = 1) -> list[int]:
    """A weighted sum of the pair counts. With random weights it needs all that they need."""
    pairs = [pair for pair, count in enumerate(matrix.start) if count]
    counts = [matrix.start[pair] for pair in pairs]
    order = len(set(map(tuple, matrix.parents))) + 1  # at most the rank of M, plus one
    steps = islice(matrix.sums_below(weights), 0, 2 * order * stride, stride)
    return [sum(map(mul, counts, map(sums.__getitem__, pairs))) for sums in steps]
