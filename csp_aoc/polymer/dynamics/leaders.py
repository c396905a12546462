"""Proofs that the most and least common letters never change again.

Let u(p) be the number of A minus the number of B that step m + 1 inserts below one pair p, and let
lo(p) be the least u over p and all its descendants. Step 2m + j + 1 inserts, below a pair p of
step m, the sum of u over p's descendants j steps down. There are at most 2^j of those, and exactly
2^j if no rule is missing below p. So A gains at least 2^j * sum(count_m(p) * lo(p)) on B, where a
positive lo(p) counts as 0 if a rule is missing below p. If that sum is not negative, A never loses
ground to B after step 2m.

With missing rules, some pairs grow slowly and would spoil lo. Any f below u serves in its place, if
each pair's children sum to at least g * f(p) for one g > 0: the gain is then at least
g^j * sum(count_m(p) * f(p)).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import exp, log
from operator import mul, sub
from typing import Literal

from csp_aoc.base.numerals import Brief
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix, Vector
from csp_aoc.polymer.rules import Extreme, LetterCounts, leaders_among

LARGEST_M = 4096
MOST_ADDITIONS = 20_000_000
_MOST_LOWERINGS, _SCALE = 200, 1024


@dataclass(frozen=True, repr=False)
class Leadership(Brief):
    status: Literal["settled", "changing", "unknown"]
    letters: str | None = None
    from_step: int | None = None
    certified_at: int | None = None
    """The step 2m of the certificate. Earlier steps were counted directly."""


class Race:
    """Follows the letters' counts, as far as a question needs and the budget allows."""

    def __init__(self, matrix: PairMatrix) -> None:
        self._matrix, self._history = matrix, matrix.history()
        self._largest_m = min(
            LARGEST_M, MOST_ADDITIONS // (len(matrix.pairs) * len(matrix.letters))
        )
        self._letter_counts: list[LetterCounts] = []
        self._counts_at: dict[int, Vector] = {}
        self._parents: list[list[int]] = [[] for _ in matrix.pairs]
        for parent, children in enumerate(matrix.children):
            for child in children:
                self._parents[child].append(parent)
        self._all_ruled = self._least_below([len(children) - 1 for children in matrix.children])
        self._is_complete = not matrix.polymer.missing_rules()

    def leaders_at(self, step: int, extreme: Extreme) -> str:
        """By direct count."""
        while (now := len(self._letter_counts)) <= step:
            counts = next(self._history)
            if now.bit_count() == 1:
                self._counts_at[now] = counts
            by_letter = zip(self._matrix.letters, self._matrix.by_letter(counts))
            self._letter_counts.append({letter: n for letter, n in by_letter if n})
        return leaders_among(self._letter_counts[step], extreme)

    def can_count_to(self, step: int) -> bool:
        return step <= 2 * self._largest_m

    def settle(self, extremes: Sequence[Extreme]) -> dict[Extreme, Leadership]:
        """Double m until each of the `extremes` has a certificate, or the budget is spent."""
        matrix, rules = self._matrix, self._matrix.polymer.rules
        proofs = dict.fromkeys(extremes, Leadership("unknown"))
        descents = {
            letter: matrix.sums_below([int(rules.get(pair) == letter) for pair in matrix.pairs])
            for letter in matrix.letters
        }
        depth, m = -1, 4
        while m <= self._largest_m and any(proof.status == "unknown" for proof in proofs.values()):
            inserted = {a: next(islice(sums, m - depth - 1, None)) for a, sums in descents.items()}
            if matrix.polymer.letters_at(2 * m) == matrix.letters:
                for extreme, proof in proofs.items():
                    if proof.status == "unknown":
                        proofs[extreme] = self._certify(extreme, m, inserted)
            depth, m = m, 2 * m
        return proofs

    def _certify(self, extreme: Extreme, m: int, inserted: dict[str, Vector]) -> Leadership:
        leaders = self.leaders_at(2 * m, extreme)
        first = leaders[0]
        duels = [(first, other) for other in inserted if other != first]
        duels += [(tied, first) for tied in leaders[1:]]
        for duel in duels:
            ahead, behind = duel if extreme is max else duel[::-1]
            gains = list(map(sub, inserted[ahead], inserted[behind]))[:-1]
            if not (self._never_loses(gains, m) or self._keeps_pace(ahead, behind, 2 * m)):
                return Leadership("unknown")
        changes = (n + 1 for n in reversed(range(2 * m)) if self.leaders_at(n, extreme) != leaders)
        return Leadership("settled", leaders, next(changes, 0), 2 * m)

    def _never_loses(self, gains: Vector, m: int) -> bool:
        counts = self._counts_at[m]
        bounds = zip(counts, self._least_below(gains), self._all_ruled)
        if sum(count * lo for count, lo, all_ruled in bounds if lo < 0 or all_ruled) >= 0:
            return True
        if self._is_complete:
            return False
        # g must lie between the growth of the slow pairs and that of the whole polymer.
        before, after = (sum(self._letter_counts[step].values()) for step in (m, 2 * m))
        growth = exp((log(after) - log(before)) / m)
        return any(
            self._holds_up(gains, counts, round(_SCALE * growth**share))
            for share in (0.5, 0.9, 0.99)
        )

    def _holds_up(self, bound: Vector, counts: Vector, growth: int) -> bool:
        """Lower f until it is below its children's sum over g, where g is `growth` / _SCALE."""
        bound = [value * _SCALE for value in bound]  # so that rounding down costs little
        for _ in range(_MOST_LOWERINGS):
            if sum(map(mul, counts, bound)) < 0:
                return False
            _, sums = islice(self._matrix.sums_below(bound), 2)
            lowered = [min(own, below * _SCALE // growth) for own, below in zip(bound, sums)]
            if lowered == bound:
                return True
            bound = lowered
        return False

    def _keeps_pace(self, one: str, other: str, step: int) -> bool:
        """A gap that stood still for more steps than the recurrence has terms will never move."""
        recent = self._letter_counts[max(step - len(self._matrix.pairs), 0) : step + 1]
        gaps = {counts.get(one, 0) - counts.get(other, 0) for counts in recent}
        return step >= len(self._matrix.pairs) and len(gaps) == 1

    def _least_below(self, values: Sequence[int]) -> list[int]:
        """For each pair, the least value over itself and its descendants."""
        least: dict[int, int] = {}
        for source in sorted(range(len(values)), key=values.__getitem__):
            ancestors = [source]
            for pair in ancestors:
                if pair not in least:
                    least[pair] = values[source]
                    ancestors += self._parents[pair]
        return [least[pair] for pair in range(len(values))]


def proved_leaders(matrix: PairMatrix, step: int) -> dict[Extreme, str | None]:
    """The most and the least common letters at a step, each None if there is no proof."""
    race = Race(matrix)
    proofs = race.settle([max, min])
    covered = all(p.from_step is not None and p.from_step <= step for p in proofs.values())
    if not covered and race.can_count_to(step):
        return {extreme: race.leaders_at(step, extreme) for extreme in proofs}
    # A step too late to count to is later than any from_step.
    return {extreme: proof.letters for extreme, proof in proofs.items()}
