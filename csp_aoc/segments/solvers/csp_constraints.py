"""The constraints and domain cuts of the model in solvers/csp.py.

A wire's variable is its letter, and its value a segment. A pattern's variable is its mask, and its
value a glyph. Nothing here knows any one font.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat

from csp_aoc.csp.search import Assignment, Constraint, Domains, Scope, hide, newest
from csp_aoc.segments.explain.regions import can_show, one_region, split
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.witness import fits


class DomainCuts:
    """The segments that a wire may light, judging only by the lengths of patterns.

    A wire that is lit in two patterns of length 5 needs a segment that is lit in at least two
    glyphs of length 5. The same goes for being dark, and for every length.
    """

    def __init__(self, font: Font) -> None:
        self._row = font.row
        lengths = tuple(map(int.bit_count, font.glyphs))
        columns = zip(*map(font.row, font.glyphs))
        self._profiles = {bit: _profile(lengths, column) for bit, column in zip(font.bits, columns)}
        self._allowing = lru_cache(maxsize=1 << 12)(self._segments_allowing)

    def domains(self, patterns: Sequence[Mask]) -> list[list[Mask]]:
        """A domain for each wire."""
        lengths = tuple(map(int.bit_count, patterns))
        return list(map(self._allowing, repeat(lengths), zip(*map(self._row, patterns))))

    def _segments_allowing(self, lengths: tuple[int, ...], column: tuple[int, ...]) -> list[Mask]:
        needed = _profile(lengths, column)
        return [segment for segment, profile in self._profiles.items() if needed <= profile]


def _profile(lengths: Sequence[int], column: Sequence[int]) -> set[tuple[int, int, int]]:
    """It holds (5, 1, 2) if the column is lit (1) in at least 2 masks of length 5."""
    counts = Counter(zip(lengths, column))
    return {(*kind, n) for kind, count in counts.items() for n in range(1, count + 1)}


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
        self._wires: dict[object, Mask] = dict(zip(font.segments, font.bits))
        self._patterns: dict[object, Mask] = dict(zip(patterns, patterns))

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: object
    ) -> bool:
        variable = newest(assigned)
        value = assigned[variable]
        # Wires meet patterns as segments meet glyphs, so one loop serves either side.
        own, others = self._wires, self._patterns
        own, others = (own, others) if variable in own else (others, own)
        for other, mask in others.items():
            is_dark = not own[variable] & mask
            if other in assigned:
                if (not value & assigned[other]) != is_dark:
                    return False
            elif forward:
                domain = domains[other]
                if not hide(domain, [v for v in domain if (not value & v) != is_dark]):
                    return False
        return True


class AnotherReading(Constraint):
    """The outputs do not all show their `known` glyphs, once the search has found some."""

    def __init__(self, known: Mapping[Mask, Mask]) -> None:
        self._known = known

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: object
    ) -> bool:
        return not (self._known and self._known.items() <= assigned.items())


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
        regions = one_region(self._font)
        for pattern in filter(assigned.__contains__, scope):
            if not can_show(regions, pattern, assigned[pattern]):
                return False
            regions = split(regions, pattern, assigned[pattern])
        return not forward or all(
            hide(domains[p], [glyph for glyph in domains[p] if not can_show(regions, p, glyph)])
            for p in scope
            if p not in assigned
        )
