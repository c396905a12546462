"""Day 8 as the tools see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError, OutOfBudgetError
from csp_aoc.base.numerals import counted
from csp_aoc.base.text import NumberedLine
from csp_aoc.contract import Family, Findings, Request, Solver, Summary, Sweep, Trials
from csp_aoc.segments import auto as solving
from csp_aoc.segments import parsing
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays, Line, NoReading
from csp_aoc.segments.solvers import SEARCH_VARIANTS, SOLVERS


class Day8(NamedTuple):
    font: Font = built_in("digits")
    number: int = 8
    solvers: Sequence[Solver] = SOLVERS
    search_variants: Sequence[Solver] = SEARCH_VARIANTS

    def parse(self, lines: Iterator[NumberedLine]) -> Displays:
        return parsing.parse(lines, self.font)

    def format(self, puzzle: Displays) -> str:
        return "".join(line.tidy() + "\n" for line in puzzle.lines)

    def answers(self, puzzle: Displays) -> tuple[int, int]:
        return solving.solve(puzzle.font, puzzle.lines).parts

    def job(
        self, solver: Solver, puzzle: Displays, request: Request
    ) -> Callable[[Effort], Findings]:
        read = solver.load().read

        def run(effort: Effort) -> Findings:
            outcomes = read(puzzle.font, puzzle.lines, effort, **solver.options)
            return dict(map(_finding, puzzle.lines, outcomes))

        return run

    def summarise(self, puzzle: Displays, request: Request, findings: Findings) -> Summary:
        parts = ("part1", "part2") if puzzle.font.is_decimal else ()
        for number, outcome in findings.items():
            if isinstance(outcome, NoReading):
                return Summary(dict.fromkeys(parts), f"line {number} is {outcome.value}")
        return Summary(dict(zip(parts, solving.totals([findings.values()]) if parts else ())))

    def scope(self, places: Sequence[int]) -> str:
        return f"each of {counted(len(places), 'line')}" if len(places) > 1 else "the one line"

    def difference(self, place: int, results: Mapping[str, Any]) -> str:
        claims = (
            f"{name} reads {result}"
            if isinstance(result, str)
            else f"{name} finds it {result.value}"
            for name, result in results.items()
        )
        return f"line {place}: {', '.join(claims)}"

    def closer_look(self, agreed: int, differs: int, request: Request) -> None:
        """Every line was compared already."""

    def families(self) -> Sequence[Family[Displays]]:
        from csp_aoc.segments.cases.for_verify import FAMILIES

        return FAMILIES

    def sweeps(self) -> Sequence[Sweep[Displays]]:
        from csp_aoc.segments.cases.for_bench import SWEEPS

        return SWEEPS

    def trials(self) -> Trials[Displays]:
        from csp_aoc.segments.cases.for_check import TRIALS

        return TRIALS


def _finding(line: Line, outcome: str | NoReading) -> tuple[int, str | NoReading]:
    if outcome is NoReading.DECLINED:
        raise NotApplicableError(f"line {line.number} does not show every glyph")
    if outcome is NoReading.UNKNOWN:
        raise OutOfBudgetError(f"its budget ran out on line {line.number}")
    return line.number, outcome
