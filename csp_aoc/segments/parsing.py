"""The one parser of day 8 files."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from csp_aoc.errors import InputError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Displays, Line
from csp_aoc.text import NumberedLine, described, is_filler

MOST_OUTPUTS = 500
MOST_LINES_HELD = 1_000_000
_MOST_WORDS_REMEMBERED = 1 << 16


def parse(lines: Iterator[NumberedLine], font: Font) -> Displays:
    entries = stream(lines, font)
    held = tuple(islice(entries, MOST_LINES_HELD))
    for extra in entries:
        raise InputError(
            f"only solve, given a path, takes more than {MOST_LINES_HELD:,} lines", extra.number
        )
    return Displays(font, held)


def stream(lines: Iterator[NumberedLine], font: Font) -> Iterator[Line]:
    """The entries of a file, each as soon as it is read."""
    mask_of, new_line = _Masks(font).__getitem__, tuple.__new__
    first: Line | None = None
    width = -1
    for number, text in lines:
        left, _, right = text.partition("|")
        try:
            patterns = (*map(mask_of, left.split()),)
            outputs = (*map(mask_of, right.split()),)
        except KeyError:
            outputs = ()
        if len(outputs) == width:
            # Twice as fast as Line(...), and this runs once for each of millions of lines.
            yield new_line(Line, (number, text, patterns, outputs))
        elif not is_filler(text):
            line = _careful_entry(number, text, lines, font)
            first = first or line
            width = len(first.outputs)
            _check_outputs(line, first)
            yield line


class _Masks(dict[str, Mask]):
    """The mask of each word met so far. A word that is no pattern raises KeyError."""

    def __init__(self, font: Font) -> None:
        self._bit_of = _bit_of_letter(font).__getitem__

    def __missing__(self, word: str) -> Mask:
        mask = sum(map(self._bit_of, word))
        if mask.bit_count() != len(word):  # a repeated letter carries, and so loses a bit
            raise KeyError(word)
        if len(self) < _MOST_WORDS_REMEMBERED:
            self[word] = mask
        return mask


def _bit_of_letter(font: Font) -> dict[str, Mask]:
    return dict(zip(font.segments + font.segments.upper(), font.bits * 2))


def _careful_entry(number: int, text: str, rest: Iterable[NumberedLine], font: Font) -> Line:
    """An entry that is the first, or wrapped after its bar, or faulty."""
    left, bar, right = text.partition("|")
    patterns = _masks(number, left, 1, font)
    end = len(text.rstrip()) + 1
    if not bar:
        raise InputError("expected PATTERNS | OUTPUTS, but there is no |", number, end)
    if outputs := _masks(number, right, len(left) + 2, font):
        return Line(number, text, patterns, outputs)
    below, wrapped = next((line for line in rest if not is_filler(line[1])), (0, "|"))
    if "|" in wrapped:
        raise InputError("no outputs follow the |: is the line cut short?", number, end)
    return Line(number, f"{text} {wrapped}", patterns, _masks(below, wrapped, 1, font))


def _masks(number: int, text: str, first_column: int, font: Font) -> tuple[Mask, ...]:
    bit_of, masks = _bit_of_letter(font), []
    for word in re.finditer(r"\S+", text):
        mask = 0
        for column, letter in enumerate(word[0], first_column + word.start()):
            if letter not in bit_of:
                raise InputError(_why_no_wire(letter, font), number, column)
            if mask & bit_of[letter]:
                raise InputError(f"the wire {letter!r} is repeated in a pattern", number, column)
            mask |= bit_of[letter]
        masks.append(mask)
    return tuple(masks)


def _why_no_wire(letter: str, font: Font) -> str:
    if letter == "|":
        return "a line has only one |"
    hint = " (for another font, use --font)" if letter.isascii() and letter.isalpha() else ""
    return f"{described(letter)} is not one of the wires {font.segments}{hint}"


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
