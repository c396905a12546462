"""The answers to a puzzle."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast, overload

from csp_aoc.api.days import module_of, options_for
from csp_aoc.api.loading import Puzzle, Rules, Source, as_puzzle, is_file, recognise
from csp_aoc.base.errors import DisagreementError, NotApplicableError
from csp_aoc.base.text import File, lines_of, opened
from csp_aoc.contract import Answers, Solver

if TYPE_CHECKING:
    from csp_aoc.api.choosing import Choices
    from csp_aoc.polymer.auto import Counts
    from csp_aoc.segments.fonts.choosing import FontChoice

AUTO = "auto"
"""In place of a solver's name: the fastest solver that applies."""


@overload
def solve(puzzle: Source, solver: Choices = ..., *, steps: None = None, **rest: Any) -> Answers: ...
@overload
def solve(puzzle: Source, solver: Choices = ..., *, steps: int, **rest: Any) -> Counts: ...
def solve(  # type: ignore[misc]
    puzzle: Source,
    solver: Choices = AUTO,
    *,
    steps: int | None = None,
    mod: int | None = None,
    faults: int = 0,
    font: FontChoice = "digits",
    partial: bool = False,
    rules: Rules = None,
) -> Any:
    """The two parts of a puzzle or, given `steps`, a polymer's letter counts, modulo any `mod`.

    On day 8, up to `faults` wires may be dead or stuck, and a file is streamed, never held whole.
    Of several solvers, those that apply must agree. The other options are as for `load`.

    >>> solve("cf acf | acf cf\\n").part2
    71
    >>> solve("AB\\nAB -> A", steps=40, partial=True).counts
    {'A': 41, 'B': 1}
    """
    asked: dict[str, Any] = {"steps": steps, "mod": mod, "faults": faults}
    if not is_file(puzzle):
        held = as_puzzle(puzzle, font, partial, rules)
        return _by_all(held, _solvers(solver, held.day), options_for(held.day, **asked))
    with opened(cast("File", puzzle)) as stream:
        day, lines = recognise(lines_of(stream))
        reading = options_for(day, font=font, partial=partial, rules=rules)
        asked, solvers = options_for(day, **asked), _solvers(solver, day)
        if len(solvers) == 1:
            return module_of(day).solve_file(puzzle, lines, *solvers, **reading, **asked)
        return _by_all(module_of(day).parse(lines, **reading), solvers, asked)


def _solvers(choices: Choices, day: int) -> list[Solver | None]:
    if choices == AUTO:
        return [None]
    from csp_aoc.api.choosing import chosen

    return [*chosen(choices, [day])[day]] or [None]


def _by_all(puzzle: Puzzle, solvers: list[Solver | None], asked: dict[str, Any]) -> Any:
    """Or by as many of them as apply."""
    results, refusals = [], []
    for solver in solvers:
        try:
            results.append(module_of(puzzle.day).solve(puzzle, solver, **asked))
        except NotApplicableError as refusal:
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    first, *others = results
    for other in others:
        if replace(other, solvers=first.solvers) != first:
            names = f"{first.solvers[0]} and {other.solvers[0]}"
            raise DisagreementError(f"{names} give different answers: compare shows where")
    return replace(first, solvers=sum((own.solvers for own in others), first.solvers))
