"""Every solver against an independent reference, on whole families of inputs."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from csp_aoc.base.brief import Brief
from csp_aoc.base.processes import cores
from csp_aoc.base.progress import announce
from csp_aoc.base.user_code import UserCode
from csp_aoc.contract import Family, Findings, Gap, LabDay, Refuted, Solver
from csp_aoc.lab.measuring import Job
from csp_aoc.lab.runner import Attempt, Runner

_SPENT_BUDGETS_THAT_END_A_JOB = 2
_MOST_WORKERS = 8


class Assignment(NamedTuple):
    """A day's families, and the solvers to hold to them."""

    day: LabDay
    families: Sequence[Family[Any]]
    solvers: Sequence[Solver]


@dataclass(frozen=True, repr=False)
class FamilyCheck(Brief):
    """A case is a line of day 8, or a day 14 puzzle at one step."""

    name: str
    cases: int
    failures: int
    exhaustive: bool
    reference: str
    solvers: dict[str, int] = field(repr=False)
    """How many of the cases each solver answered."""
    declined: dict[str, int] = field(repr=False)
    out_of_budget: dict[str, int] = field(repr=False)
    examples: tuple[str, ...] = field(repr=False)
    """A sentence on each solver that failed."""
    counterexamples: tuple[dict[str, Any], ...] = field(repr=False)
    """The smallest case that each of them failed."""


@dataclass(frozen=True, repr=False)
class Verification(Brief):
    ok: bool
    seed: int
    checks: tuple[FamilyCheck, ...]
    not_installed: tuple[str, ...]
    answered_nothing: tuple[str, ...]


def verify(assignments: Sequence[Assignment], seed: int, time_limit: float) -> Verification:
    """`time_limit` is for one case."""
    everyone = [solver for own in assignments for solver in own.solvers]
    examined = [
        _Examination(day, family, list(family.jobs(Random(seed))), takers)
        for day, families, solvers in assignments
        for family in families
        if (takers := [s for s in solvers if s.is_installed and family.is_for(s)])
    ]
    # The runners end first, so that after Ctrl-C no thread is left waiting for one.
    with ThreadPoolExecutor(min(cores(), _MOST_WORKERS)) as pool, ExitStack() as stack:

        def sit(day: LabDay, solver: Solver) -> None:
            runner = stack.enter_context(Runner(day, solver, time_limit))
            for examination in examined:
                if solver in examination.solvers and not is_over:
                    attempt = runner.first_run(examination.jobs, _SPENT_BUDGETS_THAT_END_A_JOB)
                    examination.attempts[solver.name] = attempt
            runner.close()

        is_over: list[bool] = []
        waiting = [(own.day, solver) for own in assignments for solver in own.solvers]
        # Outside engines take longest, so that one begun last would leave the other cores idle.
        waiting.sort(key=lambda own: not own[1].needs)
        sittings = [pool.submit(sit, *own) for own in waiting]
        try:
            truths = [[own.family.truth(*job) for job in own.jobs] for own in examined]
            for done, sitting in enumerate(sittings):
                announce(f"{done} of {len(sittings)} solvers done")
                sitting.result()
        finally:
            is_over.append(True)
    checks = tuple(map(_Examination.marked, examined, truths))
    silent = tuple(
        solver.name
        for solver in everyone
        if solver.is_installed and not any(check.solvers.get(solver.name) for check in checks)
    )
    absent = tuple(solver.name for solver in everyone if not solver.is_installed)
    ok = bool(checks) and not silent and not any(check.failures for check in checks)
    return Verification(ok, seed, checks, absent, silent)


class _Failure(NamedTuple):
    job: Job
    place: int
    expected: Any
    got: Any


@dataclass
class _Examination:
    day: LabDay
    family: Family[Any]
    jobs: list[Job]
    solvers: list[Solver]
    attempts: dict[str, Attempt] = field(default_factory=dict)

    def marked(self, truths: list[Findings]) -> FamilyCheck:
        family, failures, examples, counterexamples = self.family, 0, [], []
        tallies = {solver.name: Counter[Gap | None]() for solver in self.solvers}
        for solver in self.solvers:
            failed = list(self._failures(solver, truths, tallies[solver.name]))
            if failed:
                example, sentence = self._smallest(solver, failed)
                counterexamples.append(example)
                examples.append(sentence)
            elif solver.name in family.owes_some and not tallies[solver.name][None]:
                examples.append(f"{solver.name} answered none of the cases")
                failures += 1
            failures += len(failed)
        answered, declined, out_of_budget = (
            {name: tally[kind] for name, tally in tallies.items()}
            for kind in (None, Gap.DECLINED, Gap.OUT_OF_BUDGET)
        )
        return FamilyCheck(
            f"day {self.day.NUMBER}: {family.name}",
            sum(map(len, truths)),
            failures,
            family.exhaustive,
            family.reference,
            answered,
            declined,
            out_of_budget,
            tuple(examples),
            tuple(counterexamples),
        )

    def _failures(
        self, solver: Solver, truths: list[Findings], tally: Counter[Gap | None]
    ) -> Iterator[_Failure]:
        attempt = self.attempts[solver.name]
        stop = attempt.trace.stop
        unreached = Gap.OUT_OF_BUDGET if stop and stop.status == "timeout" else Gap.MISSING
        is_cut_short = False
        for at, (job, truth) in enumerate(zip(self.jobs, truths)):
            findings = attempt.findings(at)
            for place, expected in truth.items():
                got = findings.get(place, unreached)
                tally[got if isinstance(got, Gap) else None] += 1
                # Of the cases that a crash or a hang cut off, only the first is its own doing.
                if got != expected and not (
                    is_cut_short or self._is_excused(solver, job, place, got)
                ):
                    yield _Failure(job, place, expected, got)
                is_cut_short |= place not in findings

    def _is_excused(self, solver: Solver, job: Job, place: int, got: Any) -> bool:
        if solver.kind != "user" and self.family.owes(solver, job[0], place):
            return False
        return got is Gap.DECLINED or (got is Gap.OUT_OF_BUDGET and self.family.is_hard)

    def _smallest(self, solver: Solver, failed: list[_Failure]) -> tuple[dict[str, Any], str]:
        day, stop = self.day, self.attempts[solver.name].trace.stop
        examples = [day.example(*own.job, own.place, own.expected, own.got) for own in failed[:500]]
        example, failure = min(zip(examples, failed), key=lambda own: len(own[0]["input"]))
        if stop and failure is failed[-1] and failure.got in (Gap.MISSING, Gap.OUT_OF_BUDGET):
            example["got"] = f"{stop.status}: {stop.reason}"
        lead = "but it" if isinstance(failure.got, Refuted) else "got"
        expected, got = _told(example["expected"]), _told(example["got"])
        sentence = f"{solver.name}: expected {expected}; {lead} {got}"
        command = f"csp-aoc solve FILE --solver {_as_typed(solver)} {example.pop('options')}"
        return {"solver": solver.name, **example, "reproduce": command.strip()}, sentence


def _as_typed(solver: Solver) -> str:
    codes = [own for own in solver.options.values() if isinstance(own, UserCode)]
    file = codes[0].source if codes else None
    return shlex.quote(
        f"{os.path.relpath(file)}:{solver.name}" if isinstance(file, str) else solver.name
    )


def _told(result: Any) -> str:
    is_counts = isinstance(result, dict)
    return " ".join(f"{a}={n}" for a, n in result.items()) if is_counts else str(result)
