"""Every solver against the definition, on whole families of inputs."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from queue import SimpleQueue
from random import Random
from typing import Any

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import CspAocError, NotApplicableError, OutOfBudgetError
from csp_aoc.base.numerals import Brief
from csp_aoc.base.progress import announce
from csp_aoc.base.worker import Child, cores
from csp_aoc.contract import Day, Family, Findings, Solver

_SECONDS_FOR_A_FAMILY = 300
_MOST_EXAMPLES = 3

Results = list[Findings] | str
"""A solver's findings on each job of a family, or how it crashed."""


@dataclass(frozen=True, repr=False)
class FamilyCheck(Brief):
    """A case is a line of day 8, or a day 14 puzzle at one step."""

    name: str
    cases: int
    failures: int
    exhaustive: bool
    reference: str
    solvers: dict[str, int] = field(repr=False)
    """How many of the cases each solver took."""
    examples: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True, repr=False)
class Verification(Brief):
    ok: bool
    seed: int
    checks: tuple[FamilyCheck, ...]
    not_installed: tuple[str, ...]


def verify(days: Sequence[Day[Any]], seed: int) -> Verification:
    families = [(day, index) for day in days for index in range(len(day.families()))]
    tasks = [
        (day, index, solver, seed)
        for day, index in families
        for solver in day.solvers
        if solver.is_installed
    ]
    results = _in_children(tasks)
    checks = tuple(
        judge(
            day,
            day.families()[index],
            seed,
            {s.name: next(results) for s in day.solvers if s.is_installed},
        )
        for day, index in families
    )
    absent = tuple(solver.name for day in days for solver in day.solvers if not solver.is_installed)
    return Verification(not any(check.failures for check in checks), seed, checks, absent)


def run_family(day: Day[Any], index: int, solver: Solver, seed: int) -> list[Findings]:
    results = []
    for puzzle, request in day.families()[index].jobs(Random(seed)):
        try:
            results.append(day.job(solver, puzzle, request)(Effort()))
        except (NotApplicableError, OutOfBudgetError):
            results.append({})
    return results


def judge(
    day: Day[Any], family: Family[Any], seed: int, results: dict[str, Results]
) -> FamilyCheck:
    failures = [
        f"{name} crashed: {crash}" for name, crash in results.items() if isinstance(crash, str)
    ]
    finished = {name: found for name, found in results.items() if not isinstance(found, str)}
    truths = finished.get(family.reference, [])
    for at, ((puzzle, _), truth) in enumerate(zip(family.jobs(Random(seed)), truths)):
        if not truth:
            failures.append(f"{family.reference} could not solve {puzzle!r}")
        failures += [
            day.difference(place, {family.reference: truth[place], name: result}) + f" {puzzle!r}"
            for name, found in finished.items()
            for place, result in found[at].items()
            if place in truth and result != truth[place]
        ]
    return FamilyCheck(
        f"day {day.number}: {family.name}",
        sum(map(len, truths)),
        len(failures),
        family.exhaustive,
        family.reference,
        {name: sum(map(len, found)) for name, found in finished.items()},
        tuple(failures[:_MOST_EXAMPLES]),
    )


def _in_children(tasks: Sequence[tuple[Any, ...]]) -> Iterator[Results]:
    idle: SimpleQueue[Child] = SimpleQueue()

    def run(task: tuple[Any, ...]) -> Results:
        child = idle.get()
        try:
            return child.call(run_family, *task, seconds=_SECONDS_FOR_A_FAMILY)
        except TimeoutError:
            child.close()
            return f"no result after {_SECONDS_FOR_A_FAMILY} s"
        except CspAocError as error:
            return str(error)
        finally:
            idle.put(child)

    workers = min(cores(), len(tasks), 8)
    results = []
    # The children end first, so that after Ctrl-C no thread is left waiting for one.
    with ThreadPoolExecutor(workers) as pool, ExitStack() as children:
        for _ in range(workers):
            idle.put(children.enter_context(Child()))
        for result in pool.map(run, tasks):
            results.append(result)
            announce(f"{len(results)} of {len(tasks)} checks done")
    return iter(results)
