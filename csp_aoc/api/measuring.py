"""Our solvers against each other."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from csp_aoc.api.loading import DAYS, Source, as_puzzle, day_numbered
from csp_aoc.api.solving import request_for
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_seconds, check_whole
from csp_aoc.contract import solver_named

if TYPE_CHECKING:
    from csp_aoc.lab.benchmarking import Benchmark
    from csp_aoc.lab.comparing import Comparison
    from csp_aoc.lab.verifying import Verification

COMPARE_SECONDS = 10.0
BENCH_SECONDS, BENCH_REPEATS = 1.0, 5


def compare(
    puzzle: Source,
    solvers: Iterable[str] = (),
    *,
    steps: int | None = None,
    mod: int | None = None,
    time_limit: float = COMPARE_SECONDS,
    vary_search: bool = False,
) -> Comparison:
    """Run the named solvers, or all, and compare every line's reading or every letter's count.

    `vary_search` adds each search of python-constraint, with forward checking on and off.
    """
    from csp_aoc.lab import comparing

    check_seconds(time_limit)
    held = as_puzzle(puzzle)
    day = day_numbered(held.day)
    known = [*day.solvers, *day.search_variants]
    rows = [solver_named(name, known) for name in _names(solvers)] or list(day.solvers)
    if vary_search:
        varied = [
            [v for v in day.search_variants if v.module == row.module] or [row] for row in rows
        ]
        rows = list({solver.name: solver for group in varied for solver in group}.values())
    return comparing.compare(day, held, rows, request_for(held.day, steps, mod), time_limit)


def verify(seed: int = 0) -> Verification:
    """Hold every installed solver to the definition, on exhaustive and on seeded inputs."""
    from csp_aoc.lab import verifying

    return verifying.verify([day_numbered(number) for number in DAYS], seed)


def bench(
    sweeps: Iterable[str] = (),
    *,
    solvers: Iterable[str] = (),
    sizes: Iterable[int] = (),
    seed: int = 0,
    repeats: int = BENCH_REPEATS,
    time_limit: float = BENCH_SECONDS,
) -> Benchmark:
    """Time solvers over the named sweeps, or all: lines, glyphs, segments, steps and alphabet."""
    from csp_aoc.lab import benchmarking

    check_whole("repeats", repeats, 1, 1000)
    check_seconds(time_limit)
    days = [day_numbered(number) for number in DAYS]
    known = {sweep.name: (day, sweep) for day in days for sweep in day.sweeps()}
    names, wanted, sizes = _names(sweeps) or list(known), _names(solvers), tuple(sorted(set(sizes)))
    for name in set(names) - known.keys():
        raise UsageError(f"there is no sweep {name!r}: choose from {', '.join(known)}")
    if sizes and len(names) > 1:
        raise UsageError("sizes need one sweep to apply to")
    for size in sizes:
        check_whole("a size", size, 1, 10**12)
    for name in wanted:
        solver_named(name, list({s.name: s for n in names for s in known[n][0].solvers}.values()))

    results = tuple(
        benchmarking.run_sweep(
            day, sweep._replace(sizes=sizes or sweep.sizes), rows, seed, repeats, time_limit
        )
        for day, sweep in map(known.__getitem__, names)
        if (rows := [solver for solver in day.solvers if not wanted or solver.name in wanted])
    )
    machine, versions = benchmarking.machine(), benchmarking.versions()
    return benchmarking.Benchmark(results, seed, repeats, time_limit, machine, versions)


def _names(names: Iterable[str]) -> list[str]:
    """Each name once, whether they come as a list or separated by commas."""
    joined = names if isinstance(names, str) else ",".join(names)
    return list(dict.fromkeys(joined.replace(",", " ").split()))
