"""One input, what the program made of it, and whether that is a failure."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from csp_aoc.base.errors import NoReadingError
from csp_aoc.contract import Case
from csp_aoc.judge.reading.numbers import Number, Numbers, Printed, numbers_in
from csp_aoc.judge.reading.places import Expected, Place
from csp_aoc.judge.running.program import Job, Program
from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.supervision import Run

Places = Mapping[int, Place]


@dataclass(frozen=True, eq=False)
class Trial:
    case: Case[Any]
    route: Route
    run: Run
    numbers: Numbers

    @cached_property
    def expected(self) -> Expected | None:
        """None if the input has no answers, so that a program ought to refuse it."""
        with suppress(NoReadingError):
            return self.route.day.answers(self.case.puzzle)
        return None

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
        if self.run.status == "ok":
            return "wrong" if self.wrong_parts(places) else None
        return None if self.run.status == "crash" and not self.expected else self.run.status

    @property
    def crash_signature(self) -> str:
        """How the run ended and how its error begins, without the values that it quotes."""
        unquoted = re.sub(r"'.*'|\".*\"|\(.*\)", "", self.run.last_words)
        return " ".join([self.run.reason, *re.findall(r"[A-Za-z.]*[a-z]{2,}", unquoted)[:4]])


class Examiner:
    """Puts cases to a program."""

    def __init__(self, program: Program, route: Route, pattern: re.Pattern[str] | None) -> None:
        self.program, self.route, self._pattern = program, route, pattern

    def trials(self, cases: Sequence[Case[Any]], route: Route | None = None) -> list[Trial]:
        """Fewer than the cases, if one timed out."""
        route = route or self.route
        runs = self.program.run([Job(route, route.day.format(case.puzzle)) for case in cases])
        return [
            Trial(
                case,
                route,
                run._replace(stdout=run.stdout[-2000:], stderr=run.stderr[-10_000:]),
                numbers_in(run, self._pattern),
            )
            for case, run in zip(cases, runs)
        ]
