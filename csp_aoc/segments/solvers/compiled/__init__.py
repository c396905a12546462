"""The far end of specialisation: one font, one way to write a line, machine code on all cores.

kernel.py reads plain lines, and `sifter` sets it to work on a whole file. `read` serves lines that
are already parsed, by writing them out again in the plain form, which takes far longer.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.base.stretches import batches
from csp_aoc.segments.bulk import Sifted, Sifter
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome, unlabelled
from csp_aoc.segments.solvers.compiled.kernel import (
    EASY,
    FONT,
    NOT_PLAIN,
    PLACES,
    read_lines,
    sift,
    workspace,
)

_LINES_AT_ONCE = 1024


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    if font != FONT:
        raise NotApplicableError("it takes only the font digits")
    for batch in batches(lines, _LINES_AT_ONCE):
        forms = list(map(_plain_forms, batch))
        results = iter(_read_text("".join(map("".join, forms)).encode()))
        for line, parts in zip(batch, forms):
            readings = list(islice(results, len(parts)))
            if NOT_PLAIN in readings:
                yield unlabelled(font, line.evidence)
            else:
                yield "".join([f"{r % EASY:0{PLACES}}" for r in readings])[: len(line.outputs)]


def sifter(font: Font) -> Sifter:
    def make(size: int) -> tuple[bytearray, Callable[[int, bool], Sifted]]:
        """`size` must be so small that the readings of a buffer sum to less than EASY."""
        content, text, readings, starts = workspace(size)

        def sifted(size: int, is_trusted: bool) -> Sifted:
            total, kept, taken, is_trusted = sift(text, size, readings, starts, is_trusted)
            return Sifted(total // EASY, total % EASY, bytes(content[:kept]), taken, is_trusted)

        return content, sifted

    return make


def _plain_forms(line: Line) -> list[str]:
    """A plain line for every four outputs. The last is filled up with repeats."""
    left = " ".join(map(FONT.spell, line.evidence))
    words = list(map(FONT.spell, line.outputs))
    words += words[:1] * (-len(words) % PLACES)
    return [
        f"{left} | {' '.join(words[at : at + PLACES])}\n" for at in range(0, len(words), PLACES)
    ]


def _read_text(plain: bytes) -> list[int]:
    content, text, readings, starts = workspace(len(plain))
    content[: len(plain)] = plain
    results: list[int] = readings[: read_lines(text, len(plain), readings, starts)].tolist()
    return results
