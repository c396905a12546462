"""The constraints and domain cuts of the model in solvers/csp.py.

A wire's variable is its letter, and its value a segment. A pattern's variable is its mask, and its
value a glyph. Nothing here knows any one font.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import compress

from csp_aoc.csp.search import Assignment, Constraint, Domains, Scope, keep_only, newest
from csp_aoc.segments.cells import can_show, one_cell, split
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.witness import fits

Lengths = tuple[int, ...]


class DomainCuts:
    """The segments that a wire may light, judging only by the lengths of patterns.

    A wire that is lit in two patterns of length 5 needs a segment that is lit in at least two
    glyphs of length 5. The same goes for being dark, and for every length.
    """

    def __init__(self, font: Font) -> None:
        self._row = font.row
        lengths = [glyph.bit_count() for glyph in font.glyphs]
        self._profiles = {
            segment: Counter(zip(lengths, column))
            for segment, column in zip(font.bits, zip(*map(font.row, font.glyphs)))
        }
        self._allowing = lru_cache(maxsize=1 << 12)(self._segments_allowing)

    def domains(self, patterns: Sequence[Mask]) -> list[list[Mask]]:
        """A domain for each wire. The patterns come sorted by length."""
        lengths = tuple(map(int.bit_count, patterns))
        columns = zip(*map(self._row, patterns))
        return [self._allowing(lengths, tuple(compress(lengths, lit))) for lit in columns]

    def _segments_allowing(self, seen: Lengths, lit_in: Lengths) -> list[Mask]:
        needed = Counter((length, 0) for length in seen)
        needed.subtract((length, 0) for length in lit_in)
        needed.update((length, 1) for length in lit_in)
        return [
            segment
            for segment, profile in self._profiles.items()
            if all(profile.get(key, 0) >= count for key, count in needed.items())
        ]


class EachPatternIsAGlyph(Constraint):
    """The definition, checked once every wire has its segment."""

    def __init__(self, font: Font, patterns: Sequence[Mask]) -> None:
        self._font, self._patterns = font, patterns

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: object
    ) -> bool:
        if len(assigned) < len(scope):
            return True
        return fits(self._font, tuple(map(assigned.__getitem__, scope)), self._patterns)


class LitTogether(Constraint):
    """A wire is in a pattern exactly if its segment is in that pattern's glyph."""

    def __init__(self, font: Font, patterns: Sequence[Mask]) -> None:
        self._wires, self._patterns = dict(zip(font.segments, font.bits)), patterns

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: object
    ) -> bool:
        variable = newest(assigned)
        value = assigned[variable]
        # Wires meet patterns as segments meet glyphs, so one loop serves either side.
        if variable in self._wires:
            own = self._wires[variable]
            others = zip(self._patterns, self._patterns)
        else:
            own = variable
            others = zip(self._wires, self._wires.values())  # type: ignore[arg-type]
        for other, mask in others:
            agrees = partial(_meets, value, bool(own & mask))
            if other in assigned:
                if not agrees(assigned[other]):
                    return False
            elif forward and not keep_only(domains[other], agrees):
                return False
        return True


def _meets(value: Mask, expected: bool, other_value: Mask) -> bool:
    return bool(value & other_value) == expected


class SameOverlaps(Constraint):
    """Patterns overlap each other just as their glyphs do.

    The other constraints imply this one. But they would find out that five wires cannot light
    four segments only by trying every order of them.
    """

    def __init__(self, font: Font) -> None:
        self._font = font

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: object
    ) -> bool:
        cells = one_cell(self._font)
        for pattern in filter(assigned.__contains__, scope):
            if not can_show(cells, pattern, assigned[pattern]):
                return False
            cells = split(cells, pattern, assigned[pattern])
        return not forward or all(
            keep_only(domains[pattern], partial(can_show, cells, pattern))
            for pattern in scope
            if pattern not in assigned
        )
