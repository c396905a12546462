"""The day 8 solvers, one algorithm to a file.

Each has `read(font, lines, effort)`, which yields an `Outcome` for each line, and raises
`NotApplicableError` for a font that the algorithm cannot take. A constraint model only states its
problem, and modelling.py reads with it.
"""

from collections.abc import Sequence

from csp_aoc.base.errors import UsageError
from csp_aoc.base.user_code import UserCode
from csp_aoc.contract import Solver, solver_named
from csp_aoc.csp.strategy import LIBRARY_SEARCHES, Strategy

_IN = __name__ + "."
_ANY = "any font and any line"
_FULL = "lines that show every glyph"
_CSP = {"model": "csp", "strategy": Strategy("ac", "wdeg")}
_CSP_PLAIN = {"model": "csp_plain", "strategy": Strategy("fc", "backtracking")}

SOLVERS = (
    Solver("csp", "generic", _IN + "modelling", _ANY, options=_CSP),
    Solver("csp-plain", "generic", _IN + "modelling", _ANY, options=_CSP_PLAIN),
    Solver("brute-force", "definition", _IN + "brute_force", "fonts of up to 9 segments"),
    Solver("isomorphism", "generic", _IN + "isomorphism", _ANY),
    Solver("sat", "generic", _IN + "sat", _ANY, needs="pysat"),
    Solver("cp-sat", "generic", _IN + "cp_sat", _ANY, needs="ortools"),
    Solver("bitmask", "specialised", _IN + "bitmask", f"{_FULL}, in a font with a plan"),
    Solver("signature", "specialised", _IN + "signature", f"{_FULL}, if no signatures collide"),
    Solver("lookup", "specialised", _IN + "lookup", f"{_FULL}, on up to 7 segments"),
    Solver("compiled", "specialised", _IN + "compiled", f"{_FULL}, in the font digits", "numba"),
)

PARTS_OF_CSP = ("no-cuts", "no-overlaps")
ABLATION = {
    "csp-plain": "the textbook model",
    "csp-plain/ac": "arc consistency",
    "csp-plain/ac/wdeg": "a dynamic order",
    "csp/no-cuts/no-overlaps": "pattern variables",
    "csp/no-cuts": "overlaps",
    "csp": "cuts",
    "bitmask": "no search at all",
}
"""From the textbook model to ours, with the one change that each rung makes."""


def is_a_model(solver: Solver) -> bool:
    return "model" in solver.options


def choose(base: str | UserCode, switches: Sequence[str]) -> Solver:
    """A row of the table, a user's function or an engine of CPMpy, with its switches."""
    if base == "cpmpy":
        if len(switches) != 1:
            raise UsageError("name one engine of CPMpy, as in cpmpy/ortools")
        options = {"engine": switches[0]}
        return Solver(f"cpmpy/{switches[0]}", "generic", _IN + "on_cpmpy", _ANY, "cpmpy", options)
    solver = solver_named(base, SOLVERS) if isinstance(base, str) else _of_a_user(base)
    return _switched(solver, switches) if switches else solver


def searches_of(solver: Solver) -> list[Solver]:
    """A model on each of python-constraint's own searches, with forward checking on and off."""
    if not is_a_model(solver):
        return [solver]
    return [_switched(solver, [own, *off]) for own in LIBRARY_SEARCHES for off in ([], ["no-fc"])]


def _switched(solver: Solver, switches: Sequence[str]) -> Solver:
    if not is_a_model(solver):
        raise UsageError(f"{solver.name} is no constraint model, so it takes no switches")
    parts = PARTS_OF_CSP if solver.options["model"] == "csp" else ()
    return solver._replace(
        name="/".join([solver.name, *switches]),
        options={
            **solver.options,
            "strategy": solver.options["strategy"].switched(switches, parts),
            **{part.removeprefix("no-"): False for part in parts if part in switches},
        },
    )


def _of_a_user(code: UserCode) -> Solver:
    if code.role == "day8_model":
        options = {"model": code, "strategy": Strategy("fc", "dom")}
        return Solver(code.name, "user", _IN + "modelling", _ANY, options=options)
    return Solver(code.name, "user", _IN + "user", _ANY, options={"code": code})
