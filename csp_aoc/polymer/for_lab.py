"""Day 14 as `lab` sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.base.numerals import abridged, decimal
from csp_aoc.contract import Findings, Gap, Request, Solver, Summary, Task
from csp_aoc.polymer import parsing
from csp_aoc.polymer.auto import counts_by
from csp_aoc.polymer.rules import PART_STEPS, Polymer, spread

NUMBER, PLACE = 14, "step"

_STEPS_IN_A_CLOSER_LOOK = 64


def task(solver: Solver, puzzle: Polymer, request: Request) -> Task:
    wanted, reaches = request.steps or PART_STEPS, solver.load().reaches
    steps = [step for step in wanted if reaches(puzzle, step, request.modulus)]

    def run(effort: Effort) -> Iterator[Any]:
        if not steps:
            step = abridged(wanted[0])
            raise NotApplicableError(f"step {step} is out of its reach ({solver.applies_to})")
        yield from counts_by(solver, puzzle, steps, request.modulus)
        yield from [Gap.DECLINED] * (len(wanted) - len(steps))

    return Task(wanted, run)


def summarise(puzzle: Polymer, request: Request, findings: Findings) -> Summary:
    counts = {step: own for step, own in findings.items() if isinstance(own, dict)}
    if request.modulus:
        last = counts.get(request.steps[-1])
        length = None if last is None else sum(last.values()) % request.modulus
        return Summary({"length": length, "spread": None})
    names = ("spread",) if request.steps else ("part1", "part2")
    steps = zip(names, request.steps[-1:] or PART_STEPS)
    return Summary({name: spread(counts[n]) if n in counts else None for name, n in steps})


def scope(places: Sequence[int]) -> str:
    return f"every letter's count at {' and '.join(f'step {abridged(n)}' for n in places)}"


def difference(place: int, results: Mapping[str, Any]) -> str:
    if silent := [name for name, own in results.items() if isinstance(own, Gap)]:
        return f"step {abridged(place)}: {silent[0]} gives no answer"
    letters = sorted(set().union(*results.values()))
    letter = next(a for a in letters if len({counts.get(a) for counts in results.values()}) > 1)
    claims = (f"{name} counts {abridged(own.get(letter, 0))}" for name, own in results.items())
    return f"step {abridged(place)}, letter {letter}: {', '.join(claims)}"


def closer_look(agreed: int, differs: int, request: Request) -> Request | None:
    """Every early step, and after those an even spread."""
    if differs - agreed <= 1:
        return None
    stride = max((differs - agreed) // _STEPS_IN_A_CLOSER_LOOK, 1)
    early = range(agreed + 1, min(differs, _STEPS_IN_A_CLOSER_LOOK))
    steps = {*early, *range(agreed + 1, differs, stride), differs}
    return request._replace(steps=tuple(sorted(steps)))


def example(
    puzzle: Polymer, request: Request, place: int, expected: Any, got: Any
) -> dict[str, Any]:
    def stated(counts: Any) -> Any:
        if isinstance(counts, Gap):
            return "no answer"
        return {letter: decimal(count) for letter, count in counts.items()}

    modulus = f" --mod {request.modulus}" * bool(request.modulus)
    return {
        "input": parsing.format(puzzle),
        "font": None,
        "options": f"--partial --steps {place}{modulus}",
        "steps": place,
        "expected": stated(expected),
        "got": stated(got),
    }
