"""The tree that python-constraint explores on one line."""

from contextlib import suppress
from dataclasses import dataclass, field

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.csp.search import Assignment, Search, newest
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line
from csp_aoc.segments.solvers import csp, csp_plain

MOST_NODES = 400


@dataclass
class Node:
    """One value tried: "a→c" for a wire and a segment, or "ab=1" for a pattern and a glyph."""

    label: str
    children: list["Node"] = field(default_factory=list)
    is_solution: bool = False


@dataclass
class Tree:
    root: Node
    values_tried: int = 0
    is_complete: bool = False


def search_tree(font: Font, line: Line, solver: str) -> Tree:
    """The search of "csp" or "csp-plain" for all wirings, as far as the first MOST_NODES values."""
    tree, budget = Tree(Node("")), Budget(MOST_NODES)
    path = [tree.root]

    def observe(assigned: Assignment) -> None:
        budget.spend()
        variable = newest(assigned)
        value = assigned[variable]
        is_wire = isinstance(variable, str)
        node = Node(
            f"{variable}→{font.spell(value)}"
            if is_wire
            else f"{font.spell(variable)}={font.name_of[value]}"
        )
        path[len(assigned) :] = [node]
        path[-2].children.append(node)
        tree.values_tried += 1

    search = Search(Effort(thorough=True), observer=observe)
    wirings = (
        csp.Model(font, search).wirings(line)
        if solver == "csp"
        else csp_plain.wirings(font, line, search)
    )
    with suppress(OutOfBudgetError):
        for _ in wirings:
            path[-1].is_solution = True
        tree.is_complete = True
    return tree
