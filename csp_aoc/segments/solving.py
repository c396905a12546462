"""From lines to answers: choosing solvers, and adding up their readings."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, tee

from csp_aoc.effort import Effort
from csp_aoc.errors import NoReadingError, NotApplicableError, UndecidedError
from csp_aoc.progress import announce
from csp_aoc.puzzle import AUTO, Answers, solver_named
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts import built_in
from csp_aoc.segments.line import Line, NoReading, Outcome
from csp_aoc.segments.parsing import stream
from csp_aoc.segments.solvers import SOLVERS

EASY_DIGITS = "1478"
LINES_THAT_REPAY_A_TABLE = 2000
BYTES_THAT_REPAY_NUMBA = 12_000_000

OBJECTIONS = {
    NoReading.IMPOSSIBLE: "impossible: no wiring turns every pattern into a glyph",
    NoReading.AMBIGUOUS: "ambiguous: wirings that fit give different readings",
    NoReading.UNKNOWN: "unknown: the search ran out of budget",
    NoReading.DECLINED: "not applicable: it takes only lines that show every glyph",
}


def solve(
    font: Font, lines: Iterable[Line], solver: str = AUTO, for_few_lines: str = "bitmask"
) -> Answers:
    lines, used = iter(lines), list[str]()
    try:
        readings = _readings(font, lines, solver, for_few_lines, used)
        if not font.is_decimal:
            listed = list(readings)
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


def totals(readings: Iterable[str]) -> tuple[int, int]:
    readings = iter(readings)
    part1 = part2 = done = 0
    while batch := list(islice(readings, 1024)):
        part1 += sum(map("".join(batch).count, EASY_DIGITS))
        part2 += sum(map(int, batch))
        done += len(batch)
        announce(f"{done:,} lines read")
    return part1, part2


def _readings(
    font: Font, lines: Iterator[Line], solver: str, for_few_lines: str, used: list[str]
) -> Iterator[str]:
    """Each line's reading. The solvers that give any are added to `used`."""
    candidates: Sequence[str] = [solver]
    if solver == AUTO:
        head = list(islice(lines, LINES_THAT_REPAY_A_TABLE))
        candidates = [for_few_lines, "signature", "csp"]
        if len(head) == LINES_THAT_REPAY_A_TABLE:
            candidates = ["lookup", *candidates]
        lines = chain(head, lines)
    name, outcomes = _first_that_applies(font, lines, candidates)
    backlog: deque[Line] = deque()
    fallback: Iterator[Outcome] | None = None
    for line, outcome in outcomes:
        by = name
        if outcome is NoReading.DECLINED and solver == AUTO:
            by = "csp"
            backlog.append(line)
            fallback = fallback or _read_with(by, font, iter(backlog.popleft, None))
            outcome = next(fallback)
        if not isinstance(outcome, str):
            raise _refusal(outcome, line, by)
        if by not in used:
            used.append(by)
        yield outcome


def _read_with(solver: str, font: Font, lines: Iterable[Line]) -> Iterator[Outcome]:
    outcomes: Iterator[Outcome] = solver_named(solver, SOLVERS).load().read(font, lines, Effort())
    return outcomes


def _first_that_applies(
    font: Font, lines: Iterator[Line], candidates: Sequence[str]
) -> tuple[str, Iterator[tuple[Line, Outcome]]]:
    for name in candidates:
        lines, copy = tee(lines)
        outcomes = _read_with(name, font, copy)
        try:
            first = list(islice(outcomes, 1))
        except NotApplicableError as error:
            refusal = NotApplicableError(f"the solver {name} is not applicable: {error}")
        else:
            return name, zip(lines, chain(first, outcomes))
    raise refusal


def _refusal(reason: NoReading, line: Line, solver: str) -> Exception:
    objection = OBJECTIONS[reason]
    if reason is NoReading.DECLINED:
        return NotApplicableError(f"on line {line.number}, the solver {solver} is {objection}")
    if reason is NoReading.UNKNOWN:
        return UndecidedError(f"{objection} in the solver {solver}", line.number)
    return NoReadingError(f"{objection} (explain --line {line.number} shows why)", line.number)
