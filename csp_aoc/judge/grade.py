"""Checking many submissions on the same cases, and timing them one at a time."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import CspAocError
from csp_aoc.base.files import note_input
from csp_aoc.base.progress import announce
from csp_aoc.contract import Case, JudgeDay, Observation
from csp_aoc.judge.opening import open_command
from csp_aoc.judge.results import CheckResult, Counterexample
from csp_aoc.judge.running.command import BUILD_FAILED, Command
from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.languages import LANGUAGES, recipe_for
from csp_aoc.judge.running.program import Limits
from csp_aoc.judge.running.routes import mentioned_in
from csp_aoc.judge.trial import Examiner
from csp_aoc.judge.verdict import Judge

_TIMED_RUNS, _SECONDS_OF_TIMING = 3, 2.0


class Marking(NamedTuple):
    """What is the same for every submission."""

    day: JudgeDay[Any]
    demanded: Sequence[int]
    seed: int
    limits: Limits
    run: str | None
    build: str | None


@dataclass(frozen=True, repr=False)
class Submission(Brief):
    name: str
    verdict: str
    parts: dict[str, str]
    seconds: float | None = None
    diagnosis: str | None = field(default=None, repr=False)
    observations: tuple[Observation, ...] = field(default=(), repr=False)
    counterexample: Counterexample | None = field(default=None, repr=False)
    reason: str = field(default="", repr=False)
    """Why it crashed, was stopped, or could not be run at all."""
    hints: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, repr=False)
class Grades(Brief):
    day: int
    seed: int
    submissions: tuple[Submission, ...]

    @property
    def ok(self) -> bool:
        return all(own.verdict == "pass" for own in self.submissions)

    def ratio(self, submission: Submission) -> float | None:
        """Of its time to the least of those that pass: in both parts, if any does."""
        passing = [own for own in self.submissions if own.verdict == "pass"]
        whole = [own for own in passing if "absent" not in own.parts.values()]
        fastest = min((own.seconds for own in whole or passing if own.seconds), default=None)
        return submission.seconds / fastest if submission.seconds and fastest else None


def grade(paths: Sequence[str], marking: Marking) -> Grades:
    names = [Path(os.path.abspath(path)).name for path in paths]
    names = names if len(set(names)) == len(names) else list(paths)
    commands: list[Command] = []
    with ExitStack() as copies:
        with ThreadPoolExecutor(marking.limits.jobs) as pool:
            checks = [pool.submit(_check, path, marking, copies, commands) for path in paths]
            try:
                for done, check in enumerate(checks):
                    announce(f"{done} of {len(checks)} submissions checked")
                    check.exception()
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                for command in commands if not all(own.done() for own in checks) else ():
                    command.stopped.set()
        announce("timing")
        submissions = []
        for name, check in zip(names, checks):
            try:
                submissions.append(_submission(name, *check.result(), marking))
            except (CspAocError, OSError) as error:
                parts = dict.fromkeys("12", "crash")
                submissions.append(Submission(name, "crash", parts, reason=str(error)))
    return Grades(marking.day.NUMBER, marking.seed, tuple(submissions))


def _check(
    name: str, marking: Marking, copies: ExitStack, commands: list[Command]
) -> tuple[CheckResult, Examiner]:
    """A submission gets a copy of itself alone: its neighbours are other people's."""
    path = Path(name).resolve()
    plan = CopyPlan(path if path.is_dir() else path.parent)
    if path.is_dir():
        plan.add_folder()
    else:
        plan.add_named([path])
    sources = [file for file in plan.files if file.suffix.lower() in LANGUAGES or file == path]
    for source in sources:
        note_input(source.stat(), source)
    words, build = recipe_for(plan.root, list(plan.files), marking.run, marking.build)
    command = Command(words, build, sources, plan, marking.limits._replace(jobs=1))
    commands.append(copies.enter_context(command))

    mentioned, is_cold = mentioned_in(plan.root, sources), marking.run is not None
    opening = open_command(command, [marking.day], None, mentioned, is_cold)
    is_lost = opening.run.status == "crash" or not any(map(str.isdigit, opening.run.stdout))
    if is_lost and not opening.run.is_endless and not opening.run.reason.startswith(BUILD_FAILED):
        command.words = [*words, "{}"]  # it may want its input's path as an argument
        with_a_path = open_command(command, [marking.day], None, mentioned, is_cold)
        if with_a_path.run.status != "crash" or with_a_path.run.stderr != opening.run.stderr:
            opening = with_a_path
        else:
            command.words = words
    examiner = Examiner(command, opening, None)
    judge = Judge(examiner, marking.demanded, marking.seed, with_own_input=False)
    return judge.result(), examiner


def _submission(name: str, result: CheckResult, examiner: Examiner, marking: Marking) -> Submission:
    """Now that nothing else runs, the best of a few runs on one case."""
    case, times = Case("", marking.day.ordinary(Random(marking.seed))), list[float]()
    for _ in range(_TIMED_RUNS * bool(result.seconds and result.verdict != "timeout")):
        (trial,) = examiner.trials([case])
        if not trial.is_finished:
            break
        times.append(trial.run.seconds)
        if sum(times) > _SECONDS_OF_TIMING:
            break
    example = result.counterexample
    return Submission(
        name,
        result.verdict,
        result.parts,
        min(times, default=None),
        result.diagnosis,
        result.observations,
        example,
        example.reason if example else "",
        result.hints,
    )
