"""A font: which segments each glyph lights."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import compress

from csp_aoc.base.brief import Brief

Mask = int
"""A set of segments, or of wires, with a bit for each letter of the font: "cf" is 0b0100100."""

Wiring = tuple[Mask, ...]
"""The segment that each wire lights, as a mask of one bit: (0b010, 0b001, 0b100) swaps a and b."""

Stroke = tuple[int, int, int, int]
"""Where a segment lies, from (x, y) to (x, y) on a grid of three by three points."""

DECIMAL_DIGITS = "0123456789"
MOST_GLYPHS = 256


@dataclass(frozen=True, repr=False)
class Font(Brief):
    name: str = field(compare=False)
    segments: str
    names: str
    glyphs: tuple[Mask, ...] = field(repr=False)
    strokes: tuple[Stroke, ...] | None = field(default=None, repr=False, compare=False)
    look_alikes: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The other names of a glyph's shape: {"5": "S"}."""

    @classmethod
    def merging(cls, name: str, segments: str, masks: Mapping[str, Mask]) -> "Font":
        """Glyphs of one shape are one glyph, which goes by the first of their names."""
        names_of: dict[Mask, str] = {}
        for glyph, mask in masks.items():
            names_of[mask] = names_of.get(mask, "") + glyph
        firsts = "".join(names[0] for names in names_of.values())
        others = {names[0]: names[1:] for names in names_of.values() if names[1:]}
        return cls(name, segments, firsts, tuple(names_of), look_alikes=others)

    @classmethod
    def of(
        cls,
        name: str,
        segments: str,
        glyphs: Mapping[str, str],
        strokes: tuple[Stroke, ...] | None = None,
    ) -> "Font":
        masks = tuple(sum(1 << segments.index(s) for s in lit) for lit in glyphs.values())
        return cls(name, segments, "".join(glyphs), masks, strokes)

    @property
    def is_decimal(self) -> bool:
        """Are readings numbers, so that the puzzle's two parts make sense?"""
        return sorted(self.names) == list(DECIMAL_DIGITS)

    @cached_property
    def bits(self) -> tuple[Mask, ...]:
        """Each segment on its own. Read as a wiring, this is the one that mixes nothing up."""
        return tuple(1 << index for index in range(len(self.segments)))

    @cached_property
    def bit_of(self) -> dict[str, Mask]:
        return dict(zip(self.segments, self.bits))

    @cached_property
    def name_of_shape(self) -> dict[frozenset[str], str]:
        return {frozenset(self.spell(glyph)): name for glyph, name in self.name_of.items()}

    @cached_property
    def name_of(self) -> dict[Mask, str]:
        return dict(zip(self.glyphs, self.names))

    @cached_property
    def glyph_of(self) -> dict[str, Mask]:
        return dict(zip(self.names, self.glyphs))

    @cached_property
    def _glyphs_by_length(self) -> dict[int, tuple[Mask, ...]]:
        lengths = {glyph.bit_count() for glyph in self.glyphs}
        return {n: tuple(g for g in self.glyphs if g.bit_count() == n) for n in lengths}

    def glyphs_of_length(self, length: int) -> tuple[Mask, ...]:
        return self._glyphs_by_length.get(length, ())

    def glyphs_as_long_as(self, pattern: Mask) -> tuple[Mask, ...]:
        return self._glyphs_by_length.get(pattern.bit_count(), ())

    @cached_property
    def overlapping(self) -> list[list[int]]:
        """Entry [i][n] has bit j if glyphs i and j share n segments. Row -1 is for all segments."""
        table = [[0] * (len(self.segments) + 1) for _ in range(len(self.glyphs) + 1)]
        for row, mask in zip(table, (*self.glyphs, sum(self.bits))):
            for at, glyph in enumerate(self.glyphs):
                row[(mask & glyph).bit_count()] |= 1 << at
        return table

    @property
    def row(self) -> Callable[[Mask], tuple[int, ...]]:
        """A mask as a row of the table of glyphs by segments: 0b011 is (1, 1, 0)."""
        return _row_maker(len(self.segments))

    @property
    def spell(self) -> Callable[[Mask], str]:
        """A mask in letters: 0b101 is "ac"."""
        return _speller(self.segments)

    def bits_of(self, mask: Mask) -> list[Mask]:
        return [bit for bit in self.bits if bit & mask]

    def spell_wiring(self, wiring: Wiring) -> str:
        return " ".join(f"{wire}:{self.spell(lit)}" for wire, lit in zip(self.segments, wiring))

    def read(self, glyphs: Iterable[Mask]) -> str:
        return "".join(map(self.name_of.__getitem__, glyphs))


@lru_cache(64)
def _speller(segments: str) -> Callable[[Mask], str]:
    row = _row_maker(len(segments))
    return lru_cache(1 << 14)(lambda mask: "".join(compress(segments, row(mask))))


@cache
def _row_maker(width: int) -> Callable[[Mask], tuple[int, ...]]:
    @lru_cache(maxsize=1 << 14)
    def row(mask: Mask) -> tuple[int, ...]:
        return tuple(mask >> index & 1 for index in range(width))

    return row
