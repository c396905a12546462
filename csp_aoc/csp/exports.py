"""A 0-1 model in the file formats of other solvers. Each file has just the model's solutions."""

from collections.abc import Callable, Iterator, Sequence
from html import escape

from csp_aoc.csp.zero_one import Literals, ZeroOneModel

Writer = Callable[[ZeroOneModel, Sequence[str]], Iterator[str]]
"""From a model, and printable lines of comment, to the lines of a file."""


def _dimacs(model: ZeroOneModel, comments: Sequence[str]) -> Iterator[str]:
    clauses = model.as_clauses()
    yield from (f"c {comment}" for comment in comments)
    yield f"p cnf {model.variables} {len(clauses)}"
    yield from (" ".join(map(str, [*clause, 0])) for clause in clauses)


def _minizinc(model: ZeroOneModel, comments: Sequence[str]) -> Iterator[str]:
    def listed(literals: Literals) -> str:
        return ", ".join(f"x[{v}]" if v > 0 else f"not x[{-v}]" for v in literals)

    yield from (f"% {comment}" for comment in comments)
    yield f"array[1..{model.variables}] of var bool: x;"
    for group in model.as_exactly_ones():
        yield f"constraint sum([{listed(group)}]) = 1;" if group else "constraint false;"
    yield from (f"constraint exists([{listed(clause)}]);" for clause in model.clauses)
    yield "solve satisfy;"


def _smt_lib(model: ZeroOneModel, comments: Sequence[str]) -> Iterator[str]:
    yield from (f"; {comment}" for comment in comments)
    yield "(set-option :produce-models true)"
    yield "(set-logic QF_UF)"
    yield from (f"(declare-const x{v} Bool)" for v in range(1, model.variables + 1))
    for clause in model.as_clauses():
        terms = [f"x{v}" if v > 0 else f"(not x{-v})" for v in clause] or ["false"]
        yield f"(assert (or {' '.join(terms)}))" if len(terms) > 1 else f"(assert {terms[0]})"
    yield "(check-sat)"


def _xcsp3(model: ZeroOneModel, comments: Sequence[str]) -> Iterator[str]:
    def summed(literals: Literals, operator: str) -> str:
        """A negation is 1 - x. An empty sum, which cannot be 1, is written as x >= 2."""
        bound = 1 - sum(v < 0 for v in literals) if literals else 2
        names = " ".join(f"x[{abs(v) - 1}]" for v in literals or [1])
        signs = " ".join("1" if v > 0 else "-1" for v in literals or [1])
        condition = f"<condition> ({operator},{bound}) </condition>"
        return f"    <sum> <list> {names} </list> <coeffs> {signs} </coeffs> {condition} </sum>"

    note = escape(" ".join([*comments, "Here, variable v is x[v-1]."]))
    yield '<instance format="XCSP3" type="CSP">'
    yield "  <variables>"
    yield f'    <array id="x" size="[{model.variables}]" note="{note}"> 0 1 </array>'
    yield "  </variables>"
    yield "  <constraints>"
    yield from (summed(group, "eq") for group in model.as_exactly_ones())
    yield from (summed(clause, "ge") for clause in model.clauses)
    yield "  </constraints>"
    yield "</instance>"


WRITERS: dict[str, Writer] = {"cnf": _dimacs, "mzn": _minizinc, "smt2": _smt_lib, "xml": _xcsp3}
