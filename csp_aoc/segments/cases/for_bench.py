"""The parameters of day 8 that `bench` varies."""

from random import Random

from csp_aoc.base.numerals import check_whole
from csp_aoc.contract import Findings, Request, Sweep
from csp_aoc.segments.cases.generate import displays_of, random_font, random_lines
from csp_aoc.segments.explain.explanation import explain_line
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays, NoReading
from csp_aoc.segments.parsing import MOST_LINES_HELD
from csp_aoc.segments.solvers.plan import synthesise

_LINES = 5


def _by_lines(lines: int, seed: int) -> tuple[Displays, Request]:
    check_whole("lines", lines, 1, MOST_LINES_HELD)
    font = built_in("digits")
    return displays_of(font, random_lines(font, Random(seed), lines)), Request()


def _by_glyphs_seen(glyphs: int, seed: int) -> tuple[Displays, Request]:
    font = built_in("alnum16")
    return displays_of(font, random_lines(font, Random(seed), _LINES, glyphs)), Request()


def _by_font_size(segments: int, seed: int) -> tuple[Displays, Request]:
    check_whole("segments", segments, 4, 26)
    random = Random(seed)
    while synthesise(font := random_font(random, segments, 10)).inseparable:
        pass
    return displays_of(font, random_lines(font, random, _LINES)), Request()


def _confirms(puzzle: Displays, request: Request, findings: Findings) -> bool:
    explained = (explain_line(puzzle.font, line) for line in puzzle.lines)
    return findings == {
        e.line: e.readings[0] if e.verdict in ("unique", "readable") else NoReading(e.verdict)
        for e in explained
    }


SWEEPS = (
    Sweep("lines", "lines of the puzzle's digits", (10, 100, 1000, 10_000), _by_lines, _confirms),
    Sweep(
        "glyphs",
        f"glyphs seen on each of {_LINES} lines of alnum16",
        (2, 4, 8, 16, 36),
        _by_glyphs_seen,
        _confirms,
    ),
    Sweep(
        "segments",
        f"segments of a random 10-glyph font that has a plan, on {_LINES} full lines",
        (5, 7, 9, 14, 24),
        _by_font_size,
        _confirms,
    ),
)
