"""Making a failing input as small as it can be, while it still fails in the same way.

The budget is in runs, and only those before a success count. So one seed gives one counterexample,
whatever the load and the number of cores.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from csp_aoc.base.progress import announce
from csp_aoc.contract import Case
from csp_aoc.judge.diagnose import Suspect
from csp_aoc.judge.reading.places import Places
from csp_aoc.judge.trial import Examiner, Trial

MOST_RUNS, MOST_RUNS_BEYOND_THE_SHAPE = 200, 60
_RUNS_THAT_A_TIMEOUT_COSTS = 200


class Shrinker:
    """`faulty` are the places of the parts that go wrong. `others` are trials of the real shape."""

    def __init__(
        self,
        examiner: Examiner,
        failure: Trial,
        others: Sequence[Trial],
        places: Places,
        faulty: Places,
        suspects: Sequence[Suspect],
        seed: int,
    ) -> None:
        self._examiner, self._failure, self._others = examiner, failure, others
        self._places, self._faulty, self._suspects, self._seed = places, faulty, suspects, seed
        self._day, self._tried = examiner.route.day, set[str]()

    def smallest(self, runs: int) -> Trial:
        best = self._failure
        if self._needs_its_size():
            return best
        candidates = self._simpler_than(best.case.puzzle)
        while runs > 0 and (batch := list(islice(candidates, self._examiner.program.width))):
            announce(f"shrinking: {len(self._tried)} inputs tried")
            cases = [best.case._replace(puzzle=puzzle) for puzzle in batch[:runs]]
            for trial in self._examiner.trials(cases, best.route):
                runs -= _RUNS_THAT_A_TIMEOUT_COSTS if trial.run.status == "timeout" else 1
                if self._fails_alike(trial):
                    best, candidates = trial, self._simpler_than(trial.case.puzzle)
                    break
                self._tried.add(self._day.format(trial.case.puzzle))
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
        cases = [Case("a control", puzzle) for puzzle in self._day.controls(Random(self._seed))]
        return not any(
            all(self._is_right(trial, part) for part in reliable) or self._is_explained(trial)
            for trial in self._examiner.trials(cases)
        )

    def _is_right(self, trial: Trial, part: int) -> bool:
        return part not in trial.wrong_parts(self._places)

    def _is_explained(self, trial: Trial) -> bool:
        """Does a suspect predict what went wrong, while the sound parts stay right?"""
        return set(trial.wrong_parts(self._places)) <= self._faulty.keys() and any(
            suspect.explains(trial, self._faulty) for suspect in self._suspects
        )

    def _simpler_than(self, puzzle: Any) -> Iterator[Any]:
        """Where a fault is suspected, only inputs that would show it are worth a run."""
        day, offered = self._day, set[str]()
        for candidate in day.simpler(puzzle, Random(self._seed)):
            if (text := day.format(candidate)) in offered or text in self._tried:
                continue
            offered.add(text)
            shows = (
                s.shows_on(candidate, day.answers(candidate), self._faulty) for s in self._suspects
            )
            if not self._suspects or any(shows):
                yield candidate

    def _fails_alike(self, trial: Trial) -> bool:
        failure, places = self._failure, self._places
        if (trial.run.status, bool(trial.expected)) != (failure.run.status, bool(failure.expected)):
            return False
        if trial.run.status == "crash" and trial.crash_signature != failure.crash_signature:
            return False
        if not self._faulty:
            return not trial.is_finished
        wrong = set(trial.wrong_parts(places))
        if self._suspects:
            return bool(wrong) and self._is_explained(trial)
        is_silent, was_silent = (None in own.got(places).values() for own in (trial, failure))
        is_the_same_part = not wrong.isdisjoint(failure.wrong_parts(places))
        return is_silent == was_silent and wrong <= self._faulty.keys() and is_the_same_part
