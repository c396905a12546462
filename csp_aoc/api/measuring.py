"""Solvers against each other, ours and a user's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from csp_aoc.api.choosing import Choices, chosen
from csp_aoc.api.days import PACKAGES, module_of, options_for
from csp_aoc.api.loading import Source, as_puzzle
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_seconds, check_whole
from csp_aoc.base.processes import cleaning_up_if_stopped
from csp_aoc.base.text import File
from csp_aoc.contract import Setting, Solver, Sweep
from csp_aoc.lab import benchmarking, comparing, machine, stored, verifying

if TYPE_CHECKING:
    from csp_aoc.segments.fonts.choosing import FontChoice

COMPARE_SECONDS = VERIFY_SECONDS = 10.0
BENCH_SECONDS, BENCH_REPEATS = 1.0, 5
MOST_INSTANCES = 10_000


def compare(
    puzzle: Source,
    solvers: Choices = (),
    *,
    steps: int | None = None,
    mod: int | None = None,
    time_limit: float = COMPARE_SECONDS,
    ablate: bool = False,
    vary_search: bool = False,
    details: bool = False,
) -> comparing.Comparison:
    """Run the chosen solvers, or all, and compare every line's reading or every letter's count.

    `ablate` runs the rungs from the textbook model to ours, and any chosen solvers beside them.
    `vary_search` runs each model on each search of python-constraint, with forward checking on and
    off. `details` makes `show` split the times, and name each solver's hardest line.
    """
    check_seconds(time_limit)
    held = as_puzzle(puzzle)
    day = module_of(held.day)
    request = day.request(**options_for(held.day, steps=steps, mod=mod))
    ways = options_for(held.day, ablate=ablate or None, vary_search=vary_search or None)
    rows, changes = day.line_up(chosen(solvers, [held.day])[held.day], **ways)
    result = comparing.compare(module_of(held.day, "for_lab"), held, rows, request, time_limit)
    return replace(result, changes=changes, with_details=details)


def verify(
    seed: int = 0, *, solvers: Choices = (), time_limit: float = VERIFY_SECONDS
) -> verifying.Verification:
    """Hold the chosen solvers, or all of ours, to the definitions on whole families of inputs.

    `time_limit` is for one case.
    """
    check_seconds(time_limit)
    assignments = [
        verifying.Assignment(
            module_of(day, "for_lab"), module_of(day, "cases.for_verify").FAMILIES, own
        )
        for day, own in _chosen_or_all(solvers, list(PACKAGES)).items()
    ]
    return verifying.verify(assignments, seed, time_limit)


def bench(
    sweeps: Iterable[str] = (),
    *,
    solvers: Choices = (),
    sizes: Iterable[int] = (),
    font: FontChoice | None = None,
    instances: int | None = None,
    metric: str = "time",
    seed: int = 0,
    repeats: int = BENCH_REPEATS,
    time_limit: float = BENCH_SECONDS,
) -> benchmarking.Benchmark:
    """Time solvers over the named sweeps, or all, with so many `instances` at each size.

    The sweeps are lines, bytes, glyphs, hardness and segments, and steps and alphabet.
    """
    check_whole("repeats", repeats, 1, 1000)
    check_whole("instances", 1 if instances is None else instances, 1, MOST_INSTANCES)
    check_seconds(time_limit)
    _check_metric(metric)
    wanted = _sweeps(
        sweeps, tuple(sorted({check_whole("a size", n, 1, 10**12) for n in sizes})), font
    )
    rows = _chosen_or_all(solvers, list(dict.fromkeys(day for day, _ in wanted)))
    with cleaning_up_if_stopped(), TemporaryDirectory(prefix="csp-aoc-") as folder:
        setting = Setting(seed, instances, font, Path(folder))
        results = tuple(
            benchmarking.run_sweep(
                module_of(day, "for_lab"), sweep, rows[day], setting, repeats, time_limit
            )
            for day, sweep in wanted
            if rows[day]
        )
    where = machine.machine(), machine.versions()
    return benchmarking.Benchmark(results, seed, repeats, time_limit, *where, metric)


def load_result(file: File, *, metric: str | None = None) -> benchmarking.Benchmark:
    """A benchmark from the JSON that `bench` saved, in this release or an earlier one."""
    benchmark = stored.read_benchmark(file)
    return replace(benchmark, metric=_check_metric(metric or benchmark.metric))


def _check_metric(metric: str) -> str:
    if metric not in benchmarking.METRICS:
        raise UsageError(f"the metrics are {' and '.join(benchmarking.METRICS)}, not {metric!r}")
    return metric


def _chosen_or_all(solvers: Choices, days: list[int]) -> dict[int, list[Solver]]:
    rows = chosen(solvers, days)
    return rows if any(rows.values()) else {day: list(module_of(day).SOLVERS) for day in days}


def _sweeps(
    names: Iterable[str], sizes: tuple[int, ...], font: FontChoice | None
) -> list[tuple[int, Sweep[Any]]]:
    known = {
        sweep.name: (day, sweep)
        for day in PACKAGES
        for sweep in module_of(day, "cases.for_bench").SWEEPS
    }
    with_a_font = [name for name, (_, sweep) in known.items() if sweep.takes_a_font]
    joined = names if isinstance(names, str) else ",".join(names)
    wanted = list(dict.fromkeys(joined.replace(",", " ").split()))
    for name in wanted:
        if name not in known:
            raise UsageError(f"there is no sweep {name!r}: choose from {', '.join(known)}")
        if font is not None and name not in with_a_font:
            raise UsageError(f"the sweep {name} takes no font: only {', '.join(with_a_font)} do")
    wanted = wanted or (list(known) if font is None else with_a_font)
    if not sizes:
        return [known[name] for name in wanted]
    if len(wanted) > 1:
        raise UsageError("sizes need one sweep to apply to")
    day, sweep = known[wanted[0]]
    return [(day, sweep._replace(sizes=lambda _: sizes))]
