"""The answers to a puzzle."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, cast, overload

from csp_aoc.api.loading import Source, as_puzzle, day_numbered, is_file, recognise
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.text import File, chunks_of, decoded, numbered_lines, opened
from csp_aoc.contract import AUTO, Answers, Request

if TYPE_CHECKING:
    from csp_aoc.polymer.auto import Counts
    from csp_aoc.polymer.rules import Polymer
    from csp_aoc.segments.fonts.built_in import FontChoice
    from csp_aoc.segments.line import Displays


@overload
def solve(puzzle: Source, solver: str = ..., *, steps: None = None, **options: Any) -> Answers: ...
@overload
def solve(puzzle: Source, solver: str = ..., *, steps: int, **options: Any) -> Counts: ...
def solve(  # type: ignore[misc]
    puzzle: Source,
    solver: str = AUTO,
    *,
    steps: int | None = None,
    mod: int | None = None,
    font: FontChoice = "digits",
    partial: bool = False,
) -> Answers | Counts:
    """The two parts of a puzzle or, given `steps`, a polymer's letter counts, modulo any `mod`.

    A day 8 file is streamed, never held whole. `font` and `partial` are as for `load`.

    >>> solve("cf acf | acf cf\\n").part2
    71
    >>> solve("AB\\nAB -> A", steps=40, partial=True).counts
    {'A': 41, 'B': 1}
    """
    if is_file(puzzle):
        return _solve_file(cast("File", puzzle), solver, steps, mod, font, partial)
    held = as_puzzle(puzzle, font, partial)
    request = request_for(held.day, steps, mod)
    if held.day == 14:
        return _solve_polymer(cast("Polymer", held), solver, request)
    from csp_aoc.segments import auto as solving

    displays = cast("Displays", held)
    return solving.solve(displays.font, displays.lines, solver)


def request_for(day: int, steps: int | None, mod: int | None) -> Request:
    if steps is None and mod is None:
        return Request()
    if day != 14:
        raise UsageError(f"--steps and --mod are for day 14, but this is a day {day} puzzle")
    if steps is None:
        raise UsageError("--mod needs --steps")
    modulus = None if mod is None else check_whole("the modulus", mod, 1)
    return Request((check_whole("steps", steps, 0),), modulus)


def _solve_file(
    file: File, solver: str, steps: int | None, mod: int | None, font: FontChoice, partial: bool
) -> Answers | Counts:
    with opened(file) as stream:
        day, lines = recognise(numbered_lines(decoded(chunks_of(stream))))
        request = request_for(day, steps, mod)
        if day == 14:
            return _solve_polymer(day_numbered(day, partial=partial).parse(lines), solver, request)
        from csp_aoc.segments import auto as solving
        from csp_aoc.segments import parsing
        from csp_aoc.segments.fonts import built_in as fonts

        found = fonts.find_font(font)
        in_bulk = isinstance(file, str | os.PathLike) and solving.solve_in_bulk(found, file, solver)
        return in_bulk or solving.solve(found, parsing.stream(lines, found), solver)


def _solve_polymer(polymer: Polymer, solver: str, request: Request) -> Answers | Counts:
    from csp_aoc.polymer import auto as solving

    if request.steps:
        return solving.counts_at(polymer, request.steps[0], request.modulus, solver)
    return solving.answers(polymer, solver)
