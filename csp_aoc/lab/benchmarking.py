"""Timing solvers over a parameter. This file measures; curves.py draws conclusions."""

import platform
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, Literal

from csp_aoc.base.numerals import Brief
from csp_aoc.base.progress import announce
from csp_aoc.base.worker import cores
from csp_aoc.contract import Day, Request, Solver, Sweep
from csp_aoc.lab.comparing import first_difference
from csp_aoc.lab.runner import NoSampleError, Runner, Sample, Status

_LIBRARIES = "csp-aoc python-constraint2 networkx python-flint python-sat ortools numba".split()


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

    @property
    def ok(self) -> bool:
        return not any(c.status in ("wrong", "error") for sweep in self.sweeps for c in sweep.cells)


def run_sweep(
    day: Day[Any],
    sweep: Sweep[Any],
    solvers: Sequence[Solver],
    seed: int,
    repeats: int,
    time_limit: float,
) -> SweepResult:
    jobs = {size: sweep.job(size, seed) for size in sweep.sizes}  # refuses a bad size at once
    cells: list[Cell] = []
    with ExitStack() as stack:
        runners = [stack.enter_context(Runner(day, solver, time_limit)) for solver in solvers]
        for size, (puzzle, request) in jobs.items():
            announce(f"{sweep.name} = {size:,}")
            stopped = {cell.solver for cell in cells if cell.status in ("timeout", "error")}
            cells += [Cell(s.name, size, "skipped") for s in solvers if s.name in stopped]
            running = [runner for runner in runners if runner.solver.name not in stopped]
            cells += _at_one_size(sweep, running, size, puzzle, request, repeats, Random(seed))
    kinds: dict[str, str] = {solver.name: solver.kind for solver in solvers}
    return SweepResult(sweep.name, day.number, sweep.about, sweep.sizes, kinds, tuple(cells))


def _at_one_size(
    sweep: Sweep[Any],
    runners: list[Runner],
    size: int,
    puzzle: object,
    request: Request,
    repeats: int,
    random: Random,
) -> list[Cell]:
    cells = []
    runs: dict[Runner, list[Sample]] = {runner: [] for runner in runners}
    for turn in range(1 + repeats):
        # Taking turns, in a new order each round, spreads any drift of the machine over all.
        for runner in random.sample(list(runs), len(runs)):
            try:
                runs[runner].append(
                    runner.timed_run() if turn else runner.first_run(puzzle, request)
                )
            except NoSampleError as failure:
                cells.append(Cell(runner.solver.name, size, failure.status, note=failure.reason))
                del runs[runner]

    everything = {f"{r.solver.name} {k}": s.findings for r in runs for k, s in enumerate(runs[r])}
    are_cross_checked = len(runs) > 1 and first_difference(everything) is None
    for runner, (warm_up, *samples) in runs.items():
        is_right = are_cross_checked or (
            all(sample.findings == warm_up.findings for sample in samples)
            and sweep.confirms(puzzle, request, warm_up.findings)
        )
        seconds = tuple(sample.seconds for sample in samples)
        status: Literal["ok", "wrong"] = "ok" if is_right else "wrong"
        cells.append(
            Cell(runner.solver.name, size, status, seconds, warm_up.effort, warm_up.peak_bytes)
        )
    return cells


def machine() -> dict[str, Any]:
    processor = platform.processor()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line for line in lines if "model name" in line).partition(": ")[2]
    return {
        "processor": processor,
        "cores": cores(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }


def versions() -> dict[str, str]:
    found = {}
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            found[library] = metadata.version(library)
    return found
