"""Learning where in its output a program gives each part."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from math import log
from statistics import StatisticsError, correlation, median

from csp_aoc.judge.reading.numbers import SOME_PART, Address, Number, Numbers, Printed

Expected = tuple[int, int]
PARTS = (1, 2)

_FEWEST_VALUES_THAT_VARY = 3
_VERY_NEAR, _NEAR, _WITHIN_SIGHT = log(1.25), log(2.5), log(12)
_MOST_NUMBERS_SUBTRACTED = 30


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
        return all(printed.left_in_its_list is not None for printed in self.sightings)

    @property
    def ends_a_list(self) -> bool:
        """Might it be one of two answers that only look like the loop's lines before them?"""
        return any(printed.left_in_its_list in (0, 1) for printed in self.sightings)

    def echoes(self, other: "Place") -> bool:
        """Is this the same printed number, under an address that does not always reach it?"""
        return not set(self.sightings).isdisjoint(other.sightings) or all(
            value in (None, own) for value, own in zip(self.values, other.values)
        )


Places = Mapping[int, Place]


class NumberTable:
    """The numbers of many runs, side by side."""

    def __init__(
        self,
        outputs: Sequence[Numbers],
        expected: Sequence[Expected],
        repeats: Sequence[tuple[Numbers, Numbers]] = (),
    ) -> None:
        """`repeats` are outputs of two runs on one input. What differs in those is noise."""
        self._rights = {part: [own[part - 1] for own in expected] for part in PARTS}
        noise = {at for one, other in repeats for at in one if _at(at, one) != _at(at, other)}
        self._places = [own for own in _columns(outputs) if not noise.issuperset(own.addresses)]
        fewest = min(_FEWEST_VALUES_THAT_VARY, len(outputs))
        self._varying = [own for own in self._places if len({*own.values} - {None}) >= fewest]

    @property
    def is_constant(self) -> bool:
        """Are there numbers, but none that follows the input?"""
        return bool(self._places) and not any(
            len({*own.values} - {None}) > 1 for own in self._places
        )

    def places(self) -> Places:
        """The place of each part that has one, be the number there right or wrong."""
        if self.is_constant:
            return {}
        known = {part: place for part in PARTS if (place := self._named_or_right(part))}
        found = known | self._attempts(known)
        for part in set(PARTS) - found.keys():
            stubs = [own for own in self._places if own.has_label(part) and not own.is_in_a_list]
            found |= {part: stubs[0]} if stubs else {}
        return dict(sorted(found.items()))

    def is_confirmed(self, part: int, place: Place) -> bool:
        """Has the right answer stood there too often for an accident?"""
        distinct = len(set(self._rights[part]))
        return len(set(self._hits(part, place))) >= max(distinct // 4, min(2, distinct))

    def _named_or_right(self, part: int) -> Place | None:
        """What the program itself calls this part comes first, even if a debug number is right."""
        labelled = [place for place in self._varying if place.has_label(part)]
        candidates = labelled or [place for place in self._places if self.is_confirmed(part, place)]
        return max(candidates, key=lambda p: (len(self._hits(part, p)), p.order), default=None)

    def _attempts(self, known: Places) -> dict[int, Place]:
        """Unexplained numbers that must be taken for wrong answers: for each part, the nearest."""
        claims = [
            (self._distance(part, place), -place.order, part, place)
            for place in self._unexplained(known)
            for part in PARTS
            if self._may_answer(part, place, known)
        ]
        attempts: dict[int, Place] = {}
        for *_, part, place in sorted(claims, key=lambda claim: claim[:3]):
            if part not in attempts and not any(map(place.echoes, attempts.values())):
                attempts[part] = place
        return attempts

    def _unexplained(self, known: Places) -> list[Place]:
        """Neither an answer again, nor one of two numbers whose difference is an answer."""
        rest = [own for own in self._varying if not any(map(own.echoes, known.values()))]
        lone = [own for own in rest if not own.is_in_a_list][:_MOST_NUMBERS_SUBTRACTED]
        answers = {place.values for place in known.values()}
        operands = {
            own
            for pair in permutations(lone, 2)
            if _difference(*pair) in answers
            for own in pair
            if not own.has_label(SOME_PART)
        }
        return [own for own in rest if own not in operands]

    def _may_answer(self, part: int, place: Place, known: Places) -> bool:
        if part in known:
            return self._outranks(part, place, known[part])
        if not place.is_in_a_list:
            return True
        distance = self._distance(part, place)
        is_like_it = distance < _VERY_NEAR or (
            distance < _WITHIN_SIGHT and self._follows(part, place)
        )
        return place.ends_a_list and is_like_it

    def _outranks(self, part: int, rival: Place, place: Place) -> bool:
        """Is the number at `place` only a step on the way to the program's answer?"""
        if place.has_label(part) or place.has_label(SOME_PART) or rival.is_in_a_list:
            return False
        if rival.has_label(SOME_PART):
            return self._distance(part, rival) <= self._distance(3 - part, rival)
        is_near = self._distance(part, rival) < _NEAR
        is_an_attempt = (place.is_in_a_list and is_near) or self.is_confirmed(part, rival)
        return rival.order > place.order and is_an_attempt

    def _beside_the_truth(self, part: int, place: Place) -> list[tuple[Number, int]]:
        return [
            (own, right) for own, right in zip(place.values, self._rights[part]) if own is not None
        ]

    def _hits(self, part: int, place: Place) -> list[int]:
        return [right for own, right in self._beside_the_truth(part, place) if own == right]

    def _distance(self, part: int, place: Place) -> float:
        """The usual logarithm of its ratio to the right answer."""
        pairs = self._beside_the_truth(part, place)
        return median(abs(_magnitude(own) - _magnitude(right)) for own, right in pairs)

    def _follows(self, part: int, place: Place) -> bool:
        """Does it rise and fall with the right answer?"""
        pairs = self._beside_the_truth(part, place)
        with suppress(StatisticsError):
            return correlation(*([_magnitude(n) for n in side] for side in zip(*pairs))) > 0.7
        return False


def _columns(outputs: Sequence[Numbers]) -> list[Place]:
    """Of the addresses that at least half the runs have."""
    addresses_of: dict[tuple[Number | None, ...], list[Address]] = defaultdict(list)
    for address, times in Counter(at for numbers in outputs for at in numbers).items():
        if 2 * times >= len(outputs):
            addresses_of[tuple(_at(address, numbers) for numbers in outputs)].append(address)
    places = []
    for values, addresses in addresses_of.items():
        first = next(numbers for numbers in outputs if addresses[0] in numbers)
        places.append(Place(tuple(addresses), values, tuple({first[at] for at in addresses})))
    return places


def _at(address: Address, numbers: Numbers) -> Number | None:
    return numbers[address].value if address in numbers else None


def _magnitude(number: Number) -> float:
    return log(abs(int(number)) + 1)


def _difference(one: Place, other: Place) -> tuple[Number | None, ...]:
    return tuple(
        None if a is None or b is None else a - b for a, b in zip(one.values, other.values)
    )
