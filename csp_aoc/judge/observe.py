"""Experiments on a failing program. They need no model of its bug.

Whatever is told has held on fresh cases, which played no part in suggesting it. This file has the
experiments that suit either day, and each day has its own in cases/experiments.py.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from statistics import median
from typing import Any

from csp_aoc.base.progress import announce
from csp_aoc.contract import Case, Observation
from csp_aoc.judge.evidence import FEWEST_CASES, Evidence
from csp_aoc.judge.reading.places import PARTS, Places
from csp_aoc.judge.trial import Examiner, Trial

Results = Sequence[tuple[Fraction, int]]
"""The program's answers, each beside the right one."""
Guess = tuple[Observation, Callable[[Fraction, int], bool]]
"""A sentence, and the test that every result must pass."""

_A_FEW, _SOME_DOZENS = 10, 40
_FEWEST_FIGURES, _FEWEST_BITS = 5, 8


def on_answers(
    examiner: Examiner, evidence: Evidence, faulty: Places, smallest: Trial, seed: int
) -> list[Observation]:
    """How the parts that are wrong relate to the right answers, and what they depend on."""
    announce("experimenting")
    day, random = examiner.route.day, Random(f"fresh {seed}")
    cases = day.cases(random)[: FEWEST_CASES if evidence.hang else None]
    trials = examiner.trials(cases, past_timeouts=bool(evidence.hang))
    seen, fresh = (evidence.answering(own, faulty) for own in (evidence.trials, trials))
    if not seen or not fresh:
        return []
    if len(faulty) == len(PARTS) and all(_is_swapped(trial, faulty) for trial in (*seen, *fresh)):
        return [Observation("parts-swapped", "It gives part 2 as part 1, and part 1 as part 2.")]
    found: list[Observation] = []
    for part, place in faulty.items():
        old, new = (_results(own, part, {part: place}) for own in (seen, fresh))
        relations = [told for told, holds in _guesses(part, old) if _is_borne_out(holds, old, new)]
        exact = [own for own in relations if own.kind != "one-sided"][:1]
        subject = _Subject(
            examiner, {part: place}, part, random, [*seen, *fresh], smallest, bool(exact)
        )
        found += [*day.observe(subject), *exact] or relations
    return _merged(found)


def _merged(observations: Sequence[Observation]) -> list[Observation]:
    """What holds of both parts is said once."""
    alike: dict[Observation, list[Observation]] = {}
    for own in observations:
        general = re.sub(r" part \d", " each part", re.sub(r"^Part \d", "Each part", own.text))
        alike.setdefault(own._replace(text=general), []).append(own)
    return [general if len(own) > 1 else own[0] for general, own in alike.items()]


def _is_swapped(trial: Trial, places: Places) -> bool:
    return tuple(trial.got(places).values())[::-1] == trial.expected


def _results(trials: Sequence[Trial], part: int, place: Places) -> Results:
    return [(Fraction(t.got(place)[part] or 0), t.expected[part - 1]) for t in trials if t.expected]


def _is_borne_out(holds: Callable[[Fraction, int], bool], old: Results, new: Results) -> bool:
    return all(holds(*own) for own in (*old, *new)) and any(got != right for got, right in new)


def _guesses(part: int, results: Results) -> Iterator[Guess]:
    """From the most telling to the least."""
    name, errors = f"Part {part}", {got - right for got, right in results}
    first, worst = results[0][0], max(map(abs, errors))
    yield Observation("constant", f"{name} is always {first}."), lambda got, _: got == first

    side = "too high" if min(errors) >= 0 else "too low" if max(errors) <= 0 else "off"
    if len(errors) == 1:
        kind = "off-by" if worst <= _A_FEW else "offset"
        told = Observation(kind, f"{name} is always {float(worst):,.15g} {side}.")
        yield told, lambda got, right: got - right in errors
    for bits in range(64, _FEWEST_BITS - 1, -1):
        if len(errors) > 2 and all(error % 2**bits == 0 for error in errors):
            told = Observation("wraps", f"{name} is right modulo 2^{bits}, as if it overflowed.")
            yield told, lambda got, right, bits=bits: (got - right) % 2**bits == 0  # type: ignore[misc]
    if worst <= _A_FEW:
        low, high = min(errors | {Fraction()}), max(errors | {Fraction()})
        how = f", and where wrong, {side}" * (side != "off")
        told = Observation(
            "off-by", f"{name} is always within {float(worst):g} of the answer{how}."
        )
        yield told, lambda got, right: low <= got - right <= high
    for bound in (_A_FEW, _SOME_DOZENS):
        told = Observation("off-by", f"{name} is always within {bound} of the answer.")
        yield told, lambda got, right, bound=bound: abs(got - right) <= bound  # type: ignore[misc]
    if len(errors) > 2:
        yield from _roundings(name)
    yield from _multiples(name, results)
    if side != "off":
        told = Observation("one-sided", f"Where part {part} is wrong, it is always {side}.")
        yield told, lambda got, right: got >= right if side == "too high" else got <= right


