"""Day 8 as the API sees it."""

import os
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from csp_aoc.base.numerals import check_whole
from csp_aoc.base.text import File, NumberedLine
from csp_aoc.contract import Answers, Request, Solver
from csp_aoc.segments import auto, parsing
from csp_aoc.segments.fonts.choosing import FontChoice, find_font
from csp_aoc.segments.line import MOST_FAULTS, Displays
from csp_aoc.segments.solvers import ABLATION, SOLVERS, choose, searches_of

__all__ = ["SOLVERS", "choose"]

OPTIONS_OF_GENERATE = ("font", "lines", "glyphs", "outputs")
OPTIONS = ("faults", "ablate", "vary_search", *OPTIONS_OF_GENERATE)
PREFIXES = ("cpmpy",)
ROLES = ("day8_model", "day8_solver")


def line_up(
    chosen: Sequence[Solver], ablate: bool = False, vary_search: bool = False
) -> tuple[Sequence[Solver], dict[str, str]]:
    """The rows of a comparison, and what each rung of an ablation changes."""
    rows = list(chosen)
    if ablate:
        *rungs, last = (choose(name.split("/")[0], name.split("/")[1:]) for name in ABLATION)
        rows = [*rungs, *rows, last]
    rows = rows or list(SOLVERS)
    if vary_search:
        rows = [varied for row in rows for varied in searches_of(row)]
    return list({row.name: row for row in rows}.values()), ABLATION if ablate else {}


def request() -> Request:
    return Request()


def parse(lines: Iterator[NumberedLine], font: FontChoice = "digits") -> Displays:
    return parsing.parse(lines, find_font(font))


def solve(puzzle: Displays, solver: Solver | None, faults: int = 0) -> Answers:
    return auto.solve(puzzle.font, puzzle.lines, solver, _checked(faults))


def solve_file(
    file: File,
    lines: Iterator[NumberedLine],
    solver: Solver | None,
    font: FontChoice = "digits",
    faults: int = 0,
) -> Answers:
    """The file is streamed, never held whole."""
    found = find_font(font)
    is_a_path = isinstance(file, str | os.PathLike)
    in_bulk = is_a_path and not faults and auto.solve_in_bulk(found, file, solver)  # type: ignore[arg-type]
    return in_bulk or auto.solve(found, parsing.stream(lines, found), solver, _checked(faults))


def generate(random: Random, font: FontChoice = "digits", **options: Any) -> Iterator[str]:
    from csp_aoc.segments.cases.generate import random_lines

    return (line + "\n" for line in random_lines(find_font(font), random, **options))


def _checked(faults: int) -> int:
    return check_whole("faults", faults, 0, MOST_FAULTS)
