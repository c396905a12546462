"""One solver in a process of its own, where it can be timed, weighed and stopped."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Any, Literal, NamedTuple, Self

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import (
    CspAocError,
    LimitError,
    NotApplicableError,
    NotInstalledError,
    OutOfBudgetError,
)
from csp_aoc.base.worker import Child
from csp_aoc.contract import Day, Findings, Request, Solver

Status = Literal["ok", "not-applicable", "not-installed", "timeout", "error"]

SECONDS_TO_PREPARE = 300
_SHORTEST_TIMING = 0.005


class Sample(NamedTuple):
    findings: Findings
    seconds: float
    build_seconds: float
    """The part of `seconds` spent on building models, if the solver builds any."""
    effort: dict[str, int]
    peak_bytes: int | None
    """Of the whole process so far, with its libraries. Only Linux tells."""


class NoSampleError(Exception):
    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(status, reason)
        self.status, self.reason = status, reason


class Runner:
    def __init__(self, day: Day[Any], solver: Solver, time_limit: float) -> None:
        self._day, self.solver, self._time_limit = day, solver, time_limit
        self._child = Child()

    def first_run(self, puzzle: object, request: Request) -> Sample:
        """Take up a job and run it once, counting effort. This is also the warm-up."""
        self._call(SECONDS_TO_PREPARE, _prepare, self._day, self.solver, puzzle, request)
        sample: Sample = self._call(self._time_limit, _measure, True)
        return sample

    def timed_run(self) -> Sample:
        """Run the same job again, without the counters. It has met the time limit once already."""
        sample: Sample = self._call(3 * self._time_limit + 1, _measure, False)
        return sample

    def _call(self, seconds: float, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return self._child.call(function, *arguments, seconds=seconds)
        except TimeoutError:
            self._child.close()
            raise NoSampleError("timeout", f"stopped after {seconds:g} s") from None
        except OutOfBudgetError as error:
            raise NoSampleError("timeout", str(error)) from None
        except (NotApplicableError, LimitError) as error:
            raise NoSampleError("not-applicable", str(error)) from None
        except NotInstalledError as error:
            raise NoSampleError("not-installed", str(error)) from None
        except CspAocError as error:
            raise NoSampleError("error", str(error)) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.close()


# The rest runs in the child, which keeps its job between calls.
_job: Callable[[Effort], Findings]


def _prepare(day: Day[Any], solver: Solver, puzzle: object, request: Request) -> None:
    global _job
    _job = day.job(solver, puzzle, request)


def _measure(is_first: bool) -> Sample:
    effort, runs, started = Effort(thorough=is_first), 0, perf_counter()
    while True:
        findings, runs = _job(effort), runs + 1
        seconds = perf_counter() - started
        if is_first or seconds >= _SHORTEST_TIMING:
            break
    return Sample(
        findings, seconds / runs, effort.build_seconds / runs, dict(effort.counts), _peak()
    )


def _peak() -> int | None:
    """Not getrusage, whose figure a child inherits from its parent."""
    with suppress(OSError):
        if match := re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text()):
            return 1024 * int(match[1])
    return None