def _roundings(name: str) -> Iterator[Guess]:
    for figures in range(2, 16):
        told = Observation("rounded", f"{name} is rounded to {figures} significant figures.")
        yield told, lambda got, right, figures=figures: got == Fraction(f"{right:.{figures}g}")  # type: ignore[misc]
    for figures in range(12, _FEWEST_FIGURES - 1, -1):
        told = Observation("rounded", f"{name} is right only to about {figures} figures.")
        yield told, lambda got, right, figures=figures: abs(got - right) * 10**figures <= 5 * right  # type: ignore[misc]


def _multiples(name: str, results: Results) -> Iterator[Guess]:
    ratios = [got / right for got, right in results if right]
    factor = Fraction(f"{float(min(median(ratios or [Fraction(1)]), Fraction(10**200))):.2g}")
    if factor and abs(factor - 1) > Fraction(1, 20):
        told = Observation(
            "multiple", f"{name} is always about {float(factor):g} times the answer."
        )
        yield (
            told,
            lambda got, right: abs(got - factor * right) <= abs(factor * right) / 25 + _A_FEW,
        )


@dataclass
class _Subject:
    _examiner: Examiner
    _place: Places
    part: int
    random: Random
    _trials: Sequence[Trial]
    _smallest: Trial
    is_explained: bool
    seen: Sequence[tuple[Any, int]] = field(init=False)
    smallest: Any = field(init=False)

    def __post_init__(self) -> None:
        answers = map(self._answer, self._trials)
        self.seen = [(t.case.puzzle, n) for t, n in zip(self._trials, answers) if n is not None]
        self.smallest = self._smallest.case.puzzle

    def answers(self, puzzles: Sequence[Any]) -> list[int | None]:
        """None are run for a program that hangs, whose report must come soon."""
        cases = [Case("an experiment", puzzle) for puzzle in puzzles]
        trials = [] if self._smallest.run.is_endless else self._examiner.trials(cases)
        return [*map(self._answer, trials), *[None] * (len(cases) - len(trials))]

    def _answer(self, trial: Trial) -> int | None:
        value = trial.got(self._place)[self.part]
        is_alike = trial.is_finished or trial.run.status == self._smallest.run.status
        return value if isinstance(value, int) and is_alike else None


def on_line_ends(
    examiner: Examiner, parts: Sequence[int], places: Places, seed: int
) -> Observation | None:
    """For a program that fails on an ordinary case, in the form that its cases have."""
    route, random = examiner.route, Random(f"forms {seed}")
    probe = route.day.cases(random)[:1]
    for about, form in route.form.plainer().items():
        (trial,) = examiner.trials(probe, route._replace(form=form))
        printed = {own.value for own in trial.numbers.values()}
        right = {part for part, own in zip(PARTS, trial.expected or ()) if own in printed}
        if trial.is_finished and right and right >= places.keys():
            evidence = Evidence(examiner, route.day.cases(random), trial.route)
            if evidence.places_of(parts) and not evidence.first_failure(parts):
                whose = "your own file's" if examiner.has_own_input else "the usual"
                text = f"It fails on {whose} line ends. With {about}, it is right on every case."
                return Observation("line-ends", text)
    return None


def on_own_input(examiner: Examiner, evidence: Evidence, seed: int) -> Observation | None:
    """For a program that crashes."""
    opening, day = examiner.opening, examiner.route.day
    is_lost_elsewhere = all(trial.run.status == "crash" for trial in evidence.trials[:FEWEST_CASES])
    if not (examiner.has_own_input and opening.is_finished and is_lost_elsewhere):
        return None
    others = [Case("", day.ordinary(Random(f"others {seed} {n}"))) for n in range(FEWEST_CASES)]
    own, *fresh = examiner.trials([opening.case, *others])
    if not own.is_finished or any(trial.is_finished for trial in fresh):
        return None
    text = (
        "It succeeds on your own input, and fails on others like it, as if it asserted its answers."
    )
    return Observation("own-input-only", text)
