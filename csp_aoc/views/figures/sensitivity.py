"""The effect of changing one rule, as a heat map on the grid of pairs."""

from matplotlib import colormaps
from matplotlib.figure import Figure

from csp_aoc.base.errors import UsageError
from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.views.figures.style import INK, PALE, new_figure

_LARGEST_PERCENTAGE = 10**6


def sensitivity(dynamics: Dynamics) -> Figure:
    if dynamics.sensitivity is None:
        raise UsageError("this figure needs analyse_graph(puzzle, sensitivity=True)")
    letters, before = list(dynamics.counts), dynamics.spread
    strongest = {change.pair: change for change in reversed(dynamics.sensitivity)}
    percentage = {
        pair: min((change.spread - before) * 100_000 // max(before, 1), _LARGEST_PERCENTAGE * 1000)
        / 1000
        for pair, change in strongest.items()
    }
    reach = max(map(abs, percentage.values()), default=0) or 1
    side = max(0.46 * len(letters), 2.8)
    figure = new_figure(side + 2.2, side + 1.1)
    axes = figure.subplots()
    grid = [[percentage.get(a + b, float("nan")) for b in letters] for a in letters]
    shades = colormaps["PuOr_r"].with_extremes(bad=PALE)
    image = axes.imshow(grid, cmap=shades, vmin=-reach, vmax=reach)
    for pair, change in strongest.items():
        ink = "white" if abs(percentage[pair]) > 0.6 * reach else INK
        label = f"{change.inserts}\n{percentage[pair]:+.0f}"
        x, y = letters.index(pair[1]), letters.index(pair[0])
        axes.text(x, y, label, ha="center", va="center", size=8, color=ink)
    axes.set_xticks(range(len(letters)), letters)
    axes.set_yticks(range(len(letters)), letters)
    axes.set(xlabel="second letter (grey: no rule fires)", ylabel="first letter")
    axes.set_title("The letter to insert that\nmoves the spread most")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.colorbar(image, label=f"% change in the spread at step {dynamics.step}", shrink=0.8)
    return figure
