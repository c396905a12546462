"""Mistakes that real day 8 programs make, each as the answers that it gives."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product, repeat

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.contract import KnownFault
from csp_aoc.segments.explain.labelling import labellings
from csp_aoc.segments.font import Font, Wiring
from csp_aoc.segments.line import EASY_DIGITS, Displays, Line, totals
from csp_aoc.segments.solvers import bitmask
from csp_aoc.segments.witness import lit_by

Variant = Callable[[Displays], tuple[float, float]]
Decoded = tuple[Line, str, str]
"""A line, the digits of its patterns, and the digits of its outputs."""


@lru_cache(maxsize=64)
def _decoded(puzzle: Displays) -> list[Decoded]:
    both = [line._replace(outputs=line.masks) for line in puzzle.lines]
    digits = map(str, bitmask.read(puzzle.font, both, Effort()))
    return [
        (line, all_[: len(line.patterns)], all_[len(line.patterns) :])
        for line, all_ in zip(puzzle.lines, digits)
    ]


def _answers(readings: Iterable[str], value: Callable[[str], int] = int) -> tuple[int, int]:
    readings = [reading or "0" for reading in readings]
    return totals(readings)[0], sum(map(value, readings))


def _reading_as(misread: Callable[[Line, str, str], str]) -> Variant:
    return lambda puzzle: _answers(misread(*decoded) for decoded in _decoded(puzzle))


def _changing(change: Callable[[str], str]) -> Variant:
    return _reading_as(lambda line, left, right: change(right))


def _valuing(value: Callable[[str], int]) -> Variant:
    return lambda puzzle: _answers((right for *_, right in _decoded(puzzle)), value)


def _keeping(choose: Callable[[Sequence[Decoded]], Iterable[Decoded]]) -> Variant:
    return lambda puzzle: _answers(right for *_, right in choose(_decoded(puzzle)))


def _once_each(key: Callable[[Decoded], object]) -> Variant:
    return _keeping(lambda lines: {key(decoded): decoded for decoded in lines}.values())


def _confusing(digits: str) -> list[Variant]:
    def reading(others: str) -> Variant:
        return _changing(lambda right: right.translate(str.maketrans(digits, others)))

    return [
        reading(others)
        for others in map("".join, product(digits, repeat=len(digits)))
        if others != digits
    ]


def _as_spelt(unmatched: str, spare_easy: bool) -> Variant:
    def misread(line: Line, left: str, right: str) -> str:
        patterns, outputs = line.words[: len(left)], line.words[len(left) :]
        return "".join(
            digit if word in patterns or (spare_easy and digit in EASY_DIGITS) else unmatched
            for word, digit in zip(outputs, right)
        )

    return _reading_as(misread)


def _rewired(choose: Callable[[Font, list[Wiring]], Iterable[Wiring]], unmatched: str) -> Variant:
    """A program that finds the right wirings, and then reads each line under another."""

    def answers(puzzle: Displays) -> tuple[int, int]:
        font, lines = puzzle.font, puzzle.lines
        true = [
            next(labellings(font, own.evidence, Budget(10_000))).a_wiring(font) for own in lines
        ]
        lit = (lit_by(font, wiring, own.outputs) for wiring, own in zip(choose(font, true), lines))
        return _answers("".join(font.name_of.get(mask, unmatched) for mask in own) for own in lit)

    return answers


def _inverses(font: Font, wirings: list[Wiring]) -> list[Wiring]:
    return [tuple(font.bits[wiring.index(bit)] for bit in font.bits) for wiring in wirings]


def _by_substrings(is_sorted: bool, small: str, around_five: str) -> Variant:
    """The usual tests of containment, made with `in` on strings."""

    def misread(line: Line, left: str, right: str) -> str:
        words = ["".join(sorted(word)) if is_sorted else word for word in line.words]
        known = dict(zip(left, words))

        def digit(word: str, truth: str) -> str:
            if len(word) == 6:
                return "9" if known["4"] in word else "0" if known[small] in word else "6"
            if len(word) != 5:
                return truth
            is_five = word in known[around_five] if around_five else truth != "2"
            return "3" if known[small] in word else "5" if is_five else "2"

        return "".join(map(digit, words[len(left) :], right))

    return _reading_as(misread)


def _octal_prefix(reading: str) -> int:
    """As C's strtol with base 0."""
    return int(re.split("[89]", reading)[0], 8) if reading[0] == "0" else int(reading)


