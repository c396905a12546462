"""Checking a claim about a line. This is all the logic that the solvers share."""

from collections.abc import Iterable, Sequence
from itertools import compress

from csp_aoc.segments.font import Font, Mask, Wiring


def lit_by(font: Font, wiring: Wiring, patterns: Iterable[Mask]) -> list[Mask]:
    """The segments that each pattern lights."""
    return [sum(compress(wiring, row)) for row in map(font.row, patterns)]


def fits(font: Font, wiring: Wiring, patterns: Iterable[Mask]) -> bool:
    """The definition: does every pattern light a glyph?"""
    return all(map(font.name_of.__contains__, lit_by(font, wiring, patterns)))


def reading_under(font: Font, wiring: Wiring, outputs: Iterable[Mask]) -> str:
    return font.read(lit_by(font, wiring, outputs))


def columns(font: Font, masks: Sequence[Mask]) -> list[tuple[int, ...]]:
    """The columns of the table of masks by letters, in no letter's order.

    Patterns can show given glyphs, in order, exactly if both tables have the same columns: to
    pair each wire with a segment whose column is equal is to give a wiring. Lengths, frequencies
    and signatures can all look right when the columns do not.
    """
    return sorted(zip(*map(font.row, masks)))
