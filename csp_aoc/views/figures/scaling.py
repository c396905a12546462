"""Benchmark curves, with their crossings."""

from math import ceil

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from csp_aoc.lab import curves
from csp_aoc.lab.benchmarking import Benchmark, SweepResult
from csp_aoc.views.document import duration
from csp_aoc.views.figures.style import INK, PALE, colour, new_figure

_MARKERS = "osD^vP<>ph"


def scaling(benchmark: Benchmark) -> Figure:
    columns = min(len(benchmark.sweeps), 2)
    rows = ceil(len(benchmark.sweeps) / columns)
    figure = new_figure(6.4 * columns + (columns == 1), 3.7 * rows + 0.4)
    for index, sweep in enumerate(benchmark.sweeps, 1):
        _sweep(figure.add_subplot(rows, columns, index), sweep, benchmark.time_limit)
    figure.supxlabel(
        "Dashed: generic. Solid: specialised. Ring: curves cross. Cross: out of time.", size=9
    )
    return figure


def _sweep(axes: Axes, sweep: SweepResult, time_limit: float) -> None:
    for index, (solver, kind) in enumerate(sweep.kinds.items()):
        cells, paint = sweep.timed(solver), colour(index)
        late = [
            cell.size for cell in sweep.cells if cell.solver == solver and cell.status == "timeout"
        ]
        if cells or late:
            sizes = [cell.size for cell in cells]
            style = _MARKERS[index % len(_MARKERS)] + ("--" if kind == "generic" else "-")
            axes.plot(
                sizes,
                [cell.median for cell in cells],
                style,
                color=paint,
                markersize=4.5,
                linewidth=1.3,
                label=solver,
            )
            axes.vlines(
                sizes, [min(c.samples) for c in cells], [max(c.samples) for c in cells], color=paint
            )
            axes.plot(late, [time_limit] * len(late), "x", color=paint, markersize=8)
    for crossing in curves.crossings(sweep):
        axes.plot(
            crossing.size,
            crossing.seconds,
            "o",
            markersize=10,
            markerfacecolor="none",
            color=INK,
            markeredgewidth=0.8,
        )
    axes.set(xscale="log", yscale="log", xlabel=sweep.about, title=f"Day {sweep.day}: {sweep.name}")
    axes.set_xticks(sweep.sizes, [f"{size:,}" for size in sweep.sizes])
    axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
    axes.minorticks_off()
    axes.grid(axis="y", color=PALE)
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=2.8)
