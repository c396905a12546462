"""Every solver on one puzzle: do they agree, and what did each cost?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from csp_aoc.base.brief import Brief
from csp_aoc.base.effort import work_in
from csp_aoc.base.progress import announce
from csp_aoc.contract import Findings, Gap, LabDay, Refuted, Request, Solver
from csp_aoc.lab.measuring import Status, Stop, Timing
from csp_aoc.lab.runner import Attempt, PlaceResult, Runner, StoppedError

_MOST_TIMINGS, _SECONDS_OF_TIMING = 5, 0.25


@dataclass(frozen=True, repr=False)
class SolverResult(Brief):
    name: str
    status: Status
    kind: str = field(repr=False)
    answers: dict[str, int | None] = field(default_factory=dict)
    seconds: float | None = None
    """The median of the `samples`."""
    samples: tuple[float, ...] = field(default=(), repr=False)
    build_seconds: float | None = field(default=None, repr=False)
    effort: dict[str, int] = field(default_factory=dict, repr=False)
    places: Sequence[PlaceResult] = field(default=(), repr=False)
    note: str | None = field(default=None, repr=False)
    """Why it did not finish, or why it has no answers."""
    needs: str | None = field(default=None, repr=False)
    """The module that it lacks."""

    @property
    def part1(self) -> int | None:
        return self.answers.get("part1")

    @property
    def part2(self) -> int | None:
        return self.answers.get("part2")

    @property
    def spread(self) -> int | None:
        return self.answers.get("spread")

    @property
    def answered(self) -> int:
        return sum(place.status == "ok" for place in self.places)

    @property
    def hardest(self) -> int | None:
        """The first place that it did not finish, or else the one that took the most work."""
        late = (own.place for own in self.places if own.status == "timeout")
        work = {own.place: found[1] for own in self.places if (found := work_in(own.effort))}
        most = max(work, key=work.__getitem__) if len(set(work.values())) > 1 else None
        return next(late, most)


@dataclass(frozen=True, repr=False)
class Comparison(Brief):
    day: int
    agree: bool | None
    """None if nothing contradicts anything, but fewer than two solvers finished."""
    solvers: tuple[SolverResult, ...]
    place_name: str = field(repr=False)
    answer_names: tuple[str, ...] = field(repr=False)
    scope: str | None = field(repr=False)
    """What two solvers at least have reached."""
    disagreement: str | None = field(repr=False)
    objection: str | None = field(repr=False)
    """Why, as they all agree, the puzzle has no answers."""
    changes: Mapping[str, str] = field(default_factory=dict, repr=False)
    """In an ablation, how each row differs from the one above."""
    with_details: bool = field(default=False, repr=False)

    @property
    def ok(self) -> bool:
        """Do they agree on answers, with none lost in a crash?"""
        crashed = any(row.status == "error" for row in self.solvers)
        return bool(self.agree) and not self.objection and not crashed


def compare(
    day: LabDay, puzzle: object, solvers: Sequence[Solver], request: Request, time_limit: float
) -> Comparison:
    rows, found = [], {}
    for solver in solvers:
        announce(f"running {solver.name}")
        row, found[solver.name] = _measure(day, solver, puzzle, request, time_limit)
        rows.append(row)

    finished = [found[row.name] for row in rows if row.status == "ok"]
    places = sorted(set().union(*finished))
    shared = [place for place in places if sum(place in own for own in finished) > 1]
    disagreement = None
    if (place := first_difference(found)) is not None:
        announce("looking for the first difference")
        by_name = {solver.name: solver for solver in solvers}
        disagreement = _locate(day, puzzle, by_name, request, found, place, time_limit)
    agree = False if disagreement else bool(shared) or None
    return Comparison(
        day.NUMBER,
        agree,
        tuple(rows),
        day.PLACE,
        tuple(day.summarise(puzzle, request, {}).answers),
        day.scope(shared) if shared else None,
        disagreement,
        next(row.note for row in rows if row.status == "ok") if agree else None,
    )


def claims(findings: Findings) -> Findings:
    """To decline or to run out of budget claims nothing. To be silent claims that all is done."""
    excuses = Gap.DECLINED, Gap.OUT_OF_BUDGET
    return {place: own for place, own in findings.items() if own not in excuses}


def is_no_answer(result: object) -> bool:
    return result is Gap.MISSING or isinstance(result, Refuted)


def first_difference(found: Mapping[str, Findings]) -> int | None:
    for place in sorted(set().union(*found.values())):
        results = _camps(found, place).values()
        if len(results) > 1 or any(map(is_no_answer, results)):
            return place
    return None


def _camps(found: Mapping[str, Findings], place: int) -> dict[str, Any]:
    """Each different result at a place, by the name of the first solver that gave it."""
    results: dict[str, Any] = {}
    for name, findings in found.items():
        if place in findings and findings[place] not in results.values():
            results[name] = findings[place]
    return results


def _measure(
    day: LabDay, solver: Solver, puzzle: object, request: Request, time_limit: float
) -> tuple[SolverResult, Findings]:
    with Runner(day, solver, time_limit) as runner:
        attempt = runner.first_run([(puzzle, request)])
        findings, stop = claims(attempt.findings()), attempt.shortfall(day.PLACE)
        answers, objection = day.summarise(puzzle, request, findings)
        places, timings = attempt.by_place(), list[Timing]()
        if stop and stop.status == "not-applicable" and set(answers.values()) - {None}:
            stop = None  # one part is within its reach
        try:
            if not stop:
                places, timings = _time(runner, attempt)
        except StoppedError as stopped:
            stop = stopped.args[0]
    median = sorted(timings)[(len(timings) - 1) // 2] if timings else None
    row = SolverResult(
        solver.name,
        stop.status if stop else "ok",
        solver.kind,
        answers,
        median and median.seconds,
        tuple(timing.seconds for timing in timings),
        (median and median.build_seconds) or None,
        attempt.trace.effort,
        places,
        stop.reason if stop else objection,
        None if solver.is_installed else solver.needs,
    )
    return row, findings


def _time(runner: Runner, attempt: Attempt) -> tuple[list[PlaceResult], list[Timing]]:
    """A quick solver runs again, warm and without counters: once by place, and then as a whole."""
    places, first = attempt.by_place(), attempt.trace
    repeats = min(_MOST_TIMINGS, round(_SECONDS_OF_TIMING / max(first.seconds, 1e-9)))
    if not repeats or any(map(is_no_answer, attempt.findings().values())):
        return places, [Timing(first.seconds, first.build_seconds, True)]
    clocked = runner.traced_run()
    if clocked.trace.stop:
        raise StoppedError(clocked.trace.stop)
    timings = [runner.timed_run() for _ in range(repeats)]
    if clocked.findings() != attempt.findings() or not all(own.is_repeated for own in timings):
        raise StoppedError(Stop("error", "its results change from one run to the next"))
    return [a._replace(seconds=b.seconds) for a, b in zip(places, clocked.by_place())], timings


def _locate(
    day: LabDay,
    puzzle: object,
    solvers: Mapping[str, Solver],
    request: Request,
    found: Mapping[str, Findings],
    place: int,
    time_limit: float,
) -> str:
    """Ask the solvers that differ about earlier places, until none is left between."""
    results, agreed = _camps(found, place), -1
    while not any(map(is_no_answer, results.values())):
        if not (closer := day.closer_look(agreed, place, request)):
            break
        found = {}
        for name in results:
            with Runner(day, solvers[name], time_limit) as runner:
                found[name] = claims(runner.first_run([(puzzle, closer)]).findings())
        if (earlier := first_difference(found)) is None:
            break
        place, results = earlier, _camps(found, earlier)
        agreed = max((step for step in closer.steps if step < place), default=agreed)
    return day.difference(place, results)
