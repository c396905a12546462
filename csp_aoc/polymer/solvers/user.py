"""A user's own function as a solver."""

from collections.abc import Iterator, Mapping, Sequence

from csp_aoc.base.errors import SolverError
from csp_aoc.base.user_code import UserCode, guarded
from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS_WITH_A_MODULUS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    """The function knows of no modulus, so its counts must fit in memory."""
    return not modulus or step <= MOST_STEPS_WITH_A_MODULUS


def count(
    polymer: Polymer, steps: Sequence[int], modulus: int | None, code: UserCode
) -> Iterator[LetterCounts | None]:
    function = code.load()
    for step in steps:
        with guarded():
            counts = function(polymer.template, dict(polymer.rules), step)
        if counts is not None and not (
            isinstance(counts, Mapping)
            and all(isinstance(a, str) and hasattr(n, "__index__") for a, n in counts.items())
        ):
            raise SolverError("it returned no mapping from letters to integers, such as {'A': 2}")
        yield None if counts is None else {str(letter): int(n) for letter, n in counts.items()}
