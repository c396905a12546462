"""Learning where in its output a program gives each part."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from statistics import median
from typing import NamedTuple

from csp_aoc.judge.outputs import LABELLED, Address, Number, Numbers

Expected = tuple[int, int]

_FEWEST_VALUES_THAT_VARY = 3


class Place(NamedTuple):
    """Addresses that have always held the same number."""

    addresses: tuple[Address, ...]
    is_confirmed: bool
    """Has the right answer stood there? If not, it is only the best of the unexplained numbers."""

    def read(self, numbers: Numbers, expected: int | None) -> Number | None:
        """On an input of another size the addresses may part, and then any one may be meant."""
        values = [numbers[address] for address in self.addresses if address in numbers]
        return expected if expected in values else next(iter(values), None)


class Layout:
    """The numbers of many runs, side by side."""

    def __init__(
        self,
        outputs: Sequence[Numbers],
        expected: Sequence[Expected],
        repeats: Sequence[tuple[Numbers, Numbers]],
    ) -> None:
        """`repeats` are outputs of two runs on one input. What differs in those is noise."""
        self._expected = expected
        noise = {
            address
            for one, other in repeats
            for address in one
            if one[address] != other.get(address)
        }
        present = Counter(address for numbers in outputs for address in numbers)
        self._places: dict[tuple[Number | None, ...], list[Address]] = {}
        for address, times in present.items():
            if 2 * times >= len(outputs):
                self._places.setdefault(
                    tuple(numbers.get(address) for numbers in outputs), []
                ).append(address)
        self._varying = [
            values
            for values, addresses in self._places.items()
            if len(set(values) - {None}) >= min(_FEWEST_VALUES_THAT_VARY, len(outputs))
            and not noise.issuperset(addresses)
        ]

    @property
    def is_constant(self) -> bool:
        """Are there numbers, but none that follows the input?"""
        return bool(self._places) and not self._varying

    def places(self, parts: Sequence[int]) -> Mapping[int, Place]:
        """The place of each part that has one."""
        chosen = {part: values for part in (1, 2) if (values := self._best(part))}
        unexplained = [values for values in self._varying if values not in chosen.values()]
        guesses = [
            (part, values)
            for values in reversed(unexplained)
            for part in parts
            if part not in chosen
        ]
        for part, values in sorted(guesses, key=lambda guess: self._distance(*guess)):
            if part not in chosen and values not in chosen.values():
                chosen[part] = values
        return {
            part: Place(tuple(self._places[values]), self._hits(part, values) > 1)
            for part, values in sorted(chosen.items())
            if part in parts
        }

    def _best(self, part: int) -> tuple[Number | None, ...] | None:
        """What the program itself calls this part comes first, even if a debug number is right."""
        labelled = [
            v for v in self._varying if any(a[:2] == (LABELLED, part) for a in self._places[v])
        ]
        best = max(
            labelled or self._places, key=lambda values: self._hits(part, values), default=None
        )
        distinct = len({expected[part - 1] for expected in self._expected})
        is_no_accident = best is not None and self._hits(part, best) >= max(
            distinct // 4, min(2, distinct)
        )
        return best if labelled or is_no_accident else None

    def _hits(self, part: int, values: Sequence[Number | None]) -> int:
        """How many different right answers have stood at a place."""
        return len(
            {
                value
                for value, expected in zip(values, self._expected)
                if value == expected[part - 1]
            }
        )

    def _distance(self, part: int, values: Sequence[Number | None]) -> float:
        return median(
            abs(log(abs(int(value)) + 1) - log(expected[part - 1] + 1))
            for value, expected in zip(values, self._expected)
            if value is not None
        )
