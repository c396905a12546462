"""Raise the rule graph's adjacency matrix to a power, by repeated squaring on FLINT."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from flint import fmpz_mat, fmpz_mod_ctx, fmpz_mod_mat, nmod_mat

from csp_aoc.polymer.rule_graph import adjacency, build
from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_WORK = 10**11
"""In multiplications of entries, times their bits."""
MOST_BITS = 10**9


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    pairs = max(len(polymer.first_steps()), 1)
    if modulus:
        return pairs**3 * step.bit_length() * (modulus.bit_length() + 64) <= 200 * MOST_WORK
    return pairs**3 * step <= MOST_WORK and pairs**2 * step <= MOST_BITS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    graph, first = build(polymer), polymer.template_pairs()
    pairs = list(graph)
    rows = [_matrix([[first[pair] for pair in pairs]], modulus)] * len(steps)
    square = _matrix(adjacency(graph, pairs), modulus)
    # One squaring at a time, because FLINT's own power is deaf to Ctrl-C and overflows at 10**30.
    for bit in range(steps[-1].bit_length() if pairs else 0):
        square = square * square if bit else square
        rows = [row * square if step >> bit & 1 else row for row, step in zip(rows, steps)]
    for row in rows:
        letters = Counter(polymer.template[0])  # every other letter ends a pair
        for pair, n in zip(pairs, row.entries()):
            letters[pair[1]] += int(n)
        yield letters


def _matrix(rows: list[list[int]], modulus: int | None) -> Any:
    exact = fmpz_mat(rows)
    if modulus is None:
        return exact
    modulus = max(modulus, 2)  # FLINT aborts on 1, and any count is right modulo 1
    return (
        nmod_mat(exact, modulus) if modulus < 2**63 else fmpz_mod_mat(exact, fmpz_mod_ctx(modulus))
    )
