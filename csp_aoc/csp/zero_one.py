"""A model of 0-1 variables, in the two forms that engines take."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

Literals = Sequence[int]
"""Variables count from 1, and -v is the negation of v."""


SameChoice = tuple[tuple[Literals, Literals], tuple[Literals, Literals]]
"""Two exactly-one groups are each cut in two, and their true variables lie on the same side.

It holds both groups' variables inside the cut, and then both groups' outside.
"""


class ZeroOneModel(NamedTuple):
    variables: int
    exactly_one: Sequence[Literals]
    same_choices: Sequence[SameChoice]
    clauses: Sequence[Literals]

    def as_exactly_ones(self) -> Iterator[Literals]:
        """All but the `clauses`: the first group's choice is inside, or the second's is outside."""
        yield from self.exactly_one
        for (first_inside, _), (_, second_outside) in self.same_choices:
            yield [*first_inside, *second_outside]

    def as_clauses(self) -> list[Literals]:
        """The whole model."""
        clauses: list[Literals] = []
        for group in self.exactly_one:
            clauses += [group, *combinations([-v for v in group], 2)]
        for sides in self.same_choices:
            for first, second in sides:
                clauses += [(-v, *first) for v in second]
        return [*clauses, *self.clauses]
