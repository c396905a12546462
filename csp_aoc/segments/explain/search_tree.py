"""The tree that a constraint model's search explores on one line."""

from dataclasses import dataclass, field

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.contract import Solver
from csp_aoc.csp.search import Search
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line
from csp_aoc.segments.solvers.modelling import Reader

MOST_NODES = 400
_MOST_STEPS = 50_000


@dataclass
class Node:
    """One value tried: "a→c" for a wire and a segment, or "[ab]→1" for a pattern and a glyph."""

    label: str
    children: list["Node"] = field(default_factory=list)
    is_solution: bool = False


@dataclass
class Tree:
    root: Node
    values_tried: int = 0
    is_complete: bool = False


def search_tree(font: Font, line: Line, solver: Solver) -> Tree:
    """The search for all wirings, as far as the first MOST_NODES values."""
    tree, nodes = Tree(Node("")), Budget(MOST_NODES)
    path = [tree.root]

    def observe(depth: int, variable: str, value: str) -> None:
        nodes.spend()
        path[depth:] = [Node(f"{variable}→{value}")]
        path[-2].children.append(path[-1])
        tree.values_tried += 1

    reader = Reader(font, Effort(), **solver.options)
    model = reader.build(line)
    assert model
    search = Search(solver.options["strategy"], budget=Budget(_MOST_STEPS), observer=observe)
    try:
        for _ in reader.wirings(line, model, search):
            path[-1].is_solution = True
    except OutOfBudgetError:
        return tree
    tree.is_complete = True
    return tree
