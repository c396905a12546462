"""The symmetries of a font, and how much of it must be seen to break them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from math import prod
from typing import NamedTuple

from csp_aoc.base.effort import Budget
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.csp.conflicts import minimal_conflict
from csp_aoc.segments.explain.labelling import is_possible, labellings
from csp_aoc.segments.explain.regions import Region, count_wirings, one_region, split
from csp_aoc.segments.font import Font, Mask

MOST_SETS_LISTED = 200
_STEPS_OF_A_SET = 12


class FixingSets(NamedTuple):
    """Sets of glyphs whose patterns leave one wiring, such as "0457"."""

    sets: tuple[str, ...]
    are_smallest: bool
    """Is it proved that no smaller set does?"""
    are_all: bool
    """Is it proved that no other set of their size does?"""


def count_automorphisms(font: Font, budget: Budget) -> int:
    """The permutations of segments that turn every glyph into a glyph.

    By the orbit-stabiliser theorem, that is the number of places that the first segment can go,
    times the number for the second while the first stays put, and so on.
    """
    fixed = [(bit, bit) for bit in font.bits]
    return prod(
        1
        + sum(
            is_possible(font, font.glyphs, budget, [*fixed[:index], (bit, other)])
            for other in font.bits[index + 1 :]
        )
        for index, bit in enumerate(font.bits)
    )


def twin_segments(font: Font) -> list[str]:
    """Groups of segments that are always lit together."""
    groups: dict[tuple[int, ...], str] = defaultdict(str)
    for segment, column in zip(font.segments, zip(*map(font.row, font.glyphs))):
        groups[column] += segment
    return [group for group in groups.values() if len(group) > 1]


def verdict_on_seeing(font: Font, glyphs: Sequence[Mask], budget: Budget) -> str:
    """The verdict on a line that outputs just these glyphs."""
    first, *others = islice(labellings(font, glyphs, budget), 2)
    if others:
        return "ambiguous"
    return "unique" if count_wirings(first.regions) == 1 else "readable"


def census(font: Font, budget: Budget) -> dict[str, int]:
    """How many subsets of the glyphs give each verdict."""
    sizes = range(len(font.glyphs) + 1)
    subsets = (subset for size in sizes for subset in combinations(font.glyphs, size))
    verdicts = Counter(verdict_on_seeing(font, subset, budget) for subset in subsets)
    return {verdict: verdicts[verdict] for verdict in ("unique", "readable", "ambiguous")}


def smallest_fixing_sets(font: Font, budget: Budget) -> FixingSets:
    """For a font whose only automorphism is the identity."""

    def fixes(glyphs: Sequence[Mask]) -> bool:
        return verdict_on_seeing(font, glyphs, budget) == "unique"

    enough = minimal_conflict(font.glyphs, lambda kept: not fixes(kept))
    found: list[str] = []
    size = 0
    with suppress(OutOfBudgetError):
        for size in range(len(enough) + 1):
            candidates = _separating_sets(font.glyphs, one_region(font), size, budget)
            for glyphs in islice(filter(fixes, candidates), MOST_SETS_LISTED + 1):
                found.append(font.read(glyphs))
            if found:
                return FixingSets(
                    tuple(found[:MOST_SETS_LISTED]), True, len(found) <= MOST_SETS_LISTED
                )
    return FixingSets(
        tuple(found or [font.read(enough)]), bool(found) or size == len(enough), False
    )


def _separating_sets(
    glyphs: Sequence[Mask], regions: list[Region], size: int, budget: Budget
) -> Iterator[tuple[Mask, ...]]:
    """The sets of this size that leave each segment in a region of its own."""
    budget.spend(_STEPS_OF_A_SET)
    if max(wires.bit_count() for wires, _ in regions) > 1 << size:  # a glyph at best halves it
        return
    if not size:
        yield ()
        return
    for index, glyph in enumerate(glyphs):
        for rest in _separating_sets(
            glyphs[index + 1 :], split(regions, glyph, glyph), size - 1, budget
        ):
            yield (glyph, *rest)
