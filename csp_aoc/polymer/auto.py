"""From a polymer to counts: choosing a solver, and reading off the spread."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from csp_aoc.base.errors import NotApplicableError
from csp_aoc.base.numerals import Brief, abridged
from csp_aoc.base.progress import announce
from csp_aoc.contract import AUTO, Answers, Solver, solver_named
from csp_aoc.polymer.rules import PART_STEPS, LetterCounts, Polymer, leaders_among, spread
from csp_aoc.polymer.solvers import SOLVERS

_WIDEST_PACKING = 4000


@dataclass(frozen=True, repr=False)
class Counts(Brief):
    """The letters present at one step. With a modulus, every number is a residue."""

    solvers: tuple[str, ...]
    steps: int
    modulus: int | None
    counts: LetterCounts
    polymer: Polymer = field(repr=False)
    day: int = field(default=14, init=False, repr=False)

    @property
    def length(self) -> int:
        total = sum(self.counts.values())
        return total % self.modulus if self.modulus else total

    @property
    def spread(self) -> int | None:
        """Residues have no order, so with a modulus this is None unless the leaders are proved."""
        if self.modulus is None:
            return spread(self.counts)
        most, least = self.leaders
        return (
            (self.counts[most[0]] - self.counts[least[0]]) % self.modulus
            if most and least
            else None
        )

    @cached_property
    def leaders(self) -> tuple[str | None, str | None]:
        """The most and the least common letters, each None if there is no proof."""
        if self.modulus is None:
            return leaders_among(self.counts, max), leaders_among(self.counts, min)
        from csp_aoc.polymer.algebra.pair_matrix import PairMatrix
        from csp_aoc.polymer.dynamics.leaders import proved_leaders

        announce("proving which letters lead")
        proved = proved_leaders(PairMatrix(self.polymer), self.steps)
        return proved[max], proved[min]


def answers(polymer: Polymer, solver: str = AUTO) -> Answers:
    row = _chosen(solver, polymer, PART_STEPS[-1], None)
    part1, part2 = map(spread, counts_by(row, polymer, PART_STEPS, None))
    return Answers(14, (row.name,), part1, part2)


def counts_at(polymer: Polymer, step: int, modulus: int | None, solver: str = AUTO) -> Counts:
    row = _chosen(solver, polymer, step, modulus)
    announce(f"counting with {row.name}")
    (counts,) = counts_by(row, polymer, [step], modulus)
    return Counts((row.name,), step, modulus, counts, polymer)


def counts_by(
    solver: Solver, polymer: Polymer, steps: Sequence[int], modulus: int | None
) -> list[LetterCounts]:
    """A solver's counts in the one form in which they can be compared."""
    results = []
    for step, raw in zip(steps, solver.load().count(polymer, steps, modulus), strict=True):
        counts = {letter: n % modulus if modulus else n for letter, n in raw.items()}
        present = polymer.letters_at(step) if modulus else ()
        letters = sorted({*present, *filter(counts.get, counts)})
        results.append({letter: counts.get(letter, 0) for letter in letters})
    return results


def out_of_reach(solver: Solver, step: int) -> str:
    return f"step {abridged(step)} is out of its reach ({solver.applies_to})"


def _chosen(name: str, polymer: Polymer, step: int, modulus: int | None) -> Solver:
    solver = solver_named(_fastest(polymer, step) if name == AUTO else name, SOLVERS)
    if not solver.load().reaches(polymer, step, modulus):
        raise NotApplicableError(
            f"the solver {name} is not applicable: {out_of_reach(solver, step)}"
        )
    return solver


def _fastest(polymer: Polymer, step: int) -> str:
    """The crossings are those that `bench` finds."""
    if step * (len(set(polymer.rules.values())) or 1) <= _WIDEST_PACKING:
        return "packed"
    return "pair-counts" if step <= len(polymer.rules) else "recurrence"
