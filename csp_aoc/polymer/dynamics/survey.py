"""Every table on a few letters, or a sample of larger ones, sorted by what they do."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.progress import announce
from csp_aoc.polymer.dynamics.analysis import Analysis, Growth
from csp_aoc.polymer.dynamics.leaders import Leadership
from csp_aoc.polymer.dynamics.limits import Frequencies
from csp_aoc.polymer.rules import LETTERS, Pair, Polymer

MOST_LETTERS_IN_FULL = 3
MOST_SAMPLED_WORK = 50_000_000
"""In tables, times letters to the fourth."""
LONGEST_TEMPLATE = 1000


class Behaviour(NamedTuple):
    growth: str
    frequencies: str
    most_common: str
    least_common: str


@dataclass(frozen=True, repr=False)
class SurveyRow(Brief):
    rules: dict[Pair, str]
    """Those that fire."""
    stands_for: int
    """The tables that differ from it only in rules that never fire."""
    growth: Growth
    recurrence_order: int
    most_common: Leadership
    least_common: Leadership
    limits: list[Frequencies] = field(repr=False)
    second_eigenvalue: float | None = field(repr=False)
    puzzle: Polymer = field(repr=False)

    @property
    def behaviour(self) -> Behaviour:
        rate, power, _ = self.growth
        slow = "polynomial" if power else "bounded"
        growth = slow if rate == 1 else "doubles" if rate == 2 else "exponential, below 2"
        frequencies = "oscillate" if len(self.limits) > 1 else "converge"
        return Behaviour(growth, frequencies, self.most_common.status, self.least_common.status)

    @property
    def settles_at(self) -> int:
        return max(self.most_common.from_step or 0, self.least_common.from_step or 0)

    @property
    def error_ratio(self) -> float:
        """What each step multiplies the frequencies' error by, if that is less than 1."""
        ratio = (self.second_eigenvalue or 0) / self.growth.rate
        return round(ratio, 5) if ratio < 1 - 1e-5 else 0


class Kind(NamedTuple):
    behaviour: Behaviour
    rows: int
    tables: int
    smallest: SurveyRow


@dataclass(frozen=True, repr=False)
class Survey(Brief):
    letters: str
    template: str
    tables: tuple[SurveyRow, ...]
    kinds: tuple[Kind, ...] = field(repr=False)
    records: dict[str, SurveyRow] = field(repr=False)
    """By the property of a row that is greatest there."""
    is_a_sample: bool = field(repr=False)

    def __iter__(self) -> Iterator[SurveyRow]:
        return iter(self.tables)


def rows(
    size: int, template: str, partial: bool, sample: int | None, seed: int
) -> Iterator[SurveyRow]:
    """The request is checked at once, and each table is analysed when it is asked for."""
    letters = LETTERS[: check_whole("letters", size, 1, 26)]
    if not re.fullmatch(f"[{letters}]{{1,{LONGEST_TEMPLATE}}}", str(template), re.I | re.ASCII):
        raise UsageError(f"the template must be 1 to {LONGEST_TEMPLATE:,} of the letters {letters}")
    start, choices = Polymer(template.upper(), {}), [*letters, *[""] * partial]
    if sample is None and size > MOST_LETTERS_IN_FULL:
        raise LimitError(f"the tables on {size} letters are too many: use --sample N (sample=N)")
    tables: Iterable[dict[Pair, str]] = _completions(start, lambda: choices)
    if sample is not None:
        check_whole(f"--sample, on {size} letters,", sample, 1, MOST_SAMPLED_WORK // size**4)
        tables = _sampled(start, choices, sample, Random(seed))
    return (_row(start.template, own, len(choices) ** (size**2 - len(own))) for own in tables)


def _completions(start: Polymer, choices: Callable[[], Iterable[str]]) -> Iterator[dict[Pair, str]]:
    """Each way to choose a letter, or "" for no rule, for just the pairs that then arise."""
    pending = [(dict[Pair, str](), list(start.template_pairs()))]
    while pending:
        chosen, arising = pending.pop()
        if not (arising := [pair for pair in arising if pair not in chosen]):
            yield chosen
            continue
        pair = arising[0]
        pending += [
            ({**chosen, pair: new}, [*arising, pair[0] + new, new + pair[1]] if new else arising)
            for new in reversed(list(choices()))
        ]


def _sampled(
    start: Polymer, choices: list[str], size: int, random: Random
) -> Iterator[dict[Pair, str]]:
    """Different rows, each as likely as the tables that it stands for. Fewer, if few exist."""
    seen = set[frozenset[tuple[Pair, str]]]()
    for _ in range(100 * size):
        (table,) = _completions(start, lambda: [random.choice(choices)])
        if frozenset(table.items()) not in seen:
            seen.add(frozenset(table.items()))
            yield table
        if len(seen) == size:
            return


def _row(template: str, chosen: dict[Pair, str], stands_for: int) -> SurveyRow:
    rules = {pair: new for pair, new in sorted(chosen.items()) if new}
    polymer = Polymer(template, rules, is_partial=len(rules) < len(chosen))
    analysis = Analysis(polymer)
    return SurveyRow(
        rules,
        stands_for,
        analysis.growth,
        analysis.recurrence_order,
        analysis.race.leadership[max],
        analysis.race.leadership[min],
        analysis.letter_limits,
        analysis.second_eigenvalue,
        polymer,
    )


def summarised(size: int, template: str, found: Iterable[SurveyRow], is_a_sample: bool) -> Survey:
    tables, smallest = list[SurveyRow](), dict[Behaviour, SurveyRow]()
    counts, totals = Counter[Behaviour](), Counter[Behaviour]()
    for row in found:
        tables.append(row)
        announce(f"{len(tables):,} tables surveyed")
        behaviour = row.behaviour
        counts[behaviour] += 1
        totals[behaviour] += row.stands_for
        smallest[behaviour] = min(smallest.get(behaviour, row), row, key=lambda r: len(r.rules))
    kinds = tuple(Kind(own, n, totals[own], smallest[own]) for own, n in counts.most_common())

    def holder(name: str) -> Any:
        return max(tables, key=lambda row: (getattr(row, name), -len(row.rules)))

    names = ("settles_at", "recurrence_order", "error_ratio") if tables else ()
    records = {name: holder(name) for name in names}
    return Survey(LETTERS[:size], template.upper(), tuple(tables), kinds, records, is_a_sample)
