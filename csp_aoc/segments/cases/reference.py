"""The truth about a line, for `verify` and `bench`. It shares no code with any solver."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any

from csp_aoc.contract import Findings, Gap, Request
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Displays, Line, NoReading

MOST_SEGMENTS_PERMUTED = 7
_MOST_TRIES = 30_000


def truth(puzzle: Displays, request: Request) -> Findings:
    font = puzzle.font
    if request.every_wiring:
        return {line.number: _wirings(font, line) for line in puzzle.lines}
    find = _by_permutations if len(font.segments) <= MOST_SEGMENTS_PERMUTED else _by_matching
    return {line.number: _verdict(find(font, line)) for line in puzzle.lines}


def _verdict(readings: Iterator[str | None]) -> Any:
    found = set[str]()
    for reading in readings:
        if reading is None:
            return Gap.OUT_OF_BUDGET
        found.add(reading)
        if len(found) > 1:
            return NoReading.AMBIGUOUS
    return found.pop() if found else NoReading.IMPOSSIBLE


@lru_cache(4)
def _under_every_wiring(font: Font) -> dict[int, dict[tuple[int, ...], str]]:
    """For each pattern, the wirings that turn it into a glyph, and that glyph's name."""
    size, shown = len(font.segments), defaultdict[int, dict[tuple[int, ...], str]](dict)
    for wiring in permutations([1 << at for at in range(size)]):
        for name, glyph in zip(font.names, font.glyphs):
            shown[sum(1 << wire for wire in range(size) if wiring[wire] & glyph)][wiring] = name
    return shown


def _wirings(font: Font, line: Line) -> frozenset[tuple[int, ...]]:
    shown = _under_every_wiring(font)
    wirings, *others = sorted((shown[p] for p in (*line.patterns, *line.outputs)), key=len)
    fitting = list(wirings)
    for other in others:
        fitting = [wiring for wiring in fitting if wiring in other]
    return frozenset(fitting)


def _by_permutations(font: Font, line: Line) -> Iterator[str]:
    shown = _under_every_wiring(font)
    return ("".join(shown[o][wiring] for o in line.outputs) for wiring in _wirings(font, line))


def _by_matching(font: Font, line: Line) -> Iterator[str | None]:
    """Give each pattern a glyph. There is a wiring if both tables then have the same columns."""
    name_of, tries = dict(zip(font.glyphs, font.names)), iter(range(_MOST_TRIES, 0, -1))

    def columns(masks: Sequence[int]) -> Counter[tuple[int, ...]]:
        return Counter(tuple(m >> at & 1 for m in masks) for at in range(len(font.segments)))

    def extend(chosen: dict[int, int], options: dict[int, list[int]]) -> Iterator[str | None]:
        if not options:
            if columns(list(chosen)) == columns(list(chosen.values())):
                yield "".join(name_of[chosen[output]] for output in line.outputs)
            return
        pattern = min(options, key=lambda own: len(options[own]))
        for glyph in options[pattern]:
            if not next(tries, 0):
                yield None
            rest = {
                other: [g for g in own if (g & glyph).bit_count() == (other & pattern).bit_count()]
                for other, own in options.items()
                if other != pattern
            }
            yield from extend({**chosen, pattern: glyph}, rest)

    patterns = (*line.patterns, *line.outputs)
    return extend({}, {p: [g for g in name_of if g.bit_count() == p.bit_count()] for p in patterns})
