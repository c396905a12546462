"""Day 8 as `lab` sees it."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from csp_aoc.base.effort import Effort
from csp_aoc.base.numerals import counted
from csp_aoc.contract import Findings, Gap, Refuted, Request, Solver, Summary, Task
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Displays, NoReading, totals
from csp_aoc.segments.solvers import is_a_model

NUMBER, PLACE = 8, "line"

_GAPS = {NoReading.DECLINED: Gap.DECLINED, NoReading.UNKNOWN: Gap.OUT_OF_BUDGET}


def task(solver: Solver, puzzle: Displays | Path, request: Request) -> Task:
    """A path is a file of the digits, which has the two parts as its one result."""
    module = solver.load()
    if hasattr(module, "prepare"):
        module.prepare(**solver.options)
    if isinstance(puzzle, Path):
        return _from_its_bytes(solver, puzzle)

    def run(effort: Effort) -> Iterator[Any]:
        if is_a_model(solver):
            share = request.budget_share
            reader = module.Reader(puzzle.font, effort, budget_share=share, **solver.options)
            outcomes = map(
                reader.every_wiring if request.every_wiring else reader.outcome, puzzle.lines
            )
        else:
            outcomes = module.read(puzzle.font, puzzle.lines, effort, **solver.options)
        return (own if type(own) is str else _GAPS.get(own, own) for own in outcomes)

    return Task([line.number for line in puzzle.lines], run)


def _from_its_bytes(solver: Solver, path: Path) -> Task:
    from csp_aoc.base.text import lines_of, opened
    from csp_aoc.segments.day import solve_file

    def run(effort: Effort) -> Iterator[tuple[int, int]]:
        with opened(path) as stream:
            parts = solve_file(path, lines_of(stream), solver).parts
        yield parts

    return Task([1], run)


def summarise(puzzle: Displays, request: Request, findings: Findings) -> Summary:
    parts = ("part1", "part2") if puzzle.font.is_decimal else ()
    for number, outcome in findings.items():
        if isinstance(outcome, NoReading):
            return Summary(dict.fromkeys(parts), f"line {number} is {outcome.value}")
    are_numbers = len(findings) == len(puzzle.lines) and all(
        isinstance(own, str) and own.isdecimal() and len(own) == len(puzzle.lines[0].outputs)
        for own in findings.values()
    )
    if not (parts and are_numbers):
        return Summary(dict.fromkeys(parts))
    return Summary(dict(zip(parts, totals(findings.values()))))


def scope(places: Sequence[int]) -> str:
    return f"each of {counted(len(places), 'line')}" if len(places) > 1 else "the one line"


def difference(place: int, results: Mapping[str, Any]) -> str:
    return f"line {place}: {', '.join(f'{name} {_claim(own)}' for name, own in results.items())}"


def _claim(result: Any) -> str:
    if isinstance(result, Refuted):
        return result.claim
    if isinstance(result, Gap):
        return {Gap.DECLINED: "declines it", Gap.OUT_OF_BUDGET: "runs out of budget"}.get(
            result, "gives no answer"
        )
    return f"finds it {result.value}" if isinstance(result, NoReading) else f"reads {result}"


def closer_look(agreed: int, differs: int, request: Request) -> Request | None:
    """Every line was compared already."""
    return None


def example(
    puzzle: Displays, request: Request, place: int, expected: Any, got: Any
) -> dict[str, Any]:
    font, line = puzzle.font, next(line for line in puzzle.lines if line.number == place)
    return {
        "input": line.tidy() + "\n",
        "font": font.name,
        "options": "" if font.name == "digits" else f"--font {shlex.quote(font.name)}",
        "expected": _stated(font, expected, expected),
        "got": _stated(font, got, expected),
    }


def _stated(font: Font, result: Any, truth: Any) -> str:
    if not isinstance(result, frozenset):
        is_plain = isinstance(result, str | NoReading)
        return str(getattr(result, "value", result)) if is_plain else _claim(result)
    lost = [f": it loses the true wiring {font.spell_wiring(w)}" for w in sorted(truth - result)]
    return counted(len(result), "wiring") + "".join(lost[:1])
