"""Timing solvers over a parameter. This file measures; curves.py draws conclusions."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Any, Literal

from csp_aoc.base.brief import Brief
from csp_aoc.base.progress import announce
from csp_aoc.contract import Findings, LabDay, Setting, Solver, Sweep
from csp_aoc.lab.comparing import claims, is_no_answer
from csp_aoc.lab.measuring import Job, Status, Stop
from csp_aoc.lab.runner import Attempt, PlaceResult, Runner, StoppedError

METRICS = ("time", "effort")


@dataclass(frozen=True, repr=False)
class Cell(Brief):
    """One solver at one size. Sample k of every solver was taken in the same round."""

    solver: str
    size: int
    status: Status | Literal["skipped", "wrong"]
    samples: tuple[float, ...] = ()
    effort: dict[str, int] = field(default_factory=dict)
    peak_bytes: int | None = None
    note: str | None = None
    instances: tuple[PlaceResult, ...] = field(default=(), repr=False)
    """Counted from 1, with the times of the warm-up."""
    unchecked: int = field(default=0, repr=False)
    """Answers that neither the reference nor a second solver could confirm."""

    @property
    def median(self) -> float:
        return median(self.samples)


@dataclass(frozen=True, repr=False)
class SweepResult(Brief):
    name: str
    day: int
    about: str
    sizes: tuple[int, ...]
    kinds: dict[str, str]
    cells: tuple[Cell, ...]

    def timed(self, solver: str | None = None, size: int | None = None) -> list[Cell]:
        cells = (cell for cell in self.cells if cell.status == "ok")
        return [
            cell for cell in cells if solver in (None, cell.solver) and size in (None, cell.size)
        ]


@dataclass(frozen=True, repr=False)
class Benchmark(Brief):
    sweeps: tuple[SweepResult, ...]
    seed: int
    repeats: int
    time_limit: float
    machine: dict[str, Any] = field(repr=False)
    versions: dict[str, str] = field(repr=False)
    metric: str = field(default="time", repr=False)
    """What its tables and curves show. Both are always measured."""

    @property
    def ok(self) -> bool:
        return not any(c.status in ("wrong", "error") for sweep in self.sweeps for c in sweep.cells)


def run_sweep(
    day: LabDay,
    sweep: Sweep[Any],
    solvers: Sequence[Solver],
    setting: Setting,
    repeats: int,
    time_limit: float,
) -> SweepResult:
    jobs = {size: sweep.jobs(size, setting) for size in sweep.sizes(setting)}  # or a quick refusal
    hopeless = ("timeout", "error") if sweep.gets_harder else ("error",)
    cells: list[Cell] = []
    with ExitStack() as stack:
        runners = [stack.enter_context(Runner(day, solver, time_limit)) for solver in solvers]
        for size, own in jobs.items():
            announce(f"{sweep.name} = {size:,}")
            stopped = {cell.solver for cell in cells if cell.status in hopeless}
            cells += [Cell(s.name, size, "skipped") for s in solvers if s.name in stopped]
            running = [runner for runner in runners if runner.solver.name not in stopped]
            cells += _at_one_size(day, sweep, running, size, own, repeats, Random(setting.seed))
    kinds: dict[str, str] = {solver.name: solver.kind for solver in solvers}
    about = sweep.about(setting)
    return SweepResult(sweep.name, day.NUMBER, about, tuple(jobs), kinds, tuple(cells))


def _at_one_size(
    day: LabDay,
    sweep: Sweep[Any],
    runners: list[Runner],
    size: int,
    jobs: list[Job],
    repeats: int,
    random: Random,
) -> list[Cell]:
    attempts = {runner: runner.first_run(jobs) for runner in runners}
    stops = {runner: attempt.shortfall(day.PLACE) for runner, attempt in attempts.items()}
    wrong, unchecked = _checked(sweep, jobs, attempts)
    samples = {own: list[float]() for own in runners if not stops[own] and own not in wrong}
    for _ in range(repeats):
        # Taking turns, in a new order each round, spreads any drift of the machine over all.
        for runner in random.sample(list(samples), len(samples)):
            try:
                timing = runner.timed_run()
            except StoppedError as stopped:
                stops[runner] = stopped.args[0]
                del samples[runner]
                continue
            samples[runner].append(timing.seconds)
            if not timing.is_repeated:
                wrong[runner] = "its results change from one run to the next"

    def cell(runner: Runner, attempt: Attempt) -> Cell:
        stop: Stop | None = stops[runner]
        return Cell(
            runner.solver.name,
            size,
            "wrong" if runner in wrong else stop.status if stop else "ok",
            tuple(samples.get(runner, ())),
            attempt.trace.effort,
            attempt.trace.peak_bytes,
            wrong.get(runner, stop.reason if stop else None),
            _instances(sweep, attempt),
            unchecked[runner],
        )

    return [cell(*own) for own in attempts.items()]


def _checked(
    sweep: Sweep[Any], jobs: list[Job], attempts: dict[Runner, Attempt]
) -> tuple[dict[Runner, str], Counter[Runner]]:
    """Who is wrong and where, and how many answers of each could not be checked."""
    wrong, unchecked = {}, Counter[Runner]()
    for at, job in enumerate(jobs):
        found: dict[Runner, Findings] = {r: claims(a.findings(at)) for r, a in attempts.items()}
        is_right = sweep.checker(*job) if any(found.values()) else None
        for runner, findings in found.items():
            for place, result in findings.items():
                assert is_right
                verdict = False if is_no_answer(result) else is_right(place, result)
                if verdict is None:  # the reference gave up, so the others must vouch for it
                    everyone = [own[place] for own in found.values() if place in own]
                    verdict = everyone.count(result) == len(everyone)
                    unchecked[runner] += len(everyone) == 1
                if not verdict:
                    wrong[runner] = "an answer is wrong or missing"
    return wrong, unchecked


def _instances(sweep: Sweep[Any], attempt: Attempt) -> tuple[PlaceResult, ...]:
    rows = attempt.by_place()
    if sweep.has_lines_as_instances or not rows:
        return tuple(rows)
    instances, size = [], len(attempt.places[0])
    for number, at in enumerate(range(0, len(rows), size), 1):
        own, effort = rows[at : at + size], Counter[str]()
        for row in own:
            effort.update(row.effort)
        status = next((row.status for row in own if row.status != "ok"), "ok")
        seconds = sum(row.seconds or 0 for row in own) or None
        instances.append(PlaceResult(number, status, seconds, dict(effort)))
    return tuple(instances)
