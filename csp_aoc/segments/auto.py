"""From lines to answers: choosing solvers, and adding up their readings."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from csp_aoc.base import errors
from csp_aoc.base.effort import SETTLED_BY_CUTS, Budget, Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.base.files import PathLike
from csp_aoc.base.progress import announce
from csp_aoc.base.stretches import batches
from csp_aoc.contract import Answers, Refuted, Solver, solver_named
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays, Line, NoReading, Outcome, the_only, totals
from csp_aoc.segments.parsing import stream
from csp_aoc.segments.solvers import SOLVERS

LINES_THAT_REPAY_A_TABLE = 2000
BYTES_THAT_REPAY = {"compiled": 30_000_000, "lookup": 200_000}
"""The solvers that can read a file in bulk, and the size from which each repays its start."""
_LINES_IN_A_BATCH = 1 << 14
_MOST_THREADS = 12
_STEPS_FOR_A_HINT = 200_000
_FALLBACK = solver_named("csp", SOLVERS)


def solve(
    font: Font, lines: Iterable[Line], solver: Solver | None = None, faults: int = 0
) -> Answers:
    """With no solver, the fastest that applies, and `csp` for the lines that it declines."""
    lines, reader = iter(lines), _Reader(font, solver, faults)
    each = chain.from_iterable(map(reader.read, batches(lines, _LINES_IN_A_BATCH)))
    try:
        part1, part2 = totals(each) if font.is_decimal else (None, None)
        listed = None if font.is_decimal else list(each)
    except errors.NoReadingError:
        deque(lines, maxlen=0)  # an unreadable file is refused as such, even when it is streamed
        raise
    settled = reader.effort.counts.get(SETTLED_BY_CUTS)
    return Answers(8, tuple(reader.used), part1, part2, listed, font.look_alikes, settled)


def readings(puzzle: Displays) -> list[str]:
    return _Reader(puzzle.font, None, 0).read(puzzle.lines)


def solve_in_bulk(font: Font, path: PathLike, solver: Solver | None) -> Answers | None:
    """The answers straight from a file's bytes, if a solver can take them and would repay it."""
    if not os.path.isfile(path) or font != built_in("digits"):
        return None
    for name, size in BYTES_THAT_REPAY.items():
        row = solver_named(name, SOLVERS)
        if solver == row:
            return _in_bulk(font, path, row, solver)
        if not solver and os.path.getsize(path) >= size:
            with suppress(errors.NotInstalledError, errors.BrokenExtraError):
                return _in_bulk(font, path, row, None)
    return None


def _in_bulk(
    font: Font, path: PathLike, row: Solver, for_the_rest: Solver | None
) -> Answers | None:
    from csp_aoc.base.processes import cores
    from csp_aoc.segments.bulk import Bulk

    announce(f"starting {row.name}")
    threads = min(cores(), _MOST_THREADS) if row.name == "compiled" else 1
    with Bulk(path, row.load().sifter(font), threads) as bulk:
        if not bulk.applies:
            return None
        rest = solve(font, stream(bulk.leftovers(), font), for_the_rest)
    part1, part2 = rest.parts
    # Any file leaves a few lines over. Their solver is worth a mention only if it had to search.
    used = (row.name, *(name for name in rest.solvers if name == _FALLBACK.name))
    return replace(rest, solvers=used, part1=bulk.part1 + part1, part2=bulk.part2 + part2)


