"""Trade memory for time: tabulate what the whole font looks like under every wiring.

A line that shows every glyph is valid exactly if its set of patterns is in the table, so one
look-up both proves and decodes it. The table is built anew for each call, and thousands of lines
repay it. It has n! entries, so the idea ends at about 7 segments.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import permutations, repeat
from math import factorial
from operator import mul
from struct import unpack

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.block_masks import END_OF_A_SIDE, MOST_SEGMENTS, masks_of
from csp_aoc.segments.bulk import Sifted, Sifter
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome, totals, unlabelled

_EVERY_MASK = bytes(range(1 << MOST_SEGMENTS))
_PATTERNS, _OUTPUTS = 10, 4
_BYTES_AT_ONCE = 1 << 16
"""Larger temporaries come fresh from the operating system each time, which costs a fifth more."""

Table = dict[bytes, bytes]
"""From the key of a valid set of patterns to a `bytes.translate` table from patterns to glyphs."""

key_of = partial(_EVERY_MASK.translate, None)
"""A set of masks goes by the masks that it lacks: to find those is quicker than to sort."""


def tabulate(font: Font, glyph_codes: bytes) -> Table:
    if len(font.segments) > MOST_SEGMENTS:
        raise NotApplicableError(f"it takes fonts of up to {MOST_SEGMENTS} segments")
    views = set(_views(font))
    table = {key_of(view): bytes.maketrans(view, glyph_codes) for view in views}
    if len(table) < len(views):
        raise NotApplicableError("a symmetry of the font exchanges some of its glyphs")
    return table


def _views(font: Font) -> Iterator[bytes]:
    """Each glyph's pattern, under each wiring. One product moves a segment in all the glyphs."""
    columns = [int.from_bytes(column) for column in zip(*map(font.row, font.glyphs))]
    for wires in permutations(font.bits):
        yield sum(map(mul, columns, wires)).to_bytes(len(font.glyphs))


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    table = tabulate(font, glyph_codes=bytes(range(len(font.names))))
    effort.counts["wirings tabulated"] += factorial(len(font.segments))
    for line in lines:
        outputs = bytes(line.outputs)
        if decoder := table.get(key_of(bytes(line.patterns) + outputs)):
            yield outputs.translate(decoder).decode().translate(font.names)
        else:
            yield unlabelled(font, line.evidence)


def sifter(font: Font) -> Sifter:
    """For a whole file in a font of the ten digits: no object is made for a line, but its key."""
    table, width = tabulate(font, font.names.encode()), _PATTERNS + _OUTPUTS + 2

    def readings_of(block: bytes) -> bytes | None:
        """With spaces between, if every line is valid and of the puzzle's shape."""
        masks = masks_of(block, font.segments) or b"?"
        ends = END_OF_A_SIDE * block.count(b"\n")
        if len(masks) != width * len(ends) or ends != masks[_PATTERNS::width]:
            return None
        if ends != masks[width - 1 :: width]:
            return None
        lines = unpack(f"{width}s" * len(ends), masks)
        outputs = unpack(f"{_PATTERNS + 1}x{_OUTPUTS}sx" * len(ends), masks)
        decoders = list(map(table.get, map(_EVERY_MASK.translate, repeat(None), lines)))
        return b" ".join(map(bytes.translate, outputs, decoders)) if all(decoders) else None

    def make(size: int) -> tuple[bytearray, Callable[[int, bool], Sifted]]:
        buffer = bytearray(min(size, _BYTES_AT_ONCE))

        def sift(size: int, is_trusted: bool) -> Sifted:
            block = bytes(buffer[:size])
            if not (
                readings := readings_of(block.replace(b"\r\n", b"\n") if b"\r" in block else block)
            ):
                return Sifted(0, 0, block, 0, False)
            first = b"" if is_trusted else block[: block.index(b"\n") + 1]
            taken = readings.decode().split()[bool(first) :]
            return Sifted(*totals(taken), first, len(taken), True)

        return buffer, sift

    return make
