"""How many wrong programs does `check` explain? Mutants of correct solvers, made by machine.

Each mutant has one operator, constant or name changed. A sentence counts as true if a second check,
on other cases, finds it too. Usage: python benchmarks/mutants.py [MUTANTS OF EACH SOLVER]
"""

import ast
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from timing import print_table

import csp_aoc

SUBJECTS = Path(__file__).parent / "subjects"
SWAPS = [(ast.Add, ast.Sub), (ast.Eq, ast.NotEq), (ast.LtE, ast.Lt), (ast.In, ast.NotIn)]
SWAPS += [(ast.Mult, ast.Add), (ast.BitAnd, ast.BitOr), (ast.FloorDiv, ast.Mult)]
OTHER_OPERATOR = dict(SWAPS) | {ast.Sub: ast.Add}
OTHER_NAME = {"max": "min", "min": "max", "left": "right", "right": "left", "sorted": "list"}


def changes(node):
    """Each is a field of the node, and a new value for it."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (("value", node.value + 1), ("value", node.value - 1))
    if isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in OTHER_OPERATOR:
        yield "op", OTHER_OPERATOR[type(node.op)]()
    if isinstance(node, ast.Compare) and type(node.ops[0]) in OTHER_OPERATOR:
        yield "ops", [OTHER_OPERATOR[type(node.ops[0])](), *node.ops[1:]]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in OTHER_NAME:
        yield "id", OTHER_NAME[node.id]


def mutants(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for field, new in changes(node):
            old = getattr(node, field)
            setattr(node, field, new)
            yield ast.unparse(tree)
            setattr(node, field, old)


def sentences(folder, day, seed):
    """The verdict, and the kinds of thing that are said."""
    result = csp_aoc.check([sys.executable, "-S", "main.py"], day, seed=seed, folder=folder)
    kinds = {observation.kind for observation in result.observations}
    return result.verdict, kinds | {result.diagnosis} - {None}


def outcome(folder, day):
    verdict, said = sentences(folder, day, 1)
    if verdict != "wrong":
        return "still right" if verdict == "pass" else "no answer"
    confirmed = said and said & sentences(folder, day, 2)[1]
    return "only its side" if confirmed == {"one-sided"} else "explained" if confirmed else "silent"


def row(path, most):
    every, tally = list(mutants(path.read_text())), Counter()
    with TemporaryDirectory() as top:
        folder = Path(top, "a", "b", "project")
        folder.mkdir(parents=True)
        for mutant in Random(0).sample(every, min(most, len(every))):
            (folder / "main.py").write_text(mutant)
            tally[outcome(folder, int(path.name[3:5]))] += 1
    return [path.stem, *(str(tally[name]) for name in OUTCOMES)]


OUTCOMES = ["still right", "no answer", "explained", "only its side", "silent"]

if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 45
    rows = [row(path, most) for path in sorted(SUBJECTS.glob("day*.py"))]
    print_table(["Solver", *(f">{name}" for name in OUTCOMES)], rows)
