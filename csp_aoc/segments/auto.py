"""From lines to answers: choosing solvers, and adding up their readings."""

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from typing import Any

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NoReadingError, NotApplicableError, UndecidedError
from csp_aoc.base.progress import announce
from csp_aoc.contract import AUTO, Answers, solver_named
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Line, NoReading, Outcome
from csp_aoc.segments.parsing import stream
from csp_aoc.segments.solvers import SOLVERS

EASY_DIGITS = "1478"
LINES_THAT_REPAY_A_TABLE = 2000
BYTES_THAT_REPAY_NUMBA = 20_000_000
_LINES_IN_A_BATCH = 256

OBJECTIONS = {
    NoReading.IMPOSSIBLE: "impossible: no wiring turns every pattern into a glyph",
    NoReading.AMBIGUOUS: "ambiguous: wirings that fit give different readings",
    NoReading.UNKNOWN: "unknown: the search ran out of budget",
    NoReading.DECLINED: "not applicable: it takes only lines that show every glyph",
}


def solve(
    font: Font, lines: Iterable[Line], solver: str = AUTO, for_few_lines: str = "bitmask"
) -> Answers:
    lines, used = iter(lines), dict[str, None]()
    try:
        readings = _readings(font, lines, solver, for_few_lines, used)
        if not font.is_decimal:
            listed = list(chain.from_iterable(readings))
            return Answers(8, tuple(used), readings=listed)
        part1, part2 = totals(readings)
        return Answers(8, tuple(used), part1, part2)
    except NoReadingError:
        deque(lines, maxlen=0)  # an unreadable file is refused as such, even when it is streamed
        raise


def solve_in_bulk(font: Font, path: str | os.PathLike[str], solver: str) -> Answers | None:
    """The answers by `compiled`, unless it cannot take this file or would not repay its start."""
    compiled = solver_named("compiled", SOLVERS)
    if not os.path.isfile(path) or font != built_in("digits"):
        return None
    repays = solver == AUTO and os.path.getsize(path) >= BYTES_THAT_REPAY_NUMBA
    if not ((repays or solver == compiled.name) and compiled.is_installed):
        return None
    announce("starting the compiled solver")
    from csp_aoc.segments.solvers.compiled.bulk import Bulk

    bulk = Bulk(path)
    if not bulk.applies:
        return None
    rest = solve(font, stream(iter(bulk), font), solver, for_few_lines=compiled.name)
    part1, part2 = rest.parts
    used = tuple(dict.fromkeys((compiled.name, *rest.solvers)))
    return Answers(8, used, bulk.part1 + part1, bulk.part2 + part2)


def totals(batches: Iterable[Collection[str]]) -> tuple[int, int]:
    part1 = part2 = 0
    for readings in batches:
        part1 += sum(map("".join(readings).count, EASY_DIGITS))
        part2 += sum(map(int, readings))
    return part1, part2


def _readings(
    font: Font, lines: Iterator[Line], solver: str, for_few_lines: str, used: dict[str, None]
) -> Iterator[list[str]]:
    """Batches of readings. The solvers that give any are added to `used`."""
    candidates: Sequence[str] = [solver]
    if solver == AUTO:
        head = list(islice(lines, LINES_THAT_REPAY_A_TABLE))
        candidates = [for_few_lines, "signature", "csp"]
        if len(head) == LINES_THAT_REPAY_A_TABLE:
            candidates = ["lookup", *candidates]
        lines = chain(head, lines)
    name, lines, outcomes = _first_that_applies(font, lines, candidates)
    # Batches start small, so that a slow solver does little work past a line that fails.
    size = 1
    while batch := list(islice(lines, size)):
        readings: list[Any] = list(islice(outcomes, size))
        if set(map(type, readings)) == {str}:
            used[name] = None
        else:
            readings = list(_mended(font, batch, readings, name, solver == AUTO, used))
        yield readings
        size = min(2 * size, _LINES_IN_A_BATCH)
        announce(f"line {batch[-1].number:,}")


def _mended(
    font: Font,
    lines: list[Line],
    outcomes: list[Outcome],
    solver: str,
    may_fall_back: bool,
    used: dict[str, None],
) -> Iterator[str]:
    """Give the declined lines to `csp`, and stop at the first line that has no reading."""
    declined = [line for line, outcome in zip(lines, outcomes) if outcome is NoReading.DECLINED]
    second_opinions = _read_with("csp", font, declined) if declined and may_fall_back else None
    for line, outcome in zip(lines, outcomes):
        by = solver
        if outcome is NoReading.DECLINED and second_opinions:
            by, outcome = "csp", next(second_opinions)
        if not isinstance(outcome, str):
            raise _refusal(outcome, line, by)
        used[by] = None
        yield outcome


def _read_with(solver: str, font: Font, lines: Iterable[Line]) -> Iterator[Outcome]:
    outcomes: Iterator[Outcome] = solver_named(solver, SOLVERS).load().read(font, lines, Effort())
    return outcomes


def _first_that_applies(
    font: Font, lines: Iterator[Line], candidates: Sequence[str]
) -> tuple[str, Iterator[Line], Iterator[Outcome]]:
    for name in candidates:
        lines, copy = tee(lines)
        outcomes = _read_with(name, font, copy)
        try:
            first = list(islice(outcomes, 1))
        except NotApplicableError as error:
            refusal = NotApplicableError(f"the solver {name} is not applicable: {error}")
        else:
            return name, lines, chain(first, outcomes)
    raise refusal


def _refusal(reason: NoReading, line: Line, solver: str) -> Exception:
    objection = OBJECTIONS[reason]
    if reason is NoReading.DECLINED:
        return NotApplicableError(f"on line {line.number}, the solver {solver} is {objection}")
    if reason is NoReading.UNKNOWN:
        return UndecidedError(f"{objection} in the solver {solver}", line.number)
    return NoReadingError(f"{objection} (explain --line {line.number} shows why)", line.number)
