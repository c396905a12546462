"""Every solver on one puzzle: do they agree, and what did each cost?"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from csp_aoc.base.numerals import Brief
from csp_aoc.base.progress import announce
from csp_aoc.contract import Day, Findings, Request, Solver
from csp_aoc.lab.runner import NoSampleError, Runner, Status

_MOST_TIMINGS, _SECONDS_OF_TIMING = 5, 0.25


@dataclass(frozen=True, repr=False)
class SolverResult(Brief):
    name: str
    status: Status
    kind: str = field(repr=False)
    answers: dict[str, int | None] = field(default_factory=dict)
    seconds: float | None = None
    build_seconds: float | None = field(default=None, repr=False)
    effort: dict[str, int] = field(default_factory=dict, repr=False)
    note: str | None = field(default=None, repr=False)
    """Why it did not finish, or why it has no answers."""

    @property
    def part1(self) -> int | None:
        return self.answers.get("part1")

    @property
    def part2(self) -> int | None:
        return self.answers.get("part2")

    @property
    def spread(self) -> int | None:
        return self.answers.get("spread")


@dataclass(frozen=True, repr=False)
class Comparison(Brief):
    day: int
    agree: bool | None
    """None unless two solvers finished."""
    solvers: tuple[SolverResult, ...]
    answer_names: tuple[str, ...] = field(repr=False)
    scope: str | None = field(repr=False)
    """What two solvers at least have reached."""
    disagreement: str | None = field(repr=False)
    objection: str | None = field(repr=False)
    """Why, as they all agree, the puzzle has no answers."""


def compare(
    day: Day[Any], puzzle: object, solvers: Sequence[Solver], request: Request, time_limit: float
) -> Comparison:
    rows, found = [], {}
    for solver in solvers:
        announce(f"running {solver.name}")
        try:
            row, found[solver.name] = _time(day, solver, puzzle, request, time_limit)
        except NoSampleError as failure:
            row = SolverResult(solver.name, failure.status, solver.kind, note=failure.reason)
        rows.append(row)

    places = sorted(set().union(*found.values()))
    shared = [place for place in places if sum(place in own for own in found.values()) > 1]
    disagreement = None
    if (place := first_difference(found)) is not None:
        announce("looking for the first difference")
        by_name = {solver.name: solver for solver in solvers}
        disagreement = _locate(day, puzzle, by_name, request, found, place, time_limit)
    agree = disagreement is None if shared else None
    return Comparison(
        day.number,
        agree,
        tuple(rows),
        tuple(day.summarise(puzzle, request, {}).answers),
        day.scope(shared) if shared else None,
        disagreement,
        next(row.note for row in rows if row.status == "ok") if agree else None,
    )


def first_difference(found: Mapping[str, Findings]) -> int | None:
    places = sorted(set().union(*found.values()))
    return next((place for place in places if len(camps(found, place)) > 1), None)


def camps(found: Mapping[str, Findings], place: int) -> dict[str, Any]:
    """Each different result at a place, by the name of the first solver that gave it."""
    results: dict[str, Any] = {}
    for name, findings in found.items():
        if place in findings and findings[place] not in results.values():
            results[name] = findings[place]
    return results


def _time(
    day: Day[Any], solver: Solver, puzzle: object, request: Request, time_limit: float
) -> tuple[SolverResult, Findings]:
    with Runner(day, solver, time_limit) as runner:
        first = runner.first_run(puzzle, request)
        repeats = min(_MOST_TIMINGS, round(_SECONDS_OF_TIMING / max(first.seconds, 1e-9)))
        samples = [runner.timed_run() for _ in range(repeats)] or [first]
    median = sorted(samples, key=lambda sample: sample.seconds)[(len(samples) - 1) // 2]
    answers, objection = day.summarise(puzzle, request, first.findings)
    row = SolverResult(
        solver.name,
        "ok",
        solver.kind,
        answers,
        median.seconds,
        median.build_seconds or None,
        first.effort,
        objection,
    )
    return row, first.findings


def _locate(
    day: Day[Any],
    puzzle: object,
    solvers: Mapping[str, Solver],
    request: Request,
    found: Mapping[str, Findings],
    place: int,
    time_limit: float,
) -> str:
    """Ask the solvers that differ about earlier places, until none is left between."""
    results, agreed = camps(found, place), -1
    with suppress(NoSampleError):
        while closer := day.closer_look(agreed, place, request):
            found = {}
            for name in results:
                with Runner(day, solvers[name], time_limit) as runner:
                    found[name] = runner.first_run(puzzle, closer).findings
            if (earlier := first_difference(found)) is None:
                break
            place, results = earlier, camps(found, earlier)
            agreed = max((step for step in closer.steps if step < place), default=agreed)
    return day.difference(place, results)
