"""The domain cuts of the model in csp.py. Nothing here knows any one font.

A wire that is lit in two patterns of length 5 needs a segment that is lit in at least two glyphs of
length 5. The same goes for being dark, and for every length. A pattern then needs a glyph of its
own length, made of segments that its wires may still light.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import compress, repeat
from operator import or_

from csp_aoc.segments.font import Font, Mask


def cut_domains(font: Font, patterns: Sequence[Mask]) -> tuple[list[str], list[str]]:
    """The segments that each wire may light, and the glyphs that each pattern may show."""
    facts = _facts_about(font)
    lengths, rows = tuple(map(int.bit_count, patterns)), list(map(font.row, patterns))
    segments = list(map(facts.segments_for, repeat(lengths), zip(*rows)))
    within_reach = [reduce(or_, compress(segments, row)) for row in rows]
    return list(map(font.spell, segments)), list(map(facts.glyphs_for, lengths, within_reach))


class _FontFacts:
    def __init__(self, font: Font) -> None:
        lengths = [glyph.bit_count() for glyph in font.glyphs]
        columns = zip(*map(font.row, font.glyphs))
        profiles = {bit: _profile(lengths, column) for bit, column in zip(font.bits, columns)}

        @lru_cache(128)  # enough for the full lines of a small font, which are all alike
        def segments_for(lengths: tuple[int, ...], column: tuple[int, ...]) -> Mask:
            needed = _profile(lengths, column)
            return sum([segment for segment, profile in profiles.items() if needed <= profile])

        @lru_cache(128)
        def glyphs_for(length: int, segments: Mask) -> str:
            return font.read([g for g in font.glyphs_of_length(length) if not g & ~segments])

        self.segments_for, self.glyphs_for = segments_for, glyphs_for


_facts_about = lru_cache(8)(_FontFacts)


def _profile(lengths: Sequence[int], column: Sequence[int]) -> set[tuple[int, int, int]]:
    """It holds (5, 1, 2) if the column is lit (1) in at least 2 masks of length 5."""
    counts = Counter(zip(lengths, column))
    return {(length, lit, n + 1) for (length, lit), count in counts.items() for n in range(count)}
