"""The times of a comparison, as bars."""

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from csp_aoc.lab.comparing import Comparison
from csp_aoc.views.document import duration
from csp_aoc.views.figures.style import BLUE, GREEN, GREY, ORANGE, new_figure

_PAINT = {"definition": GREY, "generic": BLUE, "specialised": ORANGE, "user": GREEN}
_HATCH = {"definition": "..", "generic": "", "specialised": "//", "user": "xx"}


def times(comparison: Comparison) -> Figure:
    rows = [row for row in comparison.solvers if not row.needs]
    seconds = [row.seconds for row in rows if row.seconds] or [1.0]
    left = min(seconds) / 3
    figure = new_figure(5.4, 0.27 * len(rows) + 1.0)
    axes = figure.subplots()

    def look(kind: str) -> dict[str, str]:
        return {"facecolor": _PAINT[kind], "hatch": _HATCH[kind], "edgecolor": "white"}

    for y, row in enumerate(rows):
        end = row.seconds or left
        axes.barh(y, end - left, left=left, **look(row.kind))  # type: ignore[arg-type]
        is_whole = None not in row.answers.values() or not any(row.answers.values())
        label = duration(end) + ", one part" * (not is_whole) if row.seconds else row.status
        axes.text(1.1 * end, y, label, va="center", size=9)
    axes.set_yticks(range(len(rows)), [row.name for row in rows])
    axes.set(xscale="log", xlim=(left, max(seconds) * (max(seconds) / left) ** 0.3), xticks=[])
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel="time, on a logarithmic scale")
    axes.minorticks_off()
    keys = [Patch(label=k, **look(k)) for k in dict.fromkeys(row.kind for row in rows)]  # type: ignore[arg-type]
    figure.legend(handles=keys, loc="outside upper center", ncols=4)
    return figure
