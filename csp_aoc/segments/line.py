"""A line of evidence, a file of them, and what a line can turn out to be."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.base.stretches import batches
from csp_aoc.contract import Refuted
from csp_aoc.segments.font import Font, Mask

EASY_DIGITS = "1478"
MOST_FAULTS = 2
_READINGS_SUMMED_AT_ONCE = 4096


class Line(NamedTuple):
    """`cf acf | fc` has the patterns 36 and 37, and the output 36.

    Masks come as bytes in a font of up to seven segments, and otherwise as a tuple.
    """

    number: int
    text: str
    patterns: Sequence[Mask]
    outputs: Sequence[Mask]

    @property
    def masks(self) -> list[Mask]:
        """The patterns and then the outputs."""
        return [*self.patterns, *self.outputs]

    @property
    def evidence(self) -> set[Mask]:
        """Every different pattern, on either side of the bar."""
        return {*self.patterns, *self.outputs}

    @property
    def words(self) -> list[str]:
        """The patterns and then the outputs, as they were spelt."""
        return self.text.lower().replace("|", " ").split()

    @property
    def spelling(self) -> dict[Mask, str]:
        """Each different pattern, from left to right, as it was first spelt."""
        spelling: dict[Mask, str] = {}
        for pattern, word in zip(self.masks, self.words):
            spelling.setdefault(pattern, word)
        return spelling

    def tidy(self) -> str:
        words, bar = self.words, len(self.patterns)
        return " ".join([*words[:bar], "|", *words[bar:]])


@dataclass(frozen=True, repr=False)
class Displays(Brief):
    """A day 8 puzzle."""

    font: Font
    lines: tuple[Line, ...]
    day: int = field(default=8, init=False)


class NoReading(Enum):
    """Why a solver gives no reading for a line."""

    IMPOSSIBLE = "impossible"
    AMBIGUOUS = "ambiguous"
    UNKNOWN = "unknown"
    DECLINED = "not applicable"


Outcome = str | NoReading | Refuted
"""A line's only reading, such as "5353", or the reason for none."""


def outcomes(decide: Callable[[Line], Outcome], lines: Iterable[Line]) -> Iterator[Outcome]:
    """Decide each line by a search that has a budget."""
    for line in lines:
        try:
            yield decide(line)
        except OutOfBudgetError:
            yield NoReading.UNKNOWN


def the_only(readings: Iterable[str]) -> Outcome:
    """The verdict on a line, from the readings under all its wirings. Stops once two differ."""
    readings = iter(readings)
    first = next(readings, None)
    if first is None:
        return NoReading.IMPOSSIBLE
    return first if all(reading == first for reading in readings) else NoReading.AMBIGUOUS


def totals(readings: Iterable[str]) -> tuple[int, int]:
    """The puzzle's two parts: how many digits are easy, and the sum."""
    part1 = part2 = 0
    for batch in batches(readings, _READINGS_SUMMED_AT_ONCE):
        part1 += sum(map("".join(batch).count, EASY_DIGITS))
        part2 += sum(map(int, batch))
    return part1, part2


def unlabelled(font: Font, evidence: Collection[Mask]) -> NoReading:
    """What a specialised solver says of a line that it could not label."""
    return NoReading.DECLINED if len(evidence) < len(font.glyphs) else NoReading.IMPOSSIBLE
