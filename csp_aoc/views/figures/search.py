"""How a line is worked out: the domains narrowing, and two search trees."""

from collections.abc import Iterator
from itertools import count
from math import ceil

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import counted
from csp_aoc.segments.explain.explanation import Explanation
from csp_aoc.segments.explain.search_tree import Node, Tree
from csp_aoc.views.figures.style import BLUE, GREY, ORANGE, PALE, RED, new_figure

_MOST_PANELS = 9
_MOST_LEAVES_LABELLED = 26


def domains(explanation: Explanation) -> Figure:
    """A panel for each pattern that rules anything out."""
    letters, line = explanation.font.segments, explanation.lines[0]
    if not line.deduction:
        raise UsageError(
            "this figure needs a deduction: use explain(puzzle, line=N), with no fault"
        )
    before = [dict.fromkeys(letters, letters), *(step.domains for step in line.deduction)]
    changes = [(step, old) for step, old in zip(line.deduction, before) if step.domains != old]
    changes = changes[:_MOST_PANELS] or [(line.deduction[0], before[0])]
    side = max(1.75, 0.13 * len(letters) + 0.5)
    columns = max(min(len(changes), int(9.5 / side)), round(6.5 / side))
    rows = ceil(len(changes) / columns)
    figure = new_figure(columns * side + 0.4, rows * (side + 0.4) + 0.7)
    figure.suptitle(
        f"Line {line.line}: segments still possible (filled), and just ruled out (crossed)",
        x=0.01,
        ha="left",
    )
    figure.supxlabel("segment", size=10)
    figure.supylabel("wire", size=10)
    for index, (step, old) in enumerate(changes, 1):
        axes = figure.add_subplot(rows, columns, index)
        for y, wire in enumerate(letters):
            for x, segment in enumerate(letters):
                is_left = segment in step.domains[wire]
                axes.add_patch(
                    Rectangle((x - 0.44, y - 0.44), 0.88, 0.88, facecolor=BLUE if is_left else PALE)
                )
        gone = [
            (letters.index(s), y)
            for y, w in enumerate(letters)
            for s in old[w]
            if s not in step.domains[w]
        ]
        axes.plot(*zip(*gone), "x", color=RED, markersize=4)
        shown = "/".join(step.glyphs) or "no glyph"
        wirings = (
            counted(step.wirings, "wiring")
            if step.wirings < 10**9
            else f"{step.wirings:.1e} wirings"
        )
        axes.set_title(f"{step.pattern} is {shown}\n{wirings}", size=9)
        axes.set(xlim=(-0.5, len(letters) - 0.5), ylim=(len(letters) - 0.5, -0.5), aspect="equal")
        axes.set_xticks(range(len(letters)), letters)
        axes.set_yticks(range(len(letters)), letters)
        axes.tick_params(length=0, labelsize=8)
        axes.spines[:].set_visible(False)
    return figure


def search(explanation: Explanation) -> Figure:
    if not (trees := explanation.searches):
        raise UsageError("this figure needs one line's searches: use explain(puzzle, line=N)")
    widths = [min(max(_leaves(tree.root), 6), _MOST_LEAVES_LABELLED) for tree in trees.values()]
    depth = max(2, *(_depth(tree.root) for tree in trees.values()))
    figure = new_figure(
        min(max(0.35 * sum(widths), 7.5), 11.5), 1.3 + depth * (0.42 if depth < 12 else 0.24)
    )
    for axes, (solver, tree) in zip(figure.subplots(1, 2, width_ratios=widths), trees.items()):
        _tree(axes, tree, figure.get_figwidth() / sum(widths))
        tried = (
            f"{counted(tree.values_tried, 'value')} tried"
            if tree.is_complete
            else f"the first {tree.values_tried} values"
        )
        if tree.is_complete and not tree.values_tried:
            axes.text(0, depth / 2, "settled before\nany search", ha="center", color=BLUE)
        axes.set(title=f"{solver}: {tried}", ylim=(depth + 0.5, -0.5))
        axes.set_axis_off()
    figure.supxlabel(
        "Thick blue paths end in a wiring. Orange nodes are dead ends. One line, all wirings.",
        size=9,
    )
    return figure


def _leaves(node: Node) -> int:
    return sum(map(_leaves, node.children)) or 1


def _depth(node: Node) -> int:
    return max((1 + _depth(child) for child in node.children), default=0)


def _tree(axes: Axes, tree: Tree, inches_for_a_leaf: float) -> None:
    leaves = _leaves(tree.root)
    inches_for_a_leaf *= min(_MOST_LEAVES_LABELLED / leaves, 1)

    def draw(node: Node, depth: int, slots: Iterator[int]) -> tuple[float, bool]:
        """Where the node stands, and whether a solution lies below it."""
        below = [draw(child, depth + 1, slots) for child in node.children]
        x = (below[0][0] + below[-1][0]) / 2 if below else next(slots)
        for child_x, succeeds in below:
            axes.plot(
                [x, child_x],
                [depth, depth + 1],
                color=BLUE if succeeds else GREY,
                linewidth=2 if succeeds else 0.6,
            )
        succeeds = node.is_solution or any(succeeds for _, succeeds in below)
        paint = BLUE if succeeds else GREY if below else ORANGE
        if node.label and _leaves(node) * inches_for_a_leaf > 0.07 * len(node.label) + 0.1:
            fill = "#FCE9C4" if paint == ORANGE else "white"
            box = {"boxstyle": "round,pad=0.2", "facecolor": fill, "edgecolor": paint}
            axes.text(x, depth, node.label, ha="center", va="center", size=8, bbox=box)
        else:
            axes.plot(x, depth, "o", color=paint, markersize=3)
        return x, succeeds

    draw(tree.root, 0, count())
    margin = 0.6 + max(6 - leaves, 0) / 2
    axes.set_xlim(-margin, leaves - 1 + margin)
