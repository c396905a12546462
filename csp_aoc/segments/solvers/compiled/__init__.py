"""The far end of specialisation: one font, one way to write a line, machine code on all cores.

kernel.py reads plain lines, and bulk.py runs it over a file. Here it serves lines that are already
parsed, by writing them out again in the plain form, which takes far longer than reading them.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line, Outcome, unlabelled
from csp_aoc.segments.solvers.compiled.kernel import (
    EASY,
    FONT,
    NOT_PLAIN,
    PLACES,
    read_lines,
    workspace,
)

_LINES_AT_ONCE = 1024
_spell = cache(FONT.spell)


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    if font != FONT:
        raise NotApplicableError("it takes only the font digits")
    lines = iter(lines)
    while batch := list(islice(lines, _LINES_AT_ONCE)):
        forms = list(map(_plain_forms, batch))
        results = iter(_read_text("".join(map("".join, forms)).encode()))
        for line, parts in zip(batch, forms):
            readings = list(islice(results, len(parts)))
            if NOT_PLAIN in readings:
                yield unlabelled(font, line.evidence)
            else:
                yield "".join([f"{r % EASY:0{PLACES}}" for r in readings])[: len(line.outputs)]


def _plain_forms(line: Line) -> list[str]:
    """A plain line for every four outputs. The last is filled up with repeats."""
    left = " ".join(map(_spell, line.evidence))
    words = list(map(_spell, line.outputs))
    words += words[:1] * (-len(words) % PLACES)
    return [
        f"{left} | {' '.join(words[at : at + PLACES])}\n" for at in range(0, len(words), PLACES)
    ]


def _read_text(plain: bytes) -> list[int]:
    content, text, readings, starts = workspace(len(plain))
    content[: len(plain)] = plain
    results: list[int] = readings[: read_lines(text, len(plain), readings, starts)].tolist()
    return results
