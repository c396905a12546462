"""Reading plain lines of the puzzle's digits, 64 bytes at a time and with no branch on the data.

A plain line has ten patterns and four outputs, in lower case with single spaces. If it is valid,
the patterns fill exactly 58 bytes, so a few comparisons find where each wire's letter stands.
Adding that mask to the mask of all letters carries a bit to the end of each word that has the wire:

    text     cf bcdf acf
    letters  11.1111.111.     (lowest bit first)
    b        ...1........
    sum&ends .......1....     the wire's column: a bit for each word

How often a wire is lit, and whether it is in the word of length 4, names its segment. That is only
a guess. The proof is that, under the guess, each of the ten glyphs is some word. Those words need
all 58 bytes, so nothing else can hide among them.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.solvers.compiled.intrinsics import WINDOW, lowest_bit, popcount, where

Text = NDArray[np.uint8]
Integers = NDArray[np.int64]
Columns = tuple[int, int, int, int, int, int, int]
F = TypeVar("F", bound=Callable[..., Any])

FONT = built_in("digits")
GLYPHS = FONT.glyphs
KEYS = tuple(sum(bool(g & bit) for g in GLYPHS) + 8 * bool(GLYPHS[4] & bit) for bit in FONT.bits)

PLACES = 4
BAR, OUTPUTS = 59, 61
PADDING = 2 * WINDOW
"""How far past the end of a text we may read. Nothing there affects a result."""
NOT_PLAIN = -1
EASY = 1 << 32
LF, CR, SPACE, BAR_BYTE = b"\n\r |"
WHOLE = 0xFF

# A batch of lines is stored mask by mask, so that the compiler can take 8 lines in one instruction.
BATCH = 136
SPACES, LETTERS, ONES, TWOS, FOURS = range(0, 5 * BATCH, BATCH)
LEFT, RIGHT, LENGTH = range(0, 15 * BATCH, 5 * BATCH)


def _compiled(function: F) -> F:
    dispatcher = numba.njit(nogil=True, forceinline=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # no folder is writable, so compile in every process
        dispatcher.enable_caching()
    return cast(F, dispatcher)


@_compiled
def _store_masks(masks: Integers, slot: int, text: Text, at: int) -> None:
    """The letters a to g are the bytes 0x60 + 1 to 0x60 + 7, so three bits tell them apart."""
    spaces, letters = where(text, at, SPACE, WHOLE), where(text, at, 0x60, 0xF8)
    ones, twos, fours = where(text, at, 1, 1), where(text, at, 2, 2), where(text, at, 4, 4)
    masks[np.uint64(slot + SPACES)] = spaces
    masks[np.uint64(slot + LETTERS)] = letters
    masks[np.uint64(slot + ONES)] = ones
    masks[np.uint64(slot + TWOS)] = twos
    masks[np.uint64(slot + FOURS)] = fours


@_compiled
def _scan_line(masks: Integers, slot: int, text: Text, start: int) -> int:
    """Store the masks of one line, and return where the next one starts."""
    at = start
    while where(text, at, LF, WHOLE) == 0:
        at += WINDOW
    end: int = at + lowest_bit(where(text, at, LF, WHOLE))
    _store_masks(masks, LEFT + slot, text, start)
    _store_masks(masks, RIGHT + slot, text, start + OUTPUTS)
    length = end - start - OUTPUTS - (text[np.uint64(max(end - 1, 0))] == CR)
    has_room = (length > 0) & (length < WINDOW - 2) & (text[np.uint64(start + BAR)] == BAR_BYTE)
    masks[np.uint64(LENGTH + slot)] = length * has_room
    return end + 1


@_compiled
def _columns(masks: Integers, slot: int, region: int, ends: int) -> Columns:
    words, letters = region & ~ends, region & masks[slot + LETTERS]
    ones, twos, fours = masks[slot + ONES], masks[slot + TWOS], masks[slot + FOURS]
    return (
        (words + (letters & ones & ~twos & ~fours)) & ends,
        (words + (letters & ~ones & twos & ~fours)) & ends,
        (words + (letters & ones & twos & ~fours)) & ends,
        (words + (letters & ~ones & ~twos & fours)) & ends,
        (words + (letters & ones & ~twos & fours)) & ends,
        (words + (letters & ~ones & twos & fours)) & ends,
        (words + (letters & ones & twos & fours)) & ends,
    )


@_compiled
def _column_of(segment: int, wires: Columns, patterns: Columns, four: int) -> int:
    """The column of a wire that looks like this segment. No wire looks like two."""
    column = 0
    for wire in range(7):
        key = popcount(patterns[wire]) + (8 if patterns[wire] & four else 0)
        column = wires[wire] if key == KEYS[segment] else column
    return column


@_compiled
def _rewired(wires: Columns, patterns: Columns, four: int) -> Columns:
    return (
        _column_of(0, wires, patterns, four),
        _column_of(1, wires, patterns, four),
        _column_of(2, wires, patterns, four),
        _column_of(3, wires, patterns, four),
        _column_of(4, wires, patterns, four),
        _column_of(5, wires, patterns, four),
        _column_of(6, wires, patterns, four),
    )


@_compiled
def _words_showing(digit: int, segments: Columns, words: int) -> int:
    for segment in range(7):
        words &= segments[segment] if GLYPHS[digit] >> segment & 1 else ~segments[segment]
    return words


@_compiled
def _reading(masks: Integers, slot: int) -> int:
    """A line's reading, plus EASY times its number of easy digits; or NOT_PLAIN."""
    spaces, left = masks[LEFT + SPACES + slot], (1 << BAR) - 1
    ends = spaces & left
    four = ends & (ends << 1 | 1) << 4
    wires = _columns(masks, LEFT + slot, left, ends)
    patterns = _rewired(wires, wires, four)

    length = masks[LENGTH + slot]
    right = (1 << length) - 1
    places = masks[RIGHT + SPACES + slot] & right | 1 << length
    outputs = _rewired(_columns(masks, RIGHT + slot, right, places), wires, four)

    is_valid = (spaces >> BAR + 1 & 1 == 1) & (popcount(places) == PLACES)
    for segment in range(7):
        length -= popcount(outputs[segment])
    is_valid &= length == PLACES - 1  # all but the spaces are letters, and none is repeated

    read = easy = ones = twos = fours = eights = 0
    for digit in range(10):
        is_valid &= _words_showing(digit, patterns, ends) != 0
        shown = _words_showing(digit, outputs, places)
        read |= shown
        easy |= shown if (1 << 1 | 1 << 4 | 1 << 7 | 1 << 8) >> digit & 1 else 0
        ones |= shown if digit & 1 else 0
        twos |= shown if digit & 2 else 0
        fours |= shown if digit & 4 else 0
        eights |= shown if digit & 8 else 0
    is_valid &= read == places

    reading = 0
    for _ in range(PLACES):
        place = places & -places
        places ^= place
        reading = 10 * reading + (1 if ones & place else 0) + (2 if twos & place else 0)
        reading += (4 if fours & place else 0) + (8 if eights & place else 0)
    return reading + EASY * popcount(easy) if is_valid else NOT_PLAIN


