"""Gathering all that the report shows."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from csp_aoc.api import explaining, exploring, measuring, solving
from csp_aoc.api.days import options_for
from csp_aoc.api.loading import Puzzle, Rules, Source, as_puzzle, is_file
from csp_aoc.base import extras
from csp_aoc.base.errors import LimitError, NoReadingError, UndecidedError, UsageError
from csp_aoc.base.files import PathLike, check_output, format_of, write_whole
from csp_aoc.base.progress import announce
from csp_aoc.polymer.rules import Polymer
from csp_aoc.segments.explain.explanation import explain_line
from csp_aoc.segments.fonts.choosing import FontChoice
from csp_aoc.segments.line import Displays
from csp_aoc.views.sections import Day8Section, Day14Section, Section

REPORT_SECONDS = 5.0
MOST_LINES_DEDUCED, MOST_LINES_ABLATED = 1000, 200


def report(
    puzzles: Source | Iterable[Source],
    output: PathLike | None = None,
    *,
    font: FontChoice = "digits",
    partial: bool = False,
    rules: Rules = None,
    time_limit: float = REPORT_SECONDS,
) -> str:
    """The HTML of a page on one puzzle or several, also written to `output` if that is given.

    This needs the extra `plot`. `time_limit` is for each solver of a comparison.
    """
    extras.require("a report", "matplotlib", "pygraphviz", "jinja2")
    from csp_aoc.views.page import render

    is_many = isinstance(puzzles, Iterable) and not isinstance(puzzles, str | bytes)
    is_many = is_many and not hasattr(puzzles, "read")
    sources = list(cast("Iterable[Source]", puzzles if is_many else [puzzles]))
    if not sources:
        raise UsageError("a report needs at least one puzzle")
    if output is not None:
        format_of(output, ("html", "htm"))
    loaded = [as_puzzle(source, font, partial, rules, is_one_of_many=True) for source in sources]
    if len({puzzle.day for puzzle in loaded}) == 1:
        options_for(loaded[0].day, font=font, rules=rules)
    if output is not None:
        check_output(output)
    sections = [_section(_name(own), puzzle, time_limit) for own, puzzle in zip(sources, loaded)]
    announce("drawing")
    page = render(sections)
    if output is not None:
        write_whole(output, [page])
    return page


def _name(source: Source) -> str:
    return Path(source).name if isinstance(source, str | os.PathLike) and is_file(source) else ""


def _section(name: str, puzzle: Puzzle, time_limit: float) -> Section:
    comparison = measuring.compare(puzzle, time_limit=time_limit)
    try:
        answers: Any = solving.solve(puzzle)
    except (NoReadingError, UndecidedError) as error:
        answers = error
    if isinstance(puzzle, Polymer):
        return Section(name, answers, comparison, _day14(puzzle))
    return Section(name, answers, comparison, _day8(puzzle, time_limit))


def _day8(puzzle: Displays, time_limit: float) -> Day8Section:
    font, shown, verdicts = puzzle.font, [], Counter[str]()
    for index, entry in enumerate(puzzle.lines):
        announce(f"explaining line {entry.number:,}")
        line = explain_line(font, entry, with_deduction=index < MOST_LINES_DEDUCED)
        verdicts[line.verdict] += 1
        if index < MOST_LINES_DEDUCED or not line.has_one_reading:
            shown.append(line)
    featured = next((line for line in shown if not line.has_one_reading), shown[0])
    first_lines = Displays(font, puzzle.lines[:MOST_LINES_ABLATED])
    return Day8Section(
        verdicts,
        shown,
        explaining.explain(puzzle, featured.line),
        measuring.compare(first_lines, ablate=True, time_limit=time_limit),
    )


def _day14(polymer: Polymer) -> Day14Section:
    try:
        dynamics = exploring.analyse_graph(polymer, sensitivity=True)
    except LimitError:
        dynamics = exploring.analyse_graph(polymer)
    return Day14Section(dynamics, list(dynamics.counts_by_step()))
