"""Day 8 as `judge` sees it."""

from collections.abc import Iterator

from csp_aoc.base.text import NumberedLine
from csp_aoc.segments import auto, parsing
from csp_aoc.segments.cases.experiments import observe
from csp_aoc.segments.cases.for_check import (
    DIGITS,
    cases,
    controls,
    ordinary,
    simpler,
    strict_cases,
)
from csp_aoc.segments.cases.known_faults import KNOWN_FAULTS
from csp_aoc.segments.line import Displays
from csp_aoc.segments.parsing import format

__all__ = [
    "KNOWN_FAULTS",
    "NUMBER",
    "answers",
    "cases",
    "controls",
    "format",
    "observe",
    "ordinary",
    "parse",
    "simpler",
    "strict_cases",
]

NUMBER = 8


def parse(lines: Iterator[NumberedLine]) -> Displays:
    return parsing.parse(lines, DIGITS)


def answers(puzzle: Displays) -> tuple[int, int]:
    return auto.solve(puzzle.font, puzzle.lines).parts
