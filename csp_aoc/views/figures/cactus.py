"""Cactus plots: how many instances each solver finishes, if each is given so long."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator

from csp_aoc.base.effort import work_in
from csp_aoc.base.errors import UsageError
from csp_aoc.lab.benchmarking import Benchmark
from csp_aoc.lab.comparing import Comparison
from csp_aoc.lab.runner import PlaceResult
from csp_aoc.views.document import duration
from csp_aoc.views.figures.style import PALE, colour, marker, new_figure

_MOST_POINTS, _MOST_MARKERS = 2000, 12


def cactus(result: Comparison | Benchmark) -> Figure:
    if isinstance(result, Comparison):
        noun, metric = f"{result.place_name}s", "time"
        panels = {f"Day {result.day}": {row.name: row.places for row in result.solvers}}
    else:
        noun, metric = "instances", result.metric
        panels = {
            f"Day {sweep.day}: {sweep.name}, all sizes": {
                name: [own for c in sweep.cells if c.solver == name for own in c.instances]
                for name in sweep.kinds
            }
            for sweep in result.sweeps
        }
    if not any(own for panel in panels.values() for own in panel.values()):
        raise UsageError(f"a cactus plot needs results for single {noun}, and this has none")
    figure = new_figure(8, 4.2 * len(panels))
    for axes, (title, panel) in zip(
        figure.subplots(len(panels), squeeze=False)[:, 0], panels.items()
    ):
        _panel(axes, panel, metric)
        axes.set(title=f"{title}: lower and further right is better", xlabel=f"{noun} finished")
    return figure


def _panel(axes: Axes, by_solver: Mapping[str, Sequence[PlaceResult]], metric: str) -> None:
    for index, (name, results) in enumerate(by_solver.items()):
        finished = [own for own in results if own.status == "ok"]
        if metric == "time":
            costs: list[float] = sorted(own.seconds for own in finished if own.seconds)
        else:
            costs = sorted(work[1] for own in finished if (work := work_in(own.effort)))
        ranks = [
            *range(0, len(costs) - 1, len(costs) // _MOST_POINTS + 1),
            *[len(costs) - 1] * bool(costs),
        ]
        axes.plot(
            [rank + 1 for rank in ranks],
            [costs[rank] for rank in ranks],
            color=colour(index),
            marker=marker(index),
            markevery=len(ranks) // _MOST_MARKERS + 1,
            markersize=4.5,
            linewidth=1.3,
            label=f"{name} ({len(finished):,} of {len(results):,})",
        )
    if metric == "time":
        axes.set(yscale="log", ylabel="time allowed for each")
        low, high = axes.get_ylim()
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 300 * low else (1,)))
        axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
    else:
        axes.set(yscale="symlog", ylabel="effort allowed for each, in the solver's own units")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlim(left=0)
    axes.minorticks_off()
    axes.grid(axis="y", color=PALE)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
