"""Seeded puzzle files."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any

from csp_aoc.api.loading import day_numbered
from csp_aoc.base.errors import UsageError

if TYPE_CHECKING:
    from csp_aoc.segments.fonts.built_in import FontChoice

OPTIONS = {8: ("lines", "glyphs", "outputs"), 14: ("alphabet", "length", "rule_share")}


def generate(day: int, seed: int = 0, *, font: FontChoice = "digits", **options: Any) -> str:
    """The text of a puzzle file, by default shaped like a real one. A seed always gives the same.

    Day 8 takes `lines`, `glyphs` (how many each line shows) and `outputs`. Day 14 takes
    `alphabet` (a size, or the letters), `length` (of the template) and `rule_share` (0 to 1).

    >>> len(generate(8, seed=1, lines=3).splitlines())
    3
    """
    return "".join(generate_pieces(day, seed, font=font, **options))


def generate_pieces(day: int, seed: int, *, font: FontChoice, **options: Any) -> Iterator[str]:
    """The same text a piece at a time, so that a huge file need not be held."""
    rules = day_numbered(day)
    options = {name: value for name, value in options.items() if value is not None}
    for name in options.keys() - OPTIONS[day]:
        raise UsageError(f"day {day} has no option {name}: it takes {', '.join(OPTIONS[day])}")
    if day == 14:
        from csp_aoc.polymer.cases.generate import random_polymer

        return iter([rules.format(random_polymer(Random(seed), **options))])
    from csp_aoc.segments.cases.generate import random_lines
    from csp_aoc.segments.fonts.built_in import find_font

    return (line + "\n" for line in random_lines(find_font(font), Random(seed), **options))
