"""Letter frequencies over the steps, and the eigenvalues that govern them."""

from matplotlib.figure import Figure
from matplotlib.patches import Circle

from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.views.figures.style import BLUE, GREY, INK, PALE, RED, colour, new_figure, spread_out


def frequencies(dynamics: Dynamics) -> Figure:
    leaders = {"most": dynamics.most_common, "least": dynamics.least_common}
    letters, curves = list(dynamics.shares), list(dynamics.shares.values())
    last = len(curves[0]) - 1
    ends = [[limits[letter].value for limits in dynamics.limits] for letter in letters]
    top = 1.08 * max(*map(max, ends), *(max(curve[min(4, last) :]) for curve in curves))

    height = max(4.4, 0.19 * len(curves) + 1.2)
    figure = new_figure(8, height)
    axes = figure.subplots()
    labels = spread_out([curve[-1] for curve in curves], top * 0.18 / (height - 0.9))
    for index, (letter, curve, values, label) in enumerate(zip(letters, curves, ends, labels)):
        paint = colour(index)
        axes.plot(curve, color=paint, linewidth=1.5)
        axes.hlines(values, 0, last, color=paint, linestyle=":", linewidth=1)
        axes.plot(
            [last, 1.04 * last], [curve[-1], label], color=paint, linewidth=0.6, clip_on=False
        )
        limits = " / ".join(dict.fromkeys(f"{value:.3f}" for value in values[:3]))
        axes.text(
            1.045 * last, label, f"{letter} → {limits}", va="center", size=9, family="monospace"
        )
    for row, (end, leader) in enumerate(leaders.items()):
        if leader.from_step is not None:
            axes.axvline(leader.from_step, color=GREY, linestyle="--", linewidth=0.9)
            note = f"{leader.letters} is the {end} common from step {leader.from_step} on"
            box = {"facecolor": "white", "edgecolor": "none", "alpha": 0.85, "pad": 1}
            axes.text(
                leader.from_step + last / 100,
                top * (1.12 - 0.06 * row),
                note,
                size=9,
                va="top",
                bbox=box,
            )
    axes.set(xlim=(0, last), ylim=(0, 1.14 * top), xlabel="step", ylabel="share of all letters")
    axes.set_title("Letter frequencies, and their exact limits (dotted)")
    return figure


def eigenvalues(dynamics: Dynamics) -> Figure:
    rate, second = dynamics.growth.rate, dynamics.second_eigenvalue
    figure = new_figure(5.2, 5.5)
    axes = figure.subplots()
    axes.axhline(0, color=PALE, zorder=0)
    axes.axvline(0, color=PALE, zorder=0)
    axes.add_patch(Circle((0, 0), rate, fill=False, color=INK, linewidth=0.8))
    if second:
        axes.add_patch(
            Circle(
                (0, 0),
                second,
                fill=False,
                color=GREY,
                linestyle="--",
                label=f"size of the second, {second:.4g}",
            )
        )
    others = dynamics.eigenvalues[1:]
    axes.plot([z.real for z in others], [z.imag for z in others], "o", color=BLUE, markersize=4)
    axes.plot(rate, 0, "*", color=RED, markersize=13, label=f"the rate, {rate:.4g}")
    reach = (-1.12 * rate, 1.12 * rate)
    axes.set(xlim=reach, ylim=reach, aspect="equal", xlabel="real part", ylabel="imaginary part")
    axes.set_title(f"The {dynamics.recurrence_order} roots of the letter counts' recurrence")
    figure.legend(loc="outside lower center", ncols=2)
    return figure
