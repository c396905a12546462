"""The day 14 solvers, one algorithm to a file.

Each file has `count(polymer, steps, modulus)`, which yields the letter counts at each of the
ascending steps, and `reaches(polymer, step, modulus)`, which says whether a step is within its
limits. Counts may include zeros, and need only be right modulo the modulus.
"""

from csp_aoc.contract import Solver

_IN = __name__ + "."
_STEP_BY_STEP = "up to 100,000 steps"

SOLVERS = (
    Solver(
        "expand", "definition", _IN + "expand", "up to 10,000 steps and 50 million letters built"
    ),
    Solver("graph", "generic", _IN + "graph", _STEP_BY_STEP),
    Solver("matrix", "generic", _IN + "matrix", "pairs^3 * steps up to 10^11, or a modulus"),
    Solver("recurrence", "generic", _IN + "recurrence", "any step that fits in memory"),
    Solver("pair-counts", "specialised", _IN + "pair_counts", _STEP_BY_STEP),
    Solver("packed", "specialised", _IN + "packed", "up to 5,000 steps"),
)
