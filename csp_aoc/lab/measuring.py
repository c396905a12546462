"""What runs inside a solver's worker: the tasks that it keeps between calls, and their clocks."""

import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, repeat
from time import perf_counter
from typing import Any, Literal, NamedTuple

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import (
    BrokenExtraError,
    CspAocError,
    LimitError,
    NotApplicableError,
    NotInstalledError,
    OutOfBudgetError,
    SolverError,
    UndecidedError,
)
from csp_aoc.base.user_code import UserCode
from csp_aoc.contract import Gap, LabDay, Request, Solver, Task

Status = Literal["ok", "not-applicable", "not-installed", "timeout", "error"]
Job = tuple[Any, Request]

_SHORTEST_TIMING = 0.005
_STATUS_AFTER: dict[type[Exception], Status] = {
    OutOfBudgetError: "timeout",
    UndecidedError: "timeout",
    NotApplicableError: "not-applicable",
    LimitError: "not-applicable",
    NotInstalledError: "not-installed",
    BrokenExtraError: "not-installed",
}


class Stop(NamedTuple):
    """Why a solver did not get to the end."""

    status: Status
    reason: str

    @classmethod
    def after(cls, error: Exception) -> "Stop":
        reason = (
            str(error) if isinstance(error, CspAocError) else f"{type(error).__name__}: {error}"
        )
        return cls(_STATUS_AFTER.get(type(error), "error"), reason)


class Mark(NamedTuple):
    """A result, and what it cost."""

    result: Any
    seconds: float
    effort: dict[str, int]


class Trace(NamedTuple):
    """How far a solver got. Each job has a mark for each of its first places."""

    marks: list[list[Mark]]
    effort: dict[str, int]
    """With that of a place that was cut short."""
    seconds: float
    build_seconds: float
    stop: Stop | None
    """A job that is declined whole is a stop too, though the later jobs are still run."""
    peak_bytes: int | None = None


class Timing(NamedTuple):
    seconds: float
    build_seconds: float
    is_repeated: bool
    """Are the results those of the traced run?"""


_tasks: list[Task] = []
_results: list[list[Any]] = []


def prepare(day: LabDay, solver: Solver, jobs: Sequence[Job]) -> list[Sequence[int]]:
    """Returns the places of each job."""
    _tasks[:] = [day.task(solver, puzzle, request) for puzzle, request in jobs]
    for option in solver.options.values():
        if isinstance(option, UserCode):  # a user's file is imported before the clock starts
            option.load()
    return [task.places for task in _tasks]


def trace(thorough: bool, seconds: float, patience: int | None) -> Trace:
    """Run the tasks once. After a timeout they may still be running, and the worker must end.

    With `patience`, the limit is for each place, and a job ends at that many spent budgets.
    """
    tracer = _Tracer(Effort(thorough=thorough), patience)
    thread = threading.Thread(target=tracer.run, daemon=True)
    started = perf_counter()
    thread.start()
    while thread.is_alive():
        left = (tracer.last_mark if patience else started) + seconds - perf_counter()
        if left <= 0:
            tracer.stop = Stop("timeout", f"stopped after {seconds:g} s")
            break
        thread.join(min(left, threading.TIMEOUT_MAX))
    marks = [list(own) for own in tracer.marks]
    _results[:] = [[mark.result for mark in own] for own in marks]
    effort, took = tracer.effort, perf_counter() - started
    return Trace(marks, dict(effort.counts), took, effort.build_seconds, tracer.stop, _peak_bytes())


class _Tracer:
    def __init__(self, effort: Effort, patience: int | None) -> None:
        self.effort, self._patience, self.last_mark = effort, patience, perf_counter()
        self.marks: list[list[Mark]] = [[] for _ in _tasks]
        self.stop: Stop | None = None

    def run(self) -> None:
        for task, marks in zip(_tasks, self.marks):
            try:
                self._follow(task, marks)
            except Exception as error:
                self.stop = Stop.after(error)
                if self.stop.status != "not-applicable":
                    return
                marks += [Mark(Gap.DECLINED, 0.0, {})] * (len(task.places) - len(marks))

    def _follow(self, task: Task, marks: list[Mark]) -> None:
        counts, before, spent = self.effort.counts, dict(self.effort.counts), 0
        self.last_mark = perf_counter()
        results = iter(task.run(self.effort))
        for _, result in zip(task.places, chain(results, repeat(Gap.MISSING))):
            seconds = perf_counter() - self.last_mark
            effort = {name: total - before.get(name, 0) for name, total in counts.items()}
            marks.append(Mark(result, seconds, effort))
            before, spent = dict(counts), spent + (result is Gap.OUT_OF_BUDGET)
            if spent == self._patience:
                marks += [Mark(Gap.OUT_OF_BUDGET, 0.0, {})] * (len(task.places) - len(marks))
                return
            self.last_mark = perf_counter()
        for _ in results:
            raise SolverError("it gave more results than it was asked for")


def time_once() -> Timing:
    """Without the counters or a clock for each place. A very quick run is repeated."""
    effort, runs, started = Effort(), 0, perf_counter()
    while True:
        results, runs = [list(task.run(effort)) for task in _tasks], runs + 1
        if (seconds := perf_counter() - started) >= _SHORTEST_TIMING:
            return Timing(seconds / runs, effort.build_seconds / runs, results == _results)


def _peak_bytes() -> int | None:
    """Of the whole process. psutil has no peak on Linux, and getrusage inherits the parent's."""
    with suppress(OSError), open("/proc/self/status") as status:
        if match := re.search(r"VmHWM:\s*(\d+) kB", status.read()):
            return 1024 * int(match[1])
    return None
