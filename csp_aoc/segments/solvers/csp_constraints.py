"""The two constraints of the model in csp.py that the library lacks.

Both say one thing. Each variable stands for a set of wires, and each value for a set of segments:
a wire or a segment is a set of one. A wiring only renames, so any two variables must overlap just
as much as their values do.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from csp_aoc.csp.constraints import Assignment, Constraint, Domains, Scope, hide
from csp_aoc.csp.propagation import ArcConsistency
from csp_aoc.csp.propagators import Bits, WipeoutError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.witness import lit_by

Sets = Mapping[str, Mask]
"""What each name stands for: {"[ab]": 0b11}."""


def named(font: Font, patterns: Iterable[Mask]) -> dict[str, Mask]:
    """The brackets tell a pattern of one wire from that wire."""
    return {f"[{font.spell(pattern)}]": pattern for pattern in patterns}


class _Side(NamedTuple):
    """The wires with their segments, or the patterns with their glyphs."""

    are_wires: bool
    variables: Sets
    values: Sets


class _EqualOverlaps(Constraint):
    """Holds between each variable and each of its `partners`."""

    def __init__(self, font: Font, patterns: Sets) -> None:
        self.font, self.patterns = font, patterns

    def side(self, of_wires: bool) -> _Side:
        font = self.font
        if of_wires:
            return _Side(True, font.bit_of, font.bit_of)
        return _Side(False, self.patterns, font.glyph_of)

    def side_of(self, variable: str) -> _Side:
        return self.side(variable in self.font.bit_of)

    def partners(self, variable: str) -> _Side:
        raise NotImplementedError

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any = False
    ) -> bool:
        # Every search adds and removes assignments like a stack, and has checked the older ones.
        is_complete = len(assigned) == len(domains)
        *_, newest = assigned
        return all(
            self._fits(variable, domains, assigned, forward)
            for variable in (scope if is_complete else [newest])
        )

    def _fits(self, variable: str, domains: Domains, assigned: Assignment, forward: Any) -> bool:
        _, variables, values = self.side_of(variable)
        wires, segments = variables[variable], values[assigned[variable]]
        _, others, values = self.partners(variable)
        for other, their_wires in others.items():
            size = (wires & their_wires).bit_count()
            if other in assigned:
                if (segments & values[assigned[other]]).bit_count() != size:
                    return False
            elif forward:
                wrong = [v for v in domains[other] if (segments & values[v]).bit_count() != size]
                if not hide(domains[other], wrong):
                    return False
        return True

    @property
    def values(self) -> str:
        return _values_of(self.font)

    def propagator(self, state: ArcConsistency, scope: Mapping[str, int]) -> "_Arcs":
        return _Arcs(self, scope)


class LitTogether(_EqualOverlaps):
    """Between each wire and each pattern."""

    def partners(self, variable: str) -> _Side:
        return self.side(variable not in self.font.bit_of)

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any = False
    ) -> bool:
        if len(assigned) < len(domains):
            return super().__call__(scope, domains, assigned, forward)
        font, shown = self.font, map(assigned.__getitem__, self.patterns)
        wiring = tuple(map(font.bit_of.__getitem__, map(assigned.__getitem__, font.segments)))
        return lit_by(font, wiring, self.patterns.values()) == [*map(font.glyph_of.get, shown)]


class SameOverlaps(_EqualOverlaps):
    """Between any two patterns, and a pattern and itself.

    Without it, a search learns that five wires cannot light four segments only from the wires.
    """

    is_redundant = True
    partners = _EqualOverlaps.side_of


class _Arcs:
    """Arc consistency on all the pairs of variables in one such constraint."""

    def __init__(self, constraint: _EqualOverlaps, scope: Mapping[str, int]) -> None:
        self.scope = list(scope.values())
        self._arcs: dict[Bits, tuple[int, _Overlaps, dict[int, list[int]]]] = {}
        for own in map(constraint.side, (True, False)):
            if not (names := [name for name in own.variables if name in scope]):
                continue
            other = constraint.partners(names[0])
            table = _overlaps(constraint.font, own.are_wires, other.are_wires)
            partners = [(scope[name], wires) for name, wires in other.variables.items()]
            for name in names:
                wires, partners_by_size = own.variables[name], defaultdict(list)
                for y, theirs in partners:
                    partners_by_size[(wires & theirs).bit_count()].append(y)
                self._arcs[1 << scope[name]] = scope[name], table, partners_by_size

    def cost(self, domains: list[Bits]) -> int:
        return len(self.scope)

    def revise(self, domains: list[Bits], changed: Bits) -> Bits:
        narrowed = 0
        while changed:
            x, table, partners_by_size = self._arcs[changed & -changed]
            changed ^= 1 << x
            supported = table.supported_by(domains[x])
            for size, partners in partners_by_size.items():
                lost = table.every_value & ~(supported >> size * table.width)
                for y in partners if lost else ():
                    if domains[y] & lost:
                        domains[y] &= ~lost
                        if not domains[y]:
                            raise WipeoutError(x, y)
                        changed |= 1 << y
            narrowed |= changed
        return narrowed


class _Overlaps:
    """For a value, those that overlap it in 0 segments, in 1, ...: a field of bits for each."""

    def __init__(self, font: Font, of_segments: bool, with_segments: bool) -> None:
        bit = {value: 1 << at for at, value in enumerate(dict.fromkeys(_values_of(font)))}
        own = font.bit_of if of_segments else font.glyph_of
        theirs = font.bit_of if with_segments else font.glyph_of
        self.width, self.every_value = len(bit), sum(map(bit.__getitem__, theirs))
        self._fields = {
            bit[value]: sum(bit[v] << self.width * (lit & m).bit_count() for v, m in theirs.items())
            for value, lit in own.items()
        }

    def supported_by(self, domain: Bits) -> Bits:
        supported = 0
        while domain:
            supported |= self._fields[domain & -domain]
            domain &= domain - 1
        return supported


_overlaps = lru_cache(24)(_Overlaps)


def _values_of(font: Font) -> str:
    return font.segments + font.names
