"""Learning where in its output a program gives each part."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log
from statistics import median

from csp_aoc.judge.reading.numbers import SOME_PART, Address, Number, Numbers, Printed

Expected = tuple[int, int]

_FEWEST_VALUES_THAT_VARY = 3
_NEAR_FACTOR = 2.5


@dataclass(frozen=True, eq=False)
class Place:
    """Addresses that have held the same number in every run."""

    addresses: tuple[Address, ...]
    values: tuple[Number | None, ...]
    sightings: tuple[Printed, ...]
    """What stood there in one run. A program may print the same number more than once."""

    def read(self, numbers: Numbers, expected: int | None) -> Printed | None:
        """On an input of another size the addresses may part, and then any one may be meant."""
        votes = Counter(numbers[address] for address in self.addresses if address in numbers)
        return max(
            votes, key=lambda printed: (printed.value == expected, votes[printed]), default=None
        )

    def has_label(self, label: int) -> bool:
        return any(printed.label == label for printed in self.sightings)

    @property
    def order(self) -> int:
        return max(printed.order for printed in self.sightings)

    @property
    def is_in_a_list(self) -> bool:
        return all(printed.is_in_a_list for printed in self.sightings)


class NumberTable:
    """The numbers of many runs, side by side."""

    def __init__(
        self,
        outputs: Sequence[Numbers],
        expected: Sequence[Expected],
        repeats: Sequence[tuple[Numbers, Numbers]],
    ) -> None:
        """`repeats` are outputs of two runs on one input. What differs in those is noise."""
        self._expected = expected
        noise = {at for one, other in repeats for at in one if _at(at, one) != _at(at, other)}
        columns: dict[tuple[Number | None, ...], list[Address]] = defaultdict(list)
        for address, times in Counter(at for numbers in outputs for at in numbers).items():
            if 2 * times >= len(outputs):
                columns[tuple(_at(address, numbers) for numbers in outputs)].append(address)
        self._places = []
        for values, addresses in columns.items():
            numbers = next(numbers for numbers in outputs if addresses[0] in numbers)
            self._places.append(
                Place(tuple(addresses), values, tuple({numbers[at] for at in addresses}))
            )
        self._varying = [
            place
            for place in self._places
            if len(set(place.values) - {None}) >= min(_FEWEST_VALUES_THAT_VARY, len(outputs))
            and not noise.issuperset(place.addresses)
        ]

    @property
    def is_constant(self) -> bool:
        """Are there numbers, but none that follows the input?"""
        return bool(self._places) and not self._varying

    def places(self, parts: Sequence[int]) -> Mapping[int, Place]:
        """The place of each part that has one. An unexplained number may be a wrong answer."""
        found = {part: place for part in (1, 2) if (place := self._best(part))}
        unexplained = [p for p in self._varying if not any(_echoes(p, f) for f in found.values())]
        chosen = {part: place for part, place in found.items() if part in parts}
        claims = [
            (self._distance(part, place), -place.order, part, place)
            for place in unexplained
            for part in (1, 2)
            if part not in found or self._outranks(part, place, found[part])
        ]
        settled: dict[int, Place] = {}
        for *_, part, place in sorted(claims, key=lambda claim: claim[:3]):
            if part not in settled and not any(_echoes(place, taken) for taken in settled.values()):
                settled[part] = place
        return {part: place for part, place in sorted((chosen | settled).items()) if part in parts}

    def is_confirmed(self, part: int, place: Place) -> bool:
        """Has the right answer stood there too often for an accident?"""
        distinct = len({expected[part - 1] for expected in self._expected})
        return len(set(self._hits(part, place))) >= max(distinct // 4, min(2, distinct))

    def _best(self, part: int) -> Place | None:
        """What the program itself calls this part comes first, even if a debug number is right."""
        labelled = [place for place in self._varying if place.has_label(part)]
        candidates = labelled or [place for place in self._places if self.is_confirmed(part, place)]
        return max(candidates, key=lambda p: (len(self._hits(part, p)), p.order), default=None)

    def _outranks(self, part: int, rival: Place, place: Place) -> bool:
        """Is the number at `place` only a step on the way to the program's answer?"""
        if place.has_label(part) or place.has_label(SOME_PART) or rival.is_in_a_list:
            return False
        if rival.has_label(SOME_PART):
            return True
        is_near = self._distance(part, rival) < log(_NEAR_FACTOR)
        is_an_attempt = (place.is_in_a_list and is_near) or self.is_confirmed(part, rival)
        return rival.order > place.order and is_an_attempt

    def _hits(self, part: int, place: Place) -> list[int]:
        rights = (expected[part - 1] for expected in self._expected)
        return [right for value, right in zip(place.values, rights) if value == right]

    def _distance(self, part: int, place: Place) -> float:
        return median(
            abs(log(abs(int(value)) + 1) - log(expected[part - 1] + 1))
            for value, expected in zip(place.values, self._expected)
            if value is not None
        )


def _at(address: Address, numbers: Numbers) -> Number | None:
    return numbers[address].value if address in numbers else None


def _echoes(place: Place, other: Place) -> bool:
    """Is this the same printed number, under an address that does not always reach it?"""
    return not set(place.sightings).isdisjoint(other.sightings) or all(
        value in (None, own) for value, own in zip(place.values, other.values)
    )
