"""Reading a line with any constraint model, ours or a user's.

A solution counts only once it is checked as a witness. There may be trillions of them, so a reading
is proved single by one more search, for a wiring that reads differently.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from itertools import islice
from typing import Any, NamedTuple

from constraint import Problem

from csp_aoc.base.effort import SETTLED_BY_CUTS, Budget, Effort
from csp_aoc.base.errors import OutOfBudgetError, SolverError
from csp_aoc.base.user_code import UserCode, guarded
from csp_aoc.contract import Refuted
from csp_aoc.csp.constraints import Assignment, SomeOutside
from csp_aoc.csp.search import CHECKS, VALUES_TRIED, Search
from csp_aoc.csp.strategy import Strategy
from csp_aoc.segments.font import Font, Wiring
from csp_aoc.segments.line import Line, NoReading, Outcome, the_only
from csp_aoc.segments.solvers.csp_constraints import named
from csp_aoc.segments.solvers.user import plain_data
from csp_aoc.segments.witness import fits, lit_by, reading_under

MOST_STEPS = {"no-fc": 1_000_000, "fc": 1_000_000, "ac": 3_000_000}
"""For one line. Only arc consistency is likely to finish a search that has gone on so long."""


class Model(NamedTuple):
    problem: Problem
    to_wiring: Callable[[Assignment], Mapping[str, str]] | None = None
    """Needed unless the wires are variables."""


class _NoOutcomeError(Exception):
    """Its argument stands in for the line's outcome."""


class Reader:
    """`model` is a user's function, or names a file of ours. `parts` switch parts of that off."""

    def __init__(
        self,
        font: Font,
        effort: Effort,
        model: str | UserCode,
        strategy: Strategy,
        budget_share: float = 1,
        **parts: bool,
    ) -> None:
        self._font, self._effort, self._strategy = font, effort, strategy
        self._steps = int(MOST_STEPS[strategy.propagation] * budget_share)
        self._is_a_users, self._has_pattern_variables = not isinstance(model, str), model == "csp"
        self._guard = guarded if self._is_a_users else nullcontext
        self._function = (
            partial(import_module(f"{__package__}.{model}").model, **parts)
            if isinstance(model, str)
            else model.load()
        )
        effort.counts.update(dict.fromkeys((SETTLED_BY_CUTS, VALUES_TRIED, CHECKS), 0))

    def build(self, line: Line) -> Model | None:
        """Always a new problem: one that is changed after a solve can give wrong solutions."""
        if not self._is_a_users:
            return Model(self._function(self._font, sorted(line.evidence, key=int.bit_count)))
        with guarded():
            made = self._function(*plain_data(self._font, line))
        model = Model(*made) if isinstance(made, tuple) and len(made) == 2 else Model(made)
        if made is not None and not isinstance(model.problem, Problem):
            kind = type(made).__name__
            raise SolverError(f"it returned {kind}, not a Problem or (problem, to_wiring)")
        return None if made is None else model

    def outcome(self, line: Line) -> Outcome:
        outcome: Outcome = self._attempt(self._outcome, line)
        return outcome

    def every_wiring(self, line: Line) -> Any:
        """The set of them, unless the search ends in a refusal."""
        return self._attempt(lambda *of: frozenset(self.wirings(*of)), line)

    def _attempt(self, work: Callable[[Line, Model, Search], Any], line: Line) -> Any:
        search = Search(self._strategy, self._effort, Budget(self._steps))
        if not (model := self._effort.building(self.build, line)):
            return NoReading.DECLINED
        try:
            result = work(line, model, search)
        except OutOfBudgetError:
            return NoReading.UNKNOWN
        except _NoOutcomeError as stop:
            return stop.args[0]
        self._effort.counts[SETTLED_BY_CUTS] += not search.had_choices
        return result

    def _outcome(self, line: Line, model: Model, search: Search) -> Outcome:
        font, wirings = self._font, self.wirings(line, model, search)
        if model.to_wiring:  # we cannot say "differently" in its terms, so all are visited
            return the_only(reading_under(font, wiring, line.outputs) for wiring in wirings)
        found = list(islice(wirings, 2))
        outcome = the_only([reading_under(font, wiring, line.outputs) for wiring in found])
        if len(found) < 2 or outcome is NoReading.AMBIGUOUS:
            return outcome
        again = self._effort.building(self.build, line)
        assert again
        same = self._same_reading(line, found[0])
        again.problem.addConstraint(SomeOutside(same), list(same))
        return NoReading.AMBIGUOUS if any(self.wirings(line, again, search)) else outcome

    def _same_reading(self, line: Line, wiring: Wiring) -> dict[str, str]:
        """The values that variables must all take, for a wiring to read as this one does."""
        font, outputs = self._font, list(dict.fromkeys(line.outputs))
        shown = lit_by(font, wiring, outputs)
        if self._has_pattern_variables:
            return dict(zip(named(font, outputs), font.read(shown)))
        lit_in = dict(zip(font.segments, zip(*map(font.row, shown))))
        return {
            wire: "".join(segment for segment, column in lit_in.items() if column == own)
            for wire, own in zip(font.segments, zip(*map(font.row, outputs)))
        }

    def wirings(self, line: Line, model: Model, search: Search) -> Iterator[Wiring]:
        model.problem.setSolver(search)
        with self._guard():
            solutions = model.problem.getSolutionIter()
        while True:
            with self._guard():
                if (solution := next(solutions, None)) is None:
                    return
                claim = dict(model.to_wiring(solution)) if model.to_wiring else solution
            yield self._witness(line, claim)

    def _witness(self, line: Line, claim: Mapping[str, Any]) -> Wiring:
        font = self._font
        try:
            wiring = tuple([font.bit_of[claim[wire]] for wire in font.segments])
        except (KeyError, TypeError):
            raise SolverError(
                f"a solution must give each of the wires {font.segments} one of those letters as "
                f"its segment, but one gave {str(dict(claim))[:200]}"
            ) from None
        if len(set(wiring)) < len(wiring) or not fits(font, wiring, line.evidence):
            raise _NoOutcomeError(Refuted(f"admits the false wiring {font.spell_wiring(wiring)}"))
        return wiring


def read(font: Font, lines: Iterable[Line], effort: Effort, **options: Any) -> Iterator[Outcome]:
    return map(Reader(font, effort, **options).outcome, lines)
