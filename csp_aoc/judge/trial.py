"""One input, what the program made of it, and whether that is a failure."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from csp_aoc.base.errors import NoReadingError
from csp_aoc.contract import Case
from csp_aoc.judge.opening import Opening
from csp_aoc.judge.reading.last_words import last_words
from csp_aoc.judge.reading.numbers import Number, Numbers, Printed, numbers_in
from csp_aoc.judge.reading.places import Expected, Places
from csp_aoc.judge.running.command import BUILD_FAILED
from csp_aoc.judge.running.program import Job, Program
from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.supervision import Limit, Run, fixed

_LEAST_PATIENCE, _USUAL_RUNS_OF_PATIENCE = 2.0, 10


@dataclass(frozen=True, eq=False)
class Trial:
    case: Case[Any]
    route: Route
    run: Run
    numbers: Numbers
    message: str
    """Of its crash."""

    @cached_property
    def expected(self) -> Expected | None:
        """None if the input has no answers, so that a program ought to refuse it."""
        with suppress(NoReadingError):
            return self.route.day.answers(self.case.puzzle)
        return None

    @property
    def is_finished(self) -> bool:
        return self.run.status == "ok"

    def printed(self, places: Places) -> dict[int, Printed | None]:
        expected = self.expected or (None, None)
        return {
            part: place.read(self.numbers, expected[part - 1]) for part, place in places.items()
        }

    def got(self, places: Places) -> dict[int, Number | None]:
        return {
            part: found.value if found else None for part, found in self.printed(places).items()
        }

    def wrong_parts(self, places: Places) -> list[int]:
        expected = self.expected or (None, None)
        return [part for part, value in self.got(places).items() if value != expected[part - 1]]

    def failure(self, places: Places) -> str | None:
        if self.is_finished:
            return "wrong" if self.wrong_parts(places) else None
        return None if self.run.status == "crash" and not self.expected else self.run.status

    @property
    def crash_signature(self) -> str:
        """How the run ended and how its error begins, without the values that it quotes."""
        unquoted = re.sub(r"'.*'|\".*\"|\(.*\)", "", self.message)
        return " ".join([self.run.reason, *re.findall(r"[A-Za-z.]*[a-z]{2,}", unquoted)[:4]])


class Examiner:
    """Puts cases to a program. It waits some times as long as the first run took, and no longer."""

    def __init__(self, program: Program, opening: Opening, pattern: re.Pattern[str] | None) -> None:
        self.program, self.route, self._pattern = program, opening.route, pattern
        about = "your own input" if opening.is_own else "random content"
        self.opening = self._trial(Case(about, opening.puzzle), opening.route, opening.run)
        self.has_own_input = opening.is_own
        usual = opening.run.printed_by if opening.run.is_endless else opening.run.seconds
        patience = max(_LEAST_PATIENCE, _USUAL_RUNS_OF_PATIENCE * usual)
        self.limit: Limit = fixed(min(program.limits.seconds, patience))

    def trials(
        self, cases: Sequence[Case[Any]], route: Route | None = None, *, past_timeouts: bool = False
    ) -> list[Trial]:
        """By default fewer than the cases, if one timed out."""
        route = route or self.route
        jobs = [Job(route, route.day.format(case.puzzle)) for case in cases]
        runs = self.program.run(jobs, self.limit, past_timeouts=past_timeouts)
        return [self._trial(case, route, run) for case, run in zip(cases, runs)]

    def with_full_patience(self, trial: Trial) -> Trial:
        """The same case again, alone. If it does need longer, so may the others."""
        before, self.limit = self.limit, fixed(self.program.limits.seconds)
        (again,) = self.trials([trial.case], trial.route)
        if trial.run.status != "timeout" or again.run.is_endless:
            self.limit = before
        return again

    def _trial(self, case: Case[Any], route: Route, run: Run) -> Trial:
        is_a_build = run.reason.startswith(BUILD_FAILED)
        message = last_words(run.stderr, is_a_build=is_a_build) if run.status == "crash" else ""
        # The numbers in a backtrace are no answers.
        numbers = numbers_in(run if run.status == "ok" else run._replace(stderr=""), self._pattern)
        short = run._replace(stdout=run.stdout[-2000:], stderr=run.stderr[-10_000:])
        return Trial(case, route, short, numbers, message)
