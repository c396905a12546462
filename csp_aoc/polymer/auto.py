"""From a polymer to counts: choosing a solver, and reading off the spread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import NotApplicableError, SolverError
from csp_aoc.base.numerals import abridged
from csp_aoc.base.progress import announce
from csp_aoc.contract import Answers, Gap, Solver, solver_named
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
    leaders: tuple[str | None, str | None] = field(repr=False)
    """The most and the least common letters. Residues have no order, so each may lack a proof."""
    day: int = field(default=14, init=False, repr=False)

    @property
    def length(self) -> int:
        return self._reduced(sum(self.counts.values()))

    @property
    def spread(self) -> int | None:
        most, least = self.leaders
        if not (most and least):
            return None
        return self._reduced(self.counts[most[0]] - self.counts[least[0]])

    def _reduced(self, number: int) -> int:
        return number % self.modulus if self.modulus else number


def answers(polymer: Polymer, solver: Solver | None = None) -> Answers:
    solver = solver or _fastest(polymer, PART_STEPS[-1])
    part1, part2 = map(spread, _every_count(solver, polymer, PART_STEPS, None))
    return Answers(14, (solver.name,), part1, part2)


def counts_at(
    polymer: Polymer, step: int, modulus: int | None = None, solver: Solver | None = None
) -> Counts:
    solver = solver or _fastest(polymer, step)
    announce(f"counting with {solver.name}")
    (counts,) = _every_count(solver, polymer, [step], modulus)
    if not modulus:
        leaders = leaders_among(counts, max), leaders_among(counts, min)
        return Counts((solver.name,), step, None, counts, leaders)
    from csp_aoc.polymer.dynamics.leaders import leaders_at

    announce("proving which letters lead")
    return Counts((solver.name,), step, modulus, counts, leaders_at(polymer, step))


def counts_by(
    solver: Solver, polymer: Polymer, steps: Sequence[int], modulus: int | None
) -> Iterator[LetterCounts | Gap]:
    """A solver's counts at steps within its reach, in the one form in which they compare."""
    results = solver.load().count(polymer, steps, modulus, **solver.options)
    for step, raw in zip(steps, chain(results, repeat(LetterCounts()))):
        if raw is None:
            yield Gap.DECLINED
            continue
        counts = {letter: n % modulus if modulus else n for letter, n in raw.items()}
        present = polymer.letters_at(step) if modulus else ()
        letters = sorted({*present, *filter(counts.get, counts)})
        yield (
            {letter: counts.get(letter, 0) for letter in letters}
            if raw and letters
            else Gap.MISSING
        )


def _every_count(
    solver: Solver, polymer: Polymer, steps: Sequence[int], modulus: int | None
) -> Iterator[LetterCounts]:
    refusal = f"the solver {solver.name} is not applicable"
    if not solver.load().reaches(polymer, steps[-1], modulus):
        step = abridged(steps[-1])
        raise NotApplicableError(
            f"{refusal}: step {step} is out of its reach ({solver.applies_to})"
        )
    for step_number, counts in zip(steps, counts_by(solver, polymer, steps, modulus)):
        if counts is Gap.DECLINED:
            raise NotApplicableError(f"{refusal}: it declines step {step_number}")
        if isinstance(counts, Gap):
            raise SolverError(f"the solver {solver.name} gave no counts for step {step_number}")
        yield counts


def _fastest(polymer: Polymer, step: int) -> Solver:
    """The crossings are those that `bench` finds."""
    letters = len(set(polymer.rules.values())) or 1
    is_early = step * letters <= _WIDEST_PACKING or 2 * step <= len(polymer.rules)
    return solver_named("packed" if is_early else "recurrence", SOLVERS)
