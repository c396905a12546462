"""Day 14 as the tools see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.base.numerals import abridged
from csp_aoc.base.text import NumberedLine
from csp_aoc.contract import Family, Findings, Request, Solver, Summary, Sweep, Trials
from csp_aoc.polymer import auto as solving
from csp_aoc.polymer import parsing
from csp_aoc.polymer.rules import PART_STEPS, Polymer, spread
from csp_aoc.polymer.solvers import SOLVERS

_STEPS_IN_A_CLOSER_LOOK = 64


class Day14(NamedTuple):
    partial: bool = False
    number: int = 14
    solvers: Sequence[Solver] = SOLVERS
    search_variants: Sequence[Solver] = ()

    def parse(self, lines: Iterator[NumberedLine]) -> Polymer:
        return parsing.parse(lines, partial=self.partial)

    def format(self, puzzle: Polymer) -> str:
        return parsing.format(puzzle)

    def answers(self, puzzle: Polymer) -> tuple[int, int]:
        return solving.answers(puzzle).parts

    def job(
        self, solver: Solver, puzzle: Polymer, request: Request
    ) -> Callable[[Effort], Findings]:
        wanted, reaches = request.steps or PART_STEPS, solver.load().reaches
        steps = [step for step in wanted if reaches(puzzle, step, request.modulus)]
        if not steps:
            raise NotApplicableError(solving.out_of_reach(solver, wanted[0]))
        return lambda _: dict(zip(steps, solving.counts_by(solver, puzzle, steps, request.modulus)))

    def summarise(self, puzzle: Polymer, request: Request, findings: Findings) -> Summary:
        if request.modulus:
            counts = findings.get(request.steps[-1])
            return Summary(
                {"length": counts and sum(counts.values()) % request.modulus, "spread": None}
            )
        steps = (
            {"spread": request.steps[-1]}
            if request.steps
            else dict(zip(("part1", "part2"), PART_STEPS))
        )
        return Summary(
            {name: spread(findings[n]) if n in findings else None for name, n in steps.items()}
        )

    def scope(self, places: Sequence[int]) -> str:
        return f"every letter's count at {' and '.join(f'step {abridged(n)}' for n in places)}"

    def difference(self, place: int, results: Mapping[str, Any]) -> str:
        letters = sorted(set().union(*results.values()))
        letter = next(a for a in letters if len({counts.get(a) for counts in results.values()}) > 1)
        claims = (
            f"{name} counts {abridged(counts.get(letter, 0))}" for name, counts in results.items()
        )
        return f"step {abridged(place)}, letter {letter}: {', '.join(claims)}"

    def closer_look(self, agreed: int, differs: int, request: Request) -> Request | None:
        """Every early step, and after those an even spread."""
        if differs - agreed <= 1:
            return None
        stride = max((differs - agreed) // _STEPS_IN_A_CLOSER_LOOK, 1)
        early = range(agreed + 1, min(differs, _STEPS_IN_A_CLOSER_LOOK))
        steps = {*early, *range(agreed + 1, differs, stride), differs}
        return request._replace(steps=tuple(sorted(steps)))

    def families(self) -> Sequence[Family[Polymer]]:
        from csp_aoc.polymer.cases.for_verify import FAMILIES

        return FAMILIES

    def sweeps(self) -> Sequence[Sweep[Polymer]]:
        from csp_aoc.polymer.cases.for_bench import SWEEPS

        return SWEEPS

    def trials(self) -> Trials[Polymer]:
        from csp_aoc.polymer.cases.for_check import TRIALS

        return TRIALS
