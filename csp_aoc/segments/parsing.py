"""The one parser of day 8 files."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, repeat

from csp_aoc.base.errors import InputError
from csp_aoc.base.stretches import batches
from csp_aoc.base.text import NumberedLine, described, is_filler
from csp_aoc.segments import block_masks
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Displays, Line

MOST_OUTPUTS = 500
MOST_LINES_HELD = 1_000_000
_LINES_IN_A_BLOCK = 256


def parse(lines: Iterator[NumberedLine], font: Font) -> Displays:
    entries = stream(lines, font)
    held = tuple(islice(entries, MOST_LINES_HELD))
    for extra in entries:
        raise InputError(
            f"only solve, given a file, takes more than {MOST_LINES_HELD:,} lines", extra.number
        )
    return Displays(font, held)


def stream(lines: Iterator[NumberedLine], font: Font) -> Iterator[Line]:
    """The entries of a file, in constant memory."""
    return chain.from_iterable(_Parser(font, lines).blocks())


def format(puzzle: Displays) -> str:
    return "".join(line.tidy() + "\n" for line in puzzle.lines)


class _Parser:
    def __init__(self, font: Font, lines: Iterator[NumberedLine]) -> None:
        self._segments, self._lines = font.segments, (line for line in lines if line[1])
        self._bit_of = dict(zip(font.segments + font.segments.upper(), font.bits * 2))
        self._fits_a_byte = len(font.segments) <= block_masks.MOST_SEGMENTS
        self._mask_of = lru_cache(1 << 14)(self._mask)
        self._first: Line | None = None

    def blocks(self) -> Iterator[Iterator[Line]]:
        yield islice(self._one_by_one(self._lines), 1)  # it says how many outputs a line has
        for block in batches(self._lines, _LINES_IN_A_BLOCK):
            yield self._all_at_once(block) or self._one_by_one(iter(block))

    def _all_at_once(self, block: list[NumberedLine]) -> Iterator[Line] | None:
        """Faster than `_one_by_one`, to which it leaves any irregular block."""
        numbers, texts = zip(*block)
        content = "\n".join([*texts, ""]).encode(errors="replace")
        if not (self._first and self._fits_a_byte):
            return None
        masks = block_masks.masks_of(content, self._segments) or b""
        sides = masks.split(block_masks.END_OF_A_SIDE)
        patterns, outputs = sides[::2], sides[1::2]
        if set(map(len, outputs)) != {len(self._first.outputs)}:
            return None
        return map(Line._make, zip(numbers, texts, patterns, outputs))

    def _one_by_one(self, block: Iterator[NumberedLine]) -> Iterator[Line]:
        for number, text in block:
            if not is_filler(text):
                line = self._entry(number, text, chain(block, self._lines))
                self._first = self._first or line
                _check_outputs(line, self._first)
                yield line

    def _entry(self, number: int, text: str, rest: Iterator[NumberedLine]) -> Line:
        left, bar, right = text.partition("|")
        patterns, end = self._masks(number, left, 1), len(text.rstrip()) + 1
        if not bar:
            raise InputError("expected PATTERNS | OUTPUTS, but there is no |", number, end)
        if outputs := self._masks(number, right, len(left) + 2):
            return Line(number, text, patterns, outputs)
        below, wrapped = next((line for line in rest if not is_filler(line[1])), (0, "|"))
        if "|" in wrapped:
            raise InputError("no outputs follow the |: is the line cut short?", number, end)
        return Line(number, f"{text} {wrapped}", patterns, self._masks(below, wrapped, 1))

    def _masks(self, number: int, text: str, first_column: int) -> Sequence[Mask]:
        masks = tuple(map(self._mask_of, text.split()))
        if not all(masks):
            word = next(islice(re.finditer(r"\S+", text), masks.index(0), None))
            at, cause = self._fault_in(word[0])
            raise InputError(cause, number, first_column + word.start() + at)
        return bytes(masks) if self._fits_a_byte else masks

    def _mask(self, word: str) -> Mask:
        """Or 0, if it is no pattern. A repeated letter carries, and so loses a bit."""
        mask = sum(map(self._bit_of.get, word, repeat(0)))
        return mask if mask.bit_count() == len(word) else 0

    def _fault_in(self, word: str) -> tuple[int, str]:
        at = next(at for at in range(len(word)) if not self._mask(word[: at + 1]))
        letter = word[at]
        if letter in self._bit_of:
            return at, f"the wire {letter!r} is repeated in a pattern"
        if letter == "|":
            return at, "a line has only one |"
        hint = " (for another font, use --font)" if letter.isascii() and letter.isalpha() else ""
        return at, f"{described(letter)} is not one of the wires {self._segments}{hint}"


def _check_outputs(line: Line, first: Line) -> None:
    found, expected = len(line.outputs), len(first.outputs)
    if found > MOST_OUTPUTS:
        raise InputError(f"{found:,} outputs are past the limit of {MOST_OUTPUTS}", line.number)
    if found != expected:
        raise InputError(
            f"the number of outputs is {found} here but {expected} on line {first.number}: "
            "is a line cut short?",
            line.number,
            len(line.text.rstrip()) + 1,
        )
