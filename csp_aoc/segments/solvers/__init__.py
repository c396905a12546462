"""The day 8 solvers, one algorithm to a file.

Each file has `read(font, lines, effort)`, which yields an `Outcome` for each line, and raises
`NotApplicableError` for a font that the algorithm cannot take.
"""

from csp_aoc.contract import Solver

_IN = __name__ + "."
_ANY = "any font and any line"
_FULL = "lines that show every glyph"

SOLVERS = (
    Solver("csp", "generic", _IN + "csp", _ANY),
    Solver("csp-plain", "generic", _IN + "csp_plain", _ANY),
    Solver("brute-force", "generic", _IN + "brute_force", "fonts of up to 9 segments"),
    Solver("isomorphism", "generic", _IN + "isomorphism", _ANY),
    Solver("sat", "generic", _IN + "sat", _ANY, needs="pysat"),
    Solver("cp-sat", "generic", _IN + "cp_sat", _ANY, needs="ortools"),
    Solver("bitmask", "specialised", _IN + "bitmask", f"{_FULL}, in a font with a plan"),
    Solver("signature", "specialised", _IN + "signature", f"{_FULL}, if no signatures collide"),
    Solver("lookup", "specialised", _IN + "lookup", f"{_FULL}, on up to 7 segments"),
    Solver("compiled", "specialised", _IN + "compiled", f"{_FULL}, in the font digits", "numba"),
)

SEARCH_VARIANTS = tuple(
    solver._replace(
        name=f"{solver.name}/{engine}{'' if forward_checking else '/no-fc'}",
        options={"engine": engine, "forward_checking": forward_checking},
    )
    for solver in SOLVERS
    if solver.name in ("csp", "csp-plain")
    for engine in ("optimized", "backtracking", "recursive")
    for forward_checking in (True, False)
)
