"""Reaching the verdict on a program."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from csp_aoc.base.progress import announce
from csp_aoc.judge.diagnose import diagnosis, faulty_places, suspects
from csp_aoc.judge.reading.places import NumberTable
from csp_aoc.judge.results import Counterexample, Failure, Judgement
from csp_aoc.judge.shrink import SECONDS_TO_SHRINK, Shrinker
from csp_aoc.judge.trial import Examiner, Places, Trial

_OPENING_CASES = 4
_CASES_AT_ONCE = 16


class Judge:
    def __init__(self, examiner: Examiner, parts: Sequence[int], seed: int) -> None:
        self._examiner, self._parts, self._seed = examiner, parts, seed
        self._material = examiner.route.day.trials()
        self._trials: list[Trial] = []
        self._places: Places = {}
        self._flaky = 0

    def judge(self, strict: bool) -> Judgement:
        self._run_cases()
        layout = self._learn_layout()
        places = self._places = layout.places(self._parts)
        # A part that is known to stand somewhere is better evidence than an unexplained number.
        confirmed = {
            part: place for part, place in places.items() if layout.is_confirmed(part, place)
        }
        found = self._first_failure(confirmed) or self._first_failure(places)
        failure = found and self._investigate(found, SECONDS_TO_SHRINK)
        if failure:
            verdict = failure.verdict
        elif len(places) == len(self._parts):
            verdict = "pass"
        else:
            verdict = "ignores-input" if layout.is_constant else "no-answer"
        beyond = tuple(self._strict_failures()) if strict and verdict == "pass" else None
        counterexample = failure.counterexample if failure else None
        if verdict in ("no-answer", "ignores-input"):
            counterexample = self._counterexample(self._trials[0], is_shrunk=False)
        return Judgement(
            verdict,
            counterexample,
            failure.diagnosis if failure else None,
            tuple(places),
            len(self._trials),
            sum(trial.run.status == "ok" for trial in self._trials),
            tuple(dict.fromkeys(p.line for p in self._trials[0].printed(places).values() if p)),
            self._flaky,
            beyond,
        )

    def _run_cases(self) -> None:
        """All of them, since a diagnosis needs all, unless the program hangs or only crashes."""
        cases, trials = self._material.cases(Random(self._seed)), self._trials
        while len(trials) < len(cases):
            announce(f"case {len(trials) + 1} of {len(cases)}")
            trials += self._examiner.trials(
                cases[len(trials) :][: _CASES_AT_ONCE if trials else _OPENING_CASES]
            )
            if trials[-1].run.status == "timeout" and not self._passes_again(len(trials) - 1, {}):
                return
            if not any(trial.run.status == "ok" for trial in trials):
                return

    def _learn_layout(self) -> NumberTable:
        answered = [trial for trial in self._trials if trial.run.status == "ok"]
        again = self._examiner.trials([trial.case for trial in answered[:_OPENING_CASES]])
        return NumberTable(
            [trial.numbers for trial in answered],
            [trial.expected for trial in answered if trial.expected],
            [
                (one.numbers, other.numbers)
                for one, other in zip(answered, again)
                if other.run.status == "ok"
            ],
        )

    def _first_failure(self, places: Places) -> Trial | None:
        for at, trial in enumerate(self._trials):
            # A timeout has been run again already.
            if trial.failure(places) and (
                trial.run.status == "timeout" or not self._passes_again(at, places)
            ):
                return self._trials[at]
        return None

    def _passes_again(self, at: int, places: Places) -> bool:
        (self._trials[at],) = self._examiner.trials([self._trials[at].case])
        passes = self._trials[at].failure(places) is None
        self._flaky += passes
        return passes

    def _investigate(self, trial: Trial, seconds: float) -> Failure:
        places, evidence = self._places, [trial, *self._trials]
        is_wrong = trial.run.status == "ok" and trial.expected
        known = suspects(self._material.faults, evidence, places) if is_wrong else []
        shrinker = Shrinker(self._examiner, trial, self._trials, places, known, Random(self._seed))
        smallest = shrinker.smallest(seconds)
        is_doubtful = smallest is not trial and smallest.run.status != "timeout"
        if is_doubtful and not self._happens_again(smallest):
            smallest = trial
        remaining = [s for s in known if s.explains(smallest, faulty_places(evidence, places))]
        verdict = "wrong" if trial.run.status == "ok" else trial.run.status
        return Failure(
            verdict, self._counterexample(smallest, smallest is not trial), diagnosis(remaining)
        )

    def _strict_failures(self) -> Iterator[Failure]:
        route, ordinary = self._examiner.route, self._trials[0].case
        jobs: list[tuple[Any, Any]] = [
            (case, route) for case in self._material.strict_cases(Random(self._seed))
        ]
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
            if trial.failure(self._places) and self._happens_again(trial):
                failed.add(case.about)
                yield self._investigate(trial, SECONDS_TO_SHRINK / 5)

    def _happens_again(self, trial: Trial) -> bool:
        (again,) = self._examiner.trials([trial.case], trial.route)
        return again.failure(self._places) == trial.failure(self._places)

    def _counterexample(self, trial: Trial, is_shrunk: bool) -> Counterexample:
        form, clean = trial.route.form, trial.route.day.format(trial.case.puzzle)
        got, run = trial.got(self._places), trial.run
        return Counterexample(
            form.text(clean),
            trial.expected or (None, None),
            (got.get(1), got.get(2)),
            trial.case.about,
            is_shrunk,
            form.content(clean),
            ": ".join(filter(None, (run.reason, run.last_words))) if run.reason else "",
            run.stdout,
            run.stderr,
        )
