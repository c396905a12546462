"""Naming a known fault, but only one that predicts every answer that the program gave."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from csp_aoc.contract import KnownFault
from csp_aoc.judge.reading.numbers import Number
from csp_aoc.judge.reading.places import Places
from csp_aoc.judge.trial import Trial


class Suspect(NamedTuple):
    fault: KnownFault[Any]
    variant: Callable[[Any], tuple[float, float]]

    def explains(self, trial: Trial, places: Places) -> bool:
        predicted = self.variant(trial.case.puzzle)
        return all(
            _matches(value, predicted[part - 1]) for part, value in trial.got(places).items()
        )

    def shows_on(self, puzzle: object, right: tuple[int, int], places: Places) -> bool:
        predicted = self.variant(puzzle)
        return any(predicted[part - 1] != right[part - 1] for part in places)


def _matches(value: Number | None, predicted: float) -> bool:
    """Past 2^53, a program that counts in doubles can only come close."""
    is_rounded = value is not None and abs(predicted) > 2**53
    return value == predicted or (is_rounded and abs(int(value or 0) / predicted - 1) < 1e-10)


def suspects(
    faults: Sequence[KnownFault[Any]], trials: Sequence[Trial], faulty: Places
) -> list[Suspect]:
    """Only the parts that went wrong are compared: a fault may lie in the code of one alone."""
    wrong_first = sorted(trials, key=lambda trial: not trial.wrong_parts(faulty))  # to fail early
    everyone = (Suspect(fault, variant) for fault in faults for variant in fault.variants)
    return [own for own in everyone if faulty and all(own.explains(t, faulty) for t in wrong_first)]


def diagnosis(remaining: Sequence[Suspect]) -> str | None:
    faults = {suspect.fault.name: suspect.fault.fix for suspect in remaining}
    return " Or: ".join(f"{name}: {fix}." for name, fix in faults.items()) or None
