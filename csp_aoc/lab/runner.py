"""One solver in a process of its own, where it can be timed, weighed and stopped."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple, Self

from csp_aoc.base.errors import CspAocError, SolverError, UsageError
from csp_aoc.base.worker import Worker
from csp_aoc.contract import Findings, Gap, LabDay, Solver
from csp_aoc.lab import measuring
from csp_aoc.lab.measuring import Job, Stop, Timing, Trace

SECONDS_TO_PREPARE = 300
MOST_MEMORY_OF_A_USERS_SOLVER = 4_000_000_000
_SECONDS_TO_REPORT, _SECONDS_BETWEEN_WEIGHINGS = 2, 0.25


class PlaceResult(NamedTuple):
    """One line or step. Its status is "ok", or says why it has no result."""

    place: int
    status: str
    seconds: float | None
    effort: dict[str, int]


class Attempt(NamedTuple):
    """One solver's first run on some jobs."""

    places: list[Sequence[int]]
    trace: Trace

    def findings(self, job: int = 0) -> Findings:
        """At the places that it reached."""
        marks = self.trace.marks[job] if self.trace.marks else []
        return dict(zip(self.places[job] if marks else (), (mark.result for mark in marks)))

    def by_place(self) -> list[PlaceResult]:
        statuses = {Gap.DECLINED: "not-applicable", Gap.OUT_OF_BUDGET: "timeout"}
        rows, stop = [], self.trace.stop
        for places, marks in zip(self.places, self.trace.marks):
            for place, (result, seconds, effort) in zip(places, marks):
                status = statuses.get(result, "missing") if isinstance(result, Gap) else "ok"
                rows.append(PlaceResult(place, status, seconds, effort))
            rows += [PlaceResult(p, stop.status, None, {}) for p in places[len(marks) :] if stop]
        return rows

    def shortfall(self, place_name: str) -> Stop | None:
        """Why it has not answered everywhere, if it gave a reason."""
        gaps = {
            mark.result: place
            for places, marks in zip(self.places, self.trace.marks)
            for place, mark in reversed(list(zip(places, marks)))
            if isinstance(mark.result, Gap)
        }
        if self.trace.stop:
            return self.trace.stop
        if (place := gaps.get(Gap.OUT_OF_BUDGET)) is not None:
            return Stop("timeout", f"its budget ran out on {place_name} {place}")
        if (place := gaps.get(Gap.DECLINED)) is not None:
            return Stop("not-applicable", f"it declines {place_name} {place}")
        return None


class StoppedError(Exception):
    """Its argument is a `Stop`."""


class Runner:
    def __init__(self, day: LabDay, solver: Solver, time_limit: float) -> None:
        self._day, self.solver, self._time_limit = day, solver, time_limit
        self._worker: Worker | None = None
        self._places: list[Sequence[int]] = []

    def first_run(self, jobs: Sequence[Job], patience: int | None = None) -> Attempt:
        """Take up some jobs and run them once, counting effort. This is also the warm-up."""
        self._places, is_a_users = [], self.solver.kind == "user"
        seconds = max(self._time_limit, 10) if is_a_users else SECONDS_TO_PREPARE
        try:
            self._places = self._call(seconds, measuring.prepare, self._day, self.solver, jobs)
        except StoppedError as stopped:
            return self._nothing(stopped.args[0])
        return self.traced_run(thorough=not patience, patience=patience)

    def traced_run(self, *, thorough: bool = False, patience: int | None = None) -> Attempt:
        # The worker keeps the limit itself, unless native code holds it up.
        places = sum(map(len, self._places))
        limit = self._time_limit + _SECONDS_TO_REPORT + places / 1e5
        limit = max(limit, 30 * self._time_limit) if patience else limit
        try:
            trace = self._call(limit, measuring.trace, thorough, self._time_limit, patience)
        except StoppedError as stopped:
            return self._nothing(stopped.args[0])
        if trace.stop and trace.stop.status in ("timeout", "error"):
            self.close()
        return Attempt(self._places, trace)

    def timed_run(self) -> Timing:
        """Run the same jobs again. They have met the time limit once already."""
        timing: Timing = self._call(3 * self._time_limit + 1, measuring.time_once)
        return timing

    def _nothing(self, stop: Stop) -> Attempt:
        return Attempt(self._places, Trace([[] for _ in self._places], {}, 0.0, 0.0, stop))

    def _call(self, seconds: float, function: Callable[..., Any], *arguments: object) -> Any:
        self._worker = worker = self._worker or Worker()
        worker.send(function, *arguments)
        deadline = monotonic() + seconds
        try:
            while monotonic() < deadline:
                with suppress(TimeoutError):
                    return worker.receive(_SECONDS_BETWEEN_WEIGHINGS)
                if self.solver.kind == "user":
                    _check_memory(worker)
            stop = Stop("timeout", f"stopped after {self._time_limit:g} s")
        except UsageError:
            raise
        except CspAocError as error:
            stop = Stop.after(error)
        self.close()
        raise StoppedError(stop)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _check_memory(worker: Worker) -> None:
    if worker.process.usage().resident_bytes > MOST_MEMORY_OF_A_USERS_SOLVER:
        raise SolverError(f"stopped for using over {MOST_MEMORY_OF_A_USERS_SOLVER // 10**9} GB")