class _Reader:
    def __init__(self, font: Font, named: Solver | None, faults: int) -> None:
        self._font, self._named, self._faults = font, named, faults
        self.effort, self.used = Effort(), dict[str, None]()

    def read(self, batch: Sequence[Line]) -> list[str]:
        """The readings, unless a line has none."""
        announce(f"line {batch[0].number:,}")
        solver, outcomes = self._start(batch)
        readings = []
        for line in batch:
            by, outcome = solver, next(outcomes, None)
            if self._faults and self._may_be_faulty(line):
                by = self._named or _FALLBACK
                outcome = self._despite_faults(by, line)
            elif outcome is NoReading.DECLINED and not self._named:
                by, outcome = _FALLBACK, next(self._outcomes(_FALLBACK, self._font, [line]))
            if not isinstance(outcome, str) or len(outcome) != len(line.outputs):
                raise self._refusal(outcome, line, by.name)
            self.used[by.name] = None
            readings.append(outcome)
        if self._named and not set("".join(readings)) <= set(self._font.names):
            raise errors.SolverError(f"the solver {solver.name} read a glyph that the font lacks")
        return readings

    def _start(self, batch: Sequence[Line]) -> tuple[Solver, Iterator[Outcome]]:
        if self._named:
            return self._named, self._outcomes(self._named, self._font, batch)
        tables = ["lookup"] if len(batch) >= LINES_THAT_REPAY_A_TABLE else []
        for name in (*tables, "bitmask", "signature"):
            with suppress(NotApplicableError):
                solver = solver_named(name, SOLVERS)
                return solver, self._outcomes(solver, self._font, batch)
        return _FALLBACK, self._outcomes(_FALLBACK, self._font, batch)

    def _outcomes(self, solver: Solver, font: Font, lines: Sequence[Line]) -> Iterator[Outcome]:
        """The first is asked for at once, since that is when a solver refuses a font."""
        try:
            outcomes = iter(solver.load().read(font, lines, self.effort, **solver.options))
            return chain(list(islice(outcomes, 1)), outcomes)
        except NotApplicableError as error:
            raise NotApplicableError(
                f"the solver {solver.name} is not applicable: {error}"
            ) from None

    def _may_be_faulty(self, line: Line) -> bool:
        from csp_aoc.segments.explain.faulty_wires import suspects

        return any(suspects(self._font, line.evidence).values())

    def _despite_faults(self, solver: Solver, line: Line) -> Outcome | None:
        from csp_aoc.segments.explain.faulty_wires import scenarios

        readings, doubts = set[str](), list[Outcome | None]()
        for scenario in scenarios(self._font, line.evidence, self._faults):
            outcome = next(self._outcomes(solver, scenario.font, [scenario.seen(line)]), None)
            if isinstance(outcome, str):
                readings.update(islice(scenario.meanings(outcome), 2))
            elif outcome is not NoReading.IMPOSSIBLE:
                doubts.append(outcome)
            if len(readings) > 1 or outcome is NoReading.AMBIGUOUS:
                return NoReading.AMBIGUOUS
        return doubts[0] if doubts else the_only(readings)

    def _refusal(self, outcome: Outcome | None, line: Line, solver: str) -> errors.CspAocError:
        number = line.number
        if outcome is None or isinstance(outcome, str):
            return errors.SolverError(f"on line {number}, the solver {solver} gave no full reading")
        if isinstance(outcome, Refuted):
            return errors.DisagreementError(f"on line {number}, {solver} {outcome.claim}")
        if outcome is NoReading.DECLINED:
            is_partial = len(line.evidence) < len(self._font.glyphs)
            why = "the line does not show every glyph" if is_partial else "it declines the line"
            return NotApplicableError(
                f"on line {number}, the solver {solver} is not applicable: {why}"
            )
        if outcome is NoReading.UNKNOWN:
            return errors.UndecidedError(f"unknown: the solver {solver} ran out of budget", number)
        cause = "ambiguous: wirings that fit give different readings"
        if outcome is NoReading.IMPOSSIBLE:
            cause = f"impossible: no wiring turns every pattern into a glyph{self._hint(line)}"
        option = f" --faults {self._faults}" * bool(self._faults)
        return errors.NoReadingError(f"{cause} (explain --line {number}{option} shows why)", number)

    def _hint(self, line: Line) -> str:
        from csp_aoc.segments.explain.faulty_wires import fitting

        with suppress(errors.OutOfBudgetError):
            budget = Budget(_STEPS_FOR_A_HINT)
            if not self._faults and any(fitting(self._font, line.evidence, 1, budget)):
                return ", but one faulty wire would explain it, which --faults 1 allows"
        return ""
