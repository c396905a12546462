"""Making a failing input as small as it can be, while it still fails in the same way."""

import time
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from random import Random
from typing import Any

from csp_aoc.base.progress import announce
from csp_aoc.contract import Case
from csp_aoc.judge.diagnose import Suspect, faulty_places
from csp_aoc.judge.trial import Examiner, Places, Trial

SECONDS_TO_SHRINK = 20.0
MOST_RUNS = 600


class Shrinker:
    def __init__(
        self,
        examiner: Examiner,
        failure: Trial,
        others: Sequence[Trial],
        places: Places,
        suspects: Sequence[Suspect],
        random: Random,
    ) -> None:
        """`others` are the trials of the real shape, which show what the program gets right."""
        self._examiner, self._failure, self._places = examiner, failure, places
        self._suspects, self._random = suspects, random
        self._material = examiner.route.day.trials()
        self._faulty = faulty_places([failure, *others], places)
        self._others = others
        self._tried: set[str] = set()

    def smallest(self, seconds: float = SECONDS_TO_SHRINK) -> Trial:
        best, deadline = self._failure, time.monotonic() + seconds
        if self._needs_its_size():
            return best
        small = list(self._material.small_cases(self._random))
        candidates, took = self._simpler_than(best.case.puzzle, small), 0.0
        while time.monotonic() + took < deadline and len(self._tried) < MOST_RUNS:
            announce(f"shrinking: {len(self._tried)} inputs tried")
            batch = list(islice(candidates, self._examiner.program.width))
            if not batch:
                break
            started = time.monotonic()
            trials = self._examiner.trials(
                [best.case._replace(puzzle=puzzle) for puzzle in batch], best.route
            )
            took = time.monotonic() - started
            for trial in trials:
                if self._fails_alike(trial):
                    best, candidates = trial, self._simpler_than(trial.case.puzzle, small)
                    break
                # Only those before a success count, so the result does not depend on cores.
                self._tried.add(self._examiner.route.day.format(trial.case.puzzle))
            candidates = candidates if best in trials else chain(batch[len(trials) :], candidates)
        return best

    def _needs_its_size(self) -> bool:
        """A part that is mostly right at full size, and on no small input, has sizes built in.

        Its failures on small inputs would be real, but not the one that was found.
        """
        reliable = [
            part
            for part in self._places
            if 2 * sum(self._is_right(trial, part) for trial in self._others) >= len(self._others)
        ]
        if not reliable or self._failure.run.status == "timeout":
            return False
        cases = [Case("a control", puzzle) for puzzle in self._material.controls(self._random)]
        controls = self._examiner.trials(cases)
        return not any(
            all(self._is_right(trial, part) for part in reliable) or self._is_explained(trial)
            for trial in controls
        )

    def _is_right(self, trial: Trial, part: int) -> bool:
        return trial.run.status == "ok" and part not in trial.wrong_parts(self._places)

    def _is_explained(self, trial: Trial) -> bool:
        """Does a suspect predict what went wrong, while the sound parts stay right?"""
        return set(trial.wrong_parts(self._places)) <= self._faulty.keys() and any(
            suspect.explains(trial, self._faulty) for suspect in self._suspects
        )

    def _simpler_than(self, puzzle: Any, small: Sequence[Any]) -> Iterator[Any]:
        size, day = self._material.size, self._examiner.route.day
        smaller = takewhile(lambda other: size(other) < size(puzzle), small)
        for candidate in chain(self._material.simplifications(puzzle), smaller):
            if (
                size(candidate) < size(puzzle)
                and day.format(candidate) not in self._tried
                and (
                    not self._suspects
                    or any(
                        s.shows_on(candidate, day.answers(candidate), self._faulty)
                        for s in self._suspects
                    )
                )
            ):
                yield candidate

    def _fails_alike(self, trial: Trial) -> bool:
        failure, places = self._failure, self._places
        if trial.failure(places) != failure.failure(places) or bool(trial.expected) != bool(
            failure.expected
        ):
            return False
        if trial.run.status != "ok":
            return trial.crash_signature == failure.crash_signature or trial.run.status == "timeout"
        if self._suspects:
            return self._is_explained(trial)
        wrong = set(trial.wrong_parts(places))
        is_as_silent = (None in trial.got(places).values()) == (
            None in failure.got(places).values()
        )
        return (
            is_as_silent
            and wrong <= self._faulty.keys()
            and not wrong.isdisjoint(failure.wrong_parts(places))
        )
