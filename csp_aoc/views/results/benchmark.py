from csp_aoc.base.effort import SETTLED_BY_CUTS, work_in
from csp_aoc.base.numerals import counted
from csp_aoc.lab import curves
from csp_aoc.lab.benchmarking import Benchmark, Cell, SweepResult
from csp_aoc.lab.stored import FORMAT_VERSION
from csp_aoc.views.document import (
    Blocks,
    Heading,
    Json,
    Numerals,
    Table,
    Text,
    as_keys,
    duration,
    effort_of,
    times,
)

_KINDS, _OUT_OF_TIME = ("generic", "specialised"), ("timeout", "skipped")


def blocks(benchmark: Benchmark, numerals: Numerals) -> Blocks:
    for sweep in benchmark.sweeps:
        yield Heading(f"Day {sweep.day}: {sweep.about}")
        if benchmark.metric == "effort":
            yield _efforts(sweep)
        else:
            yield from _speeds(sweep)
        if notes := [f"{c.solver} at {c.size:,}: {c.note}" for c in sweep.cells if _is_bad(c)]:
            yield Text("\n".join(notes))
    contests = [sweep for sweep in benchmark.sweeps if set(_KINDS) <= set(sweep.kinds.values())]
    if contests and benchmark.metric == "time":
        yield Heading("When does specialising pay?")
        yield Table(
            ["sweep", ">size", "best generic", "best specialised", ">specialising gains"],
            [_gain(own, size, benchmark.time_limit) for own in contests for size in own.sizes],
        )
    machine = benchmark.machine
    method = (
        f"Times are medians of {benchmark.repeats} interleaved rounds after a warm-up. Only the "
        "sweep bytes includes parsing, and only there does a solver, compiled, use all the cores. "
        "Brackets hold the least and greatest ratio of any round."
        if benchmark.metric == "time"
        else "Effort is summed over the instances, and after > is what was done before a timeout."
    )
    yield Text(
        f"{_checks(benchmark)} {method} A solver may take {benchmark.time_limit:g} s at each size. "
        f"Seed {benchmark.seed}; {machine['processor']}, {machine['cores']} cores, "
        f"Python {machine['python']}."
    )


def _is_bad(cell: Cell) -> bool:
    return cell.status in ("wrong", "error")


def _checks(benchmark: Benchmark) -> str:
    unchecked = sum(cell.unchecked for sweep in benchmark.sweeps for cell in sweep.cells)
    if not benchmark.ok:
        return "Some solvers were WRONG or crashed."
    if not any(sweep.timed() for sweep in benchmark.sweeps):
        return "No solver finished."
    return (
        f"{counted(unchecked, 'answer')} could NOT be checked."
        if unchecked
        else "Every answer was checked."
    )


def _speeds(sweep: SweepResult) -> Blocks:
    yield _timings(sweep)
    yield _costs(sweep)
    sentences = [
        f"{own.faster_above} overtakes {own.faster_below} at about {_roughly(own.size)}."
        for own in curves.crossings(sweep)
    ]
    if sentences:
        yield Text("\n".join(sentences))


def _efforts(sweep: SweepResult) -> Table:
    """A row for each solver's main count, and one for the lines that its cuts settled."""
    rows = []
    for solver in sweep.kinds:
        cells = sorted((c for c in sweep.cells if c.solver == solver), key=lambda cell: cell.size)
        units = [work[0] for cell in cells if (work := work_in(cell.effort))][:1]
        units += [SETTLED_BY_CUTS] * any(SETTLED_BY_CUTS in cell.effort for cell in cells)
        rows += [[solver, unit, *(_count(cell, unit) for cell in cells)] for unit in units]
        rows += [[solver, "none is counted", *[""] * len(cells)]] * (not units)
    return Table(["solver", "effort", *(f">{size:,}" for size in sweep.sizes)], rows)


def _count(cell: Cell, unit: str) -> str:
    if unit not in cell.effort or cell.status not in ("ok", "timeout"):
        return _timing(cell) if cell.status != "ok" else ""
    return ">" * (cell.status == "timeout") + f"{cell.effort[unit]:,}"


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
        "metric": benchmark.metric,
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
        "effort": as_keys(cell.effort),
        "peak_bytes": cell.peak_bytes,
        "note": cell.note,
        "unchecked": cell.unchecked,
        "instances": [
            {"instance": number, "status": status, "seconds": seconds, "effort": as_keys(effort)}
            for number, status, seconds, effort in cell.instances
        ],
    }