@_compiled
def read_lines(text: Text, size: int, readings: Integers, starts: Integers) -> int:
    """Fill in the reading and start of each line of text[:size], which ends in LF. How many?"""
    masks = np.zeros(LENGTH + BATCH, np.int64)
    at = lines = 0
    while at < size:
        filled = 0
        while at < size and filled < BATCH:
            starts[np.uint64(lines + filled)] = at
            at = _scan_line(masks, filled, text, at)
            filled += 1
        batch = readings[lines : lines + filled]
        for slot in range(filled):
            batch[slot] = _reading(masks, slot)
        lines += filled
    starts[lines] = size
    return lines


@_compiled
def sift(
    text: Text, size: int, readings: Integers, starts: Integers, is_trusted: bool
) -> tuple[int, int, int, bool]:
    """Add up the plain lines, and move the others to the front of the text, for the parser.

    Returns the sum, the bytes kept, the lines taken after those, and whether to trust the next.
    """
    total = kept = taken = 0
    for line in range(read_lines(text, size, readings, starts)):
        if is_trusted and readings[line] != NOT_PLAIN:
            total += readings[line]
            taken += 1
            continue
        for _ in range(taken):  # blank lines keep the numbering
            text[kept] = LF
            kept += 1
        for at in range(starts[line], starts[line + 1]):
            text[kept] = text[at]
            kept += 1
        taken, is_trusted = 0, readings[line] != NOT_PLAIN
    return total, kept, taken, is_trusted


def workspace(size: int) -> tuple[bytearray, Text, Integers, Integers]:
    """Room for a text of this size, seen as bytes and as an array, and for its results."""
    content = bytearray(size + PADDING)
    readings, starts = np.empty((2, size + 1), np.int64)
    return content, np.frombuffer(content, np.uint8), readings, starts


def _compile_now() -> None:
    """At import, so that no timing includes it and no two threads do it."""
    _, text, readings, starts = workspace(0)
    read_lines(text, 0, readings, starts)
    sift(text, 0, readings, starts, False)


_compile_now()