def _octal_if_it_can_be(reading: str) -> int:
    """As a JavaScript literal."""
    return int(reading, 8 if re.fullmatch("0[0-7]*", reading) else 10)


def _summing_in(bits: int, is_signed: bool) -> Variant:
    def answers(puzzle: Displays) -> tuple[int, int]:
        easy, total = _valuing(int)(puzzle)
        offset = is_signed << bits - 1
        return int(easy), (int(total) + offset) % (1 << bits) - offset

    return answers


KNOWN_FAULTS: tuple[KnownFault[Displays], ...] = (
    KnownFault(
        "An output is skipped",
        "read all four words after the |",
        [
            _changing(lambda r: r[1:]),
            _changing(lambda r: r[:-1]),
            _changing(lambda r: r[:-1] + "0"),
        ],
    ),
    KnownFault(
        "The left side is decoded in place of the outputs",
        "learn the wiring from the left of the |, and read only the right",
        [
            _reading_as(lambda line, left, right: left),
            _reading_as(lambda line, left, right: left[: len(right)]),
            _reading_as(lambda line, left, right: left[-len(right) :]),
            _reading_as(lambda line, left, right: left + right),
        ],
    ),
    KnownFault(
        "The wiring is inverted",
        "map wires to segments, not segments to wires",
        [_rewired(_inverses, unmatched) for unmatched in ("0", "")],
    ),
    KnownFault(
        "One wiring is used for every line",
        "work the wiring out anew for each line",
        [
            _rewired(lambda font, true, at=at: repeat(true[at]), unmatched)  # type: ignore[misc]
            for at in (0, -1)
            for unmatched in ("0", "")
        ],
    ),
    KnownFault(
        "A substring is tested for where a subset is meant",
        "compare sets of letters, since cf is no substring of cdf",
        [_by_substrings(*choices) for choices in product((True, False), "17", ("6", "9", ""))],
    ),
    KnownFault(
        "Patterns are compared as unsorted strings",
        "sort each pattern's letters, or use sets",
        [
            _as_spelt(unmatched, spare_easy)
            for unmatched in ("0", "")
            for spare_easy in (False, True)
        ],
    ),
    KnownFault(
        "A leading zero is read as octal",
        "convert the reading in base 10",
        [_valuing(_octal_prefix), _valuing(_octal_if_it_can_be)],
    ),
    KnownFault(
        "The digits 0, 6 and 9 are confused",
        "9 contains 4, 0 contains only 1, and 6 contains neither",
        _confusing("069"),
    ),
    KnownFault(
        "The digits 2, 3 and 5 are confused",
        "3 contains 1, and of the others only 5 lies inside 6",
        _confusing("235"),
    ),
    KnownFault(
        "The digit 0 is dropped",
        "do not treat 0 as no digit",
        [_changing(lambda r: r.replace("0", ""))],
    ),
    KnownFault(
        "The digits are reversed",
        "make the first output the thousands",
        [_changing(lambda r: r[::-1])],
    ),
    KnownFault(
        "The digits are added up",
        "join the four digits into one number",
        [_valuing(lambda r: sum(map(int, r)))],
    ),
    KnownFault(
        "A digit repeated in a reading counts once",
        "keep the outputs in a list, not a set",
        [_changing(lambda r: "".join(dict.fromkeys(r)))],
    ),
    KnownFault(
        "Equal lines or readings count once",
        "keep them in a list, not a set or a dict",
        [
            _once_each(lambda decoded: decoded[0].text),
            _once_each(lambda decoded: decoded[0].text.partition("|")[0]),
            _once_each(lambda decoded: decoded[2]),
        ],
    ),
    KnownFault(
        "The first or the last line is skipped",
        "read every line, with or without a final newline",
        [_keeping(lambda lines: lines[1:]), _keeping(lambda lines: lines[:-1])],
    ),
    KnownFault(
        "The sum overflows 16 bits",
        "use a wider integer",
        [_summing_in(16, True), _summing_in(16, False)],
    ),
)
