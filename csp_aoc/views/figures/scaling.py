"""Benchmark curves, with their crossings."""

from collections.abc import Mapping
from math import ceil
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from csp_aoc.base.effort import work_in
from csp_aoc.lab import curves
from csp_aoc.lab.benchmarking import Benchmark, SweepResult
from csp_aoc.views.document import duration
from csp_aoc.views.figures.style import INK, PALE, colour, marker, new_figure


def scaling(benchmark: Benchmark) -> Figure:
    columns = min(len(benchmark.sweeps), 2)
    rows = ceil(len(benchmark.sweeps) / columns)
    figure = new_figure(6.4 * columns + (columns == 1), 3.7 * rows + 0.4)
    for index, sweep in enumerate(benchmark.sweeps, 1):
        axes = figure.add_subplot(rows, columns, index)
        if benchmark.metric == "time":
            _times(axes, sweep, benchmark.time_limit)
        else:
            _efforts(axes, sweep)
        axes.set(xscale="log", title=f"Day {sweep.day}: {sweep.name}")
        axes.set_xlabel(fill(sweep.about, 50))
        axes.set_xticks(sweep.sizes, [f"{size:,}" for size in sweep.sizes])
        axes.minorticks_off()
        axes.grid(axis="y", color=PALE)
        if axes.get_legend_handles_labels()[0]:
            axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=2.8)
    marks = " Ring: curves cross. Cross: out of time." * (benchmark.metric == "time")
    figure.supxlabel(f"Solid: specialised. Dashed: the others.{marks}", size=9)
    return figure


def _curve(axes: Axes, index: int, kind: str, points: Mapping[int, float], label: str) -> None:
    style = marker(index) + ("-" if kind == "specialised" else "--")
    look: dict[str, Any] = {"color": colour(index), "markersize": 4.5, "linewidth": 1.3}
    axes.plot(list(points), list(points.values()), style, label=label, **look)


def _efforts(axes: Axes, sweep: SweepResult) -> None:
    for index, (solver, kind) in enumerate(sweep.kinds.items()):
        works = {cell.size: own for cell in sweep.timed(solver) if (own := work_in(cell.effort))}
        for unit in {unit for unit, _ in works.values()}:
            points = {size: count for size, (_, count) in works.items()}
            _curve(axes, index, kind, points, f"{solver}: {unit}")
    axes.set(yscale="symlog", ylabel="effort, over all instances")
    axes.set_ylim(bottom=max(axes.get_ylim()[0], 0))


def _times(axes: Axes, sweep: SweepResult, time_limit: float) -> None:
    for index, (solver, kind) in enumerate(sweep.kinds.items()):
        cells, paint = sweep.timed(solver), colour(index)
        late = [c.size for c in sweep.cells if c.solver == solver and c.status == "timeout"]
        if cells or late:
            _curve(axes, index, kind, {cell.size: cell.median for cell in cells}, solver)
            for cell in cells:
                axes.vlines(cell.size, min(cell.samples), max(cell.samples), color=paint)
            axes.plot(late, [time_limit] * len(late), "x", color=paint, markersize=8)
    ring: dict[str, Any] = {"markersize": 10, "markerfacecolor": "none", "markeredgewidth": 0.8}
    for crossing in curves.crossings(sweep):
        axes.plot(crossing.size, crossing.seconds, "o", color=INK, **ring)
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
