"""Seeded puzzle files."""

from collections.abc import Iterator
from random import Random
from typing import Any

from csp_aoc.api.days import module_of, options_for
from csp_aoc.base.errors import UsageError


def generate(day: int, seed: int = 0, **options: Any) -> str:
    """The text of a puzzle file, by default shaped like a real one. A seed always gives the same.

    Day 8 takes `font`, `lines`, `glyphs` (how many each line shows) and `outputs`. Day 14 takes
    `alphabet` (a size, or the letters), `length` (of the template) and `rule_share` (0 to 1).

    >>> len(generate(8, seed=1, lines=3).splitlines())
    3
    """
    return "".join(generate_pieces(day, seed, **options))


def generate_pieces(day: int, seed: int, **options: Any) -> Iterator[str]:
    """The same text a piece at a time, so that a huge file need not be held."""
    own, given = module_of(day), options_for(day, **options)
    for name in given.keys() - own.OPTIONS_OF_GENERATE:
        raise UsageError(f"generate has no option {name}")
    pieces: Iterator[str] = own.generate(Random(seed), **given)
    return pieces
