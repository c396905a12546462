"""Reaching the verdict on a program."""

import os
from collections.abc import Iterator, Sequence
from random import Random

from csp_aoc.base.progress import announce
from csp_aoc.contract import Observation
from csp_aoc.judge import hints, observe, shrink
from csp_aoc.judge.diagnose import diagnosis, suspects
from csp_aoc.judge.evidence import FEWEST_CASES, Evidence
from csp_aoc.judge.reading.places import PARTS, Places
from csp_aoc.judge.results import CheckResult, Counterexample, Failure
from csp_aoc.judge.running.command import BUILD_FAILED
from csp_aoc.judge.running.function import Function
from csp_aoc.judge.running.supervision import fixed
from csp_aoc.judge.trial import Examiner, Trial

_SECONDS_FOR_A_SMALL_HANG = 1.5


class Judge:
    """If no part is `demanded`, each that the program prints is judged, and one is enough."""

    def __init__(
        self, examiner: Examiner, demanded: Sequence[int], seed: int, *, with_own_input: bool = True
    ) -> None:
        self._examiner, self._demanded, self._seed = examiner, demanded, seed
        self._parts, self._day = demanded or PARTS, examiner.route.day
        cases, opening = self._day.cases(Random(seed)), examiner.opening
        sizes = [len(self._day.format(case.puzzle)) for case in (opening.case, cases[0])]
        self._opened_at_full_size = sizes[0] > 0.9 * sizes[1] and opening.is_finished
        is_a_case = examiner.has_own_input and self._opened_at_full_size and opening.expected
        self._evidence = Evidence(
            examiner, cases, done=[opening] * bool(with_own_input and is_a_case)
        )
        self._places = self._evidence.places_of(self._parts)

    def result(self, strict: bool = False) -> CheckResult:
        evidence, program, places = self._evidence, self._examiner.program, self._places
        failure, observations = None, list[Observation]()
        if found := evidence.first_failure(self._parts):
            failure, observations = self._explain(found)
        elif not places or not places.keys() >= set(self._demanded):
            verdict = "ignores-input" if evidence.table.is_constant else "no-answer"
            failure = Failure(verdict, self._counterexample(evidence.trials[0], False), None)
        beyond = tuple(self._strict_failures()) if strict and not failure else None
        run, is_function = (found or evidence.trials[0]).run, isinstance(program, Function)
        first = (evidence.telling or evidence.trials)[0]
        return CheckResult(
            verdict=failure.verdict if failure else "pass",
            parts={str(part): evidence.verdict_on(part) for part in PARTS},
            counterexample=failure.counterexample if failure else None,
            diagnosis=failure.diagnosis if failure else None,
            observations=tuple(observations),
            day=self._day.NUMBER,
            cases=len(evidence.trials),
            seconds=self._seconds(),
            runs=program.runs,
            seed=self._seed,
            parts_checked=tuple(places),
            parts_demanded=tuple(self._demanded),
            cases_finished=sum(trial.is_finished for trial in evidence.trials),
            answer_lines=tuple(dict.fromkeys(p.line for p in first.printed(places).values() if p)),
            flaky=evidence.flaky,
            strict=beyond,
            hints=tuple(hints.hints(failure.verdict, run, self._day.NUMBER, is_function))
            if failure
            else (),
            input_files=tuple(os.path.relpath(p, program.plan.root) for p in first.route.paths),
            left_out=hints.left_out(program.plan, run) if failure else (),
            is_function=is_function,
        )

    def _seconds(self) -> float | None:
        """The first run had the machine to itself, but may have been cold, or on a small input."""
        opening, ordinary = self._examiner.opening, self._evidence.trials[:FEWEST_CASES]
        times = [trial.run.seconds for trial in ordinary if trial.is_finished]
        return min(times + [opening.run.seconds] * self._opened_at_full_size, default=None)

    def _explain(self, trial: Trial) -> tuple[Failure, list[Observation]]:
        examiner, evidence = self._examiner, self._evidence
        whole = None
        if not evidence.hang and not trial.run.reason.startswith(BUILD_FAILED):
            whole = observe.on_own_input(examiner, evidence, self._seed)
            if not whole and evidence.trials[0].failure(self._places):
                whole = observe.on_line_ends(examiner, self._parts, self._places, self._seed)
        faulty = self._faulty(evidence.trials)
        # No smaller input would say more of a program that fails on nearly all.
        is_blind = not faulty and not any(own.is_finished or own.numbers for own in evidence.trials)
        is_pointless = (whole and not faulty) or (is_blind and not evidence.hang)
        if evidence.hang and not faulty:
            examiner.limit = fixed(min(examiner.program.limits.seconds, _SECONDS_FOR_A_SMALL_HANG))
        is_too_dear = trial.run.is_endless and trial.run.status == "crash"
        failure, smallest = self._investigate(
            trial, 0 if is_pointless or is_too_dear else shrink.MOST_RUNS
        )
        observations = [whole] if whole else []
        if faulty and not (whole and whole.kind == "line-ends"):
            observations += observe.on_answers(examiner, evidence, faulty, smallest, self._seed)
        return failure, observations

    def _faulty(self, trials: Sequence[Trial]) -> Places:
        wrong = {
            part for trial in trials for part in self._evidence.wrong_parts(trial, self._parts)
        }
        return self._evidence.places_of(sorted(wrong))

    def _investigate(self, trial: Trial, runs: int) -> tuple[Failure, Trial]:
        evidence, places = self._evidence, self._places
        faulty = (
            self._faulty([trial, *evidence.trials])
            if evidence.wrong_parts(trial, self._parts)
            else {}
        )
        known = []
        if trial.expected and evidence.answering([trial], faulty):
            known = suspects(
                self._day.KNOWN_FAULTS,
                evidence.answering([trial, *evidence.trials], faulty),
                faulty,
            )
        shrinker = shrink.Shrinker(
            self._examiner, trial, evidence.trials, places, faulty, known, self._seed
        )
        smallest = shrinker.smallest(runs) if runs else trial
        is_doubtful = smallest is not trial and smallest.run.status != "timeout"
        if is_doubtful and not self._happens_again(smallest):
            smallest = trial
        remaining = [suspect for suspect in known if suspect.explains(smallest, faulty)]
        verdict = "wrong" if trial.is_finished else (evidence.hang or trial).run.status
        example = self._counterexample(smallest, is_shrunk=smallest is not trial)
        return Failure(verdict, example, diagnosis(remaining)), smallest

    def _strict_failures(self) -> Iterator[Failure]:
        route, ordinary = self._examiner.route, self._evidence.trials[0].case
        jobs = [(case, route) for case in self._day.strict_cases(Random(self._seed))]
        jobs += [
            (ordinary._replace(about=about), route._replace(form=form))
            for about, form in route.form.others().items()
        ]
        failed = set[str]()
        for case, way in jobs:
            if case.about in failed:
                continue
            announce(f"beyond the puzzle's shape: {case.about}")
            (trial,) = self._examiner.trials([case], way)
            if trial.failure(self._places):
                trial = self._examiner.with_full_patience(trial)
            if trial.failure(self._places):
                failed.add(case.about)
                yield self._investigate(trial, shrink.MOST_RUNS_BEYOND_THE_SHAPE)[0]

    def _happens_again(self, trial: Trial) -> bool:
        again = self._examiner.with_full_patience(trial)
        return again.failure(self._places) == trial.failure(self._places)

    def _counterexample(self, trial: Trial, is_shrunk: bool) -> Counterexample:
        form, clean = trial.route.form, self._day.format(trial.case.puzzle)
        run, wrong = trial.run, self._evidence.wrong_parts(trial)
        is_read = {*wrong, *self._places.keys() - trial.wrong_parts(self._places)}
        got = {part: value for part, value in trial.got(self._places).items() if part in is_read}
        hang, reason = self._evidence.hang, ": ".join(filter(None, (run.reason, trial.message)))
        if hang and trial is not hang and run.status == "timeout":  # it was not given as long
            reason = "" if wrong else f"{hang.run.reason}, and on a smaller input {reason}"
        return Counterexample(
            form.text(clean),
            trial.expected or (None, None),
            (got.get(1), got.get(2)),
            trial.case.about,
            is_shrunk,
            form.content(clean),
            reason,
            run.stdout,
            run.stderr,
        )
