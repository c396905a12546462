"""Running all the cases, and finding from them where the program gives each part."""

from collections.abc import Sequence
from typing import Any

from csp_aoc.base.progress import announce
from csp_aoc.contract import Case
from csp_aoc.judge.reading.places import PARTS, NumberTable, Places
from csp_aoc.judge.running.command import BUILD_FAILED
from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.supervision import Limit
from csp_aoc.judge.trial import Examiner, Trial

FEWEST_CASES = 4
_SECONDS_AFTER_A_HANG = 1.5


class Evidence:
    """What a program does on a list of cases. Trials that are already `done` count too."""

    def __init__(
        self,
        examiner: Examiner,
        cases: Sequence[Case[Any]],
        route: Route | None = None,
        done: Sequence[Trial] = (),
    ) -> None:
        self._examiner, self._cases, self._route, self._done = examiner, cases, route, done
        self.flaky = 0
        """How many failures did not happen again, and so were not believed."""
        self.hang: Trial | None = None
        """One that was given all the time and memory allowed, and did not end."""
        self._gather()
        if self._has_lost_an_answer() and not examiner.program.is_isolated:
            examiner.program.is_isolated = True
            self._gather()
        failure = self.first_failure(PARTS)
        if failure and not self.hang and not failure.run.reason.startswith(BUILD_FAILED):
            self._believe_or_isolate(failure)

    def _gather(self) -> None:
        self.trials: list[Trial] = []
        self._run_cases()
        self.trials += self._done
        finished = [trial for trial in self.trials if trial.is_finished]
        self._is_always_cut_short = len(finished) < FEWEST_CASES
        self.telling = (
            [t for t in self.trials if t.numbers] if self._is_always_cut_short else finished
        )
        """The trials from which the places are learnt."""
        self._learn([])
        if any(trial.wrong_parts(self.places) for trial in self.telling) or not self.places:
            some = self.telling[: 2 if self.hang else FEWEST_CASES]
            again = self._examiner.trials([t.case for t in some], self._route, past_timeouts=True)
            self._learn(
                [pair for pair in zip(some, again) if pair[0].run.status == pair[1].run.status]
            )

    def _has_lost_an_answer(self) -> bool:
        """Did the first run give one that later runs do not, as if they disturbed each other?"""
        opening = self._examiner.opening
        printed = {own.value for own in opening.numbers.values() if own.left_in_its_list is None}
        found = {part for part, right in zip(PARTS, opening.expected or ()) if right in printed}
        return not self._is_always_cut_short and not found <= self.places.keys()

    def _learn(self, repeats: Sequence[tuple[Trial, Trial]]) -> None:
        self.table = NumberTable(
            [trial.numbers for trial in self.telling],
            [trial.expected for trial in self.telling if trial.expected],
            [(one.numbers, other.numbers) for one, other in repeats],
        )
        self.places: Places = self.table.places()

    def _run_cases(self) -> None:
        """All of them, since a diagnosis needs all, unless it only fails in silence."""
        examiner, cases, trials = self._examiner, self._cases, self.trials
        opening = examiner.opening
        if opening.run.reason.startswith(BUILD_FAILED):
            trials.append(opening)
            return
        self.hang = opening if opening.run.is_endless else None
        while len(trials) < len(cases) and not self.hang:
            announce(f"case {len(trials) + 1} of {len(cases)}")
            is_doubtful = not trials and not opening.is_finished
            batch = cases[len(trials) :][: FEWEST_CASES if is_doubtful else None]
            trials += examiner.trials(batch, self._route)
            if trials[-1].run.status == "timeout":
                trials[-1] = examiner.with_full_patience(trials[-1])
                self.hang = trials[-1] if trials[-1].run.is_endless else None
            if not any(trial.is_finished or trial.numbers for trial in trials):
                break
        if self.hang:
            trials += [self.hang] * (self.hang is opening)
            self._judge_what_it_prints_first(self.hang)

    def _judge_what_it_prints_first(self, hang: Trial) -> None:
        examiner = self._examiner
        examiner.limit = _as_far_as(hang, examiner.program.limits.seconds)
        if hang.numbers:
            rounds = int(_SECONDS_AFTER_A_HANG / (1.5 * hang.run.printed_by + 0.04))
            rest = self._cases[len(self.trials) :][
                : max(rounds * examiner.program.width, FEWEST_CASES)
            ]
            self.trials += examiner.trials(rest, self._route, past_timeouts=True)

    def _believe_or_isolate(self, failure: Trial) -> None:
        """Runs may disturb each other, by a file or a cache that they share. Then all run alone."""
        program = self._examiner.program
        was_isolated, program.is_isolated = program.is_isolated, True
        again = self._examiner.with_full_patience(failure)
        if (again.run.status, again.got(self.places)) == (
            failure.run.status,
            failure.got(self.places),
        ):
            program.is_isolated = was_isolated
            return
        self.flaky += again.failure(self.places) is None
        self._gather()
        for at, trial in enumerate(self.trials):
            if trial.failure(self.places) and trial is not self.hang:
                self.trials[at] = self._examiner.with_full_patience(trial)
                if self.trials[at].failure(self.places):
                    break
                self.flaky += 1
        self.telling = [trial for trial in self.trials if trial.is_finished] or self.telling

    def places_of(self, parts: Sequence[int]) -> Places:
        return {part: place for part, place in self.places.items() if part in parts}

    def wrong_parts(self, trial: Trial, parts: Sequence[int] = PARTS) -> list[int]:
        """A run that is cut short is held only to places that were learnt from such runs."""
        places = self.places_of(parts)
        if trial.is_finished:
            return trial.wrong_parts(places)
        got = trial.got(places) if self._is_always_cut_short else {}
        return [part for part in trial.wrong_parts(places) if got.get(part) is not None]

    def answering(self, trials: Sequence[Trial], places: Places) -> list[Trial]:
        """Those in which a number can be believed to stand at each of the places."""
        whole = (trial for trial in trials if trial.is_finished or self._is_always_cut_short)
        return [trial for trial in whole if None not in trial.got(places).values()]

    def first_failure(self, parts: Sequence[int]) -> Trial | None:
        """A part that is known to stand somewhere is better evidence than an unexplained number."""
        confirmed = [
            p for p, own in self.places_of(parts).items() if self.table.is_confirmed(p, own)
        ]
        for some in (confirmed, parts):
            if wrong := next(
                (trial for trial in self.trials if self.wrong_parts(trial, some)), None
            ):
                return wrong
        return self.hang or next((trial for trial in self.trials if not trial.is_finished), None)

    def verdict_on(self, part: int) -> str:
        if any(self.wrong_parts(trial, [part]) for trial in self.trials):
            return "wrong"
        cut_short = [
            trial for trial in (self.hang, *self.trials) if trial and not trial.is_finished
        ]
        if part in self.places:
            lost = (t.run.status for t in cut_short if t.wrong_parts(self.places_of([part])))
            return next(lost, "pass")
        if cut_short and self._is_always_cut_short:
            return cut_short[0].run.status
        return "ignores-input" if self.table.is_constant else "absent"


def _as_far_as(hang: Trial, most: float) -> Limit:
    """Wait only until it has printed as many lines as before it hung, and a moment more."""
    lines, patience = hang.run.stdout.count("\n"), min(max(0.7, 4 * hang.run.printed_by), most)

    def limit(printed: bytes, when: float) -> float:
        return min(1.5 * when + 0.02, patience) if printed.count(b"\n") == lines > 0 else patience

    return limit
