from csp_aoc.lab import curves
from csp_aoc.lab.benchmarking import Benchmark, Cell, SweepResult
from csp_aoc.views.document import (
    Blocks,
    Heading,
    Json,
    Numerals,
    Table,
    Text,
    duration,
    effort_of,
    times,
)

FORMAT_VERSION = 1
_KINDS, _OUT_OF_TIME = ("generic", "specialised"), ("timeout", "skipped")


def blocks(benchmark: Benchmark, numerals: Numerals) -> Blocks:
    for sweep in benchmark.sweeps:
        yield Heading(f"Day {sweep.day}: {sweep.about}")
        yield _timings(sweep)
        yield _costs(sweep)
        if crossings := curves.crossings(sweep):
            sentences = (
                f"{c.faster_above} overtakes {c.faster_below} at about {_roughly(c.size)}."
                for c in crossings
            )
            yield Text("\n".join(sentences))
    yield Heading("When does specialising pay?")
    yield Table(
        ["sweep", ">size", "best generic", "best specialised", ">specialising gains"],
        [
            _gain(sweep, size, benchmark.time_limit)
            for sweep in benchmark.sweeps
            for size in sweep.sizes
        ],
    )
    machine = benchmark.machine
    answers = "Every answer was checked." if benchmark.ok else "Some solvers were WRONG or crashed."
    yield Text(
        f"Times are medians of {benchmark.repeats} interleaved rounds after a warm-up, "
        "without parsing. "
        "Brackets hold the least and greatest ratio of any round. A solver that runs past "
        f"{benchmark.time_limit:g} s skips the larger sizes. {answers} Seed {benchmark.seed}; "
        f"{machine['processor']}, {machine['cores']} cores, Python {machine['python']}."
    )


def _roughly(size: float) -> str:
    return f"{float(f'{size:.2g}'):,.10g}"


def _timings(sweep: SweepResult) -> Table:
    cells = {(cell.solver, cell.size): cell for cell in sweep.cells}
    rows = []
    for solver in sweep.kinds:
        power = curves.growth(sweep, solver)
        timings = [_timing(cells[solver, size]) for size in sweep.sizes]
        rows.append([solver, *timings, "" if power is None else f"n^{power:.1f}"])
    return Table(["solver", *(f">{size:,}" for size in sweep.sizes), "growth"], rows)


def _timing(cell: Cell) -> str:
    return (
        duration(cell.median)
        if cell.status == "ok"
        else {"not-applicable": "n/a"}.get(cell.status, cell.status)
    )


def _costs(sweep: SweepResult) -> Table:
    rows = []
    for solver in sweep.kinds:
        for cell in sweep.timed(solver)[-1:]:
            memory = f"{cell.peak_bytes / 1e6:,.0f} MB" if cell.peak_bytes else ""
            rows.append(
                [
                    solver,
                    f"{cell.size:,}",
                    _ratio(_to_fastest(sweep, cell)),
                    memory,
                    effort_of(cell.effort),
                ]
            )
    return Table(["solver", ">at size", ">to the fastest", ">peak memory", "effort"], rows)


def _to_fastest(sweep: SweepResult, cell: Cell) -> curves.Ratio:
    return curves.ratio(cell, curves.fastest(sweep, cell.size) or cell)


def _ratio(ratio: curves.Ratio) -> str:
    return f"{times(ratio.median)} ({times(ratio.low)[:-1]} to {times(ratio.high)[:-1]})"


def _gain(sweep: SweepResult, size: int, time_limit: float) -> list[str]:
    generic, specialised = (curves.fastest(sweep, size, kind) for kind in _KINDS)
    late = {
        sweep.kinds[c.solver] for c in sweep.cells if c.size == size and c.status in _OUT_OF_TIME
    }
    names = [
        cell.solver if cell else "out of time" if kind in late else "none applies"
        for cell, kind in zip((generic, specialised), _KINDS)
    ]
    gain = ""
    if generic and specialised:
        gain = _ratio(curves.ratio(generic, specialised))
    elif specialised and "generic" in late:
        gain = f"over {times(time_limit / specialised.median)}"
    return [sweep.name, f"{size:,}", *names, gain]


def data(benchmark: Benchmark) -> Json:
    return {
        "format_version": FORMAT_VERSION,
        "ok": benchmark.ok,
        "seed": benchmark.seed,
        "repeats": benchmark.repeats,
        "time_limit": benchmark.time_limit,
        "machine": benchmark.machine,
        "versions": benchmark.versions,
        "sweeps": [
            {
                "name": sweep.name,
                "day": sweep.day,
                "about": sweep.about,
                "sizes": list(sweep.sizes),
                "cells": [_cell_data(sweep, cell) for cell in sweep.cells],
                "growth": {solver: curves.growth(sweep, solver) for solver in sweep.kinds},
                "crossings": [crossing._asdict() for crossing in curves.crossings(sweep)],
            }
            for sweep in benchmark.sweeps
        ],
    }


def _cell_data(sweep: SweepResult, cell: Cell) -> Json:
    is_timed = cell.status == "ok"
    return {
        "solver": cell.solver,
        "kind": sweep.kinds[cell.solver],
        "size": cell.size,
        "status": cell.status,
        "samples": list(cell.samples),
        "median": cell.median if is_timed else None,
        "ratio": _to_fastest(sweep, cell)._asdict() if is_timed else None,
        "effort": {name.replace(" ", "_"): count for name, count in cell.effort.items()},
        "peak_bytes": cell.peak_bytes,
        "note": cell.note,
    }
