"""Seeded day 8 files."""

from collections.abc import Iterable, Iterator
from random import Random

from csp_aoc.base.numerals import check_whole
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Displays
from csp_aoc.segments.parsing import MOST_OUTPUTS, parse

REAL_LINES, REAL_OUTPUTS = 200, 4
MOST_LINES = 100_000_000
_SPELLINGS_OF_A_GLYPH = 32


class Scrambler:
    """Writes lines in a font, with the letters of each pattern in random order."""

    def __init__(self, font: Font, random: Random) -> None:
        self._font, self._random = font, random
        # Shuffling every word would take most of the time, and a wiring shuffles these again.
        self._spellings = {
            name: [self._shuffled(font.spell(glyph)) for _ in range(_SPELLINGS_OF_A_GLYPH)]
            for name, glyph in font.glyph_of.items()
        }

    def _shuffled(self, letters: str) -> str:
        draw = self._random.random
        return "".join(sorted(letters, key=lambda _: draw()))

    def line(
        self, reading: Iterable[str], shown: str | None = None, wires: str | None = None
    ) -> str:
        """`wires` names the wire of each segment. By default all glyphs show, wired at random."""
        font, draw, spellings = self._font, self._random.random, self._spellings
        left, right = (
            " ".join([spellings[name][int(draw() * _SPELLINGS_OF_A_GLYPH)] for name in names])
            for names in (self._shuffled(font.names if shown is None else shown), reading)
        )
        wiring = bytes.maketrans(
            font.segments.encode(), (wires or self._shuffled(font.segments)).encode()
        )
        return f"{left} | {right}".encode().translate(wiring).decode()


def random_lines(
    font: Font,
    random: Random,
    lines: int = REAL_LINES,
    glyphs: int | None = None,
    outputs: int = REAL_OUTPUTS,
) -> Iterator[str]:
    """Lines that each show `glyphs` of the glyphs, with outputs among those."""
    count = len(font.names) if glyphs is None else glyphs
    check_whole("lines", lines, 1, MOST_LINES)
    check_whole("glyphs", count, 1, len(font.names))
    check_whole("outputs", outputs, 1, MOST_OUTPUTS)
    scrambler = Scrambler(font, random)

    def line() -> str:
        shown = "".join(random.sample(font.names, count)) if count < len(font.names) else font.names
        return scrambler.line(random.choices(shown, k=outputs), shown)

    return (line() for _ in range(lines))


def displays_of(font: Font, lines: Iterable[str]) -> Displays:
    return parse(enumerate(lines, 1), font)
