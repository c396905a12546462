"""Whether the most and least common letters settle for ever, or change for ever.

If the leaders settle, then the gap from any one of them to each other letter ends up always zero,
or always in its favour. So they are *settled* if some letter has only such gaps, and *changing* if
every letter has a gap that is not. certificate.py is tried first, because it is quick, and
algebra/signs.py decides nearly all the rest. Earlier steps are counted directly.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from csp_aoc.base.brief import Brief
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix, Vector
from csp_aoc.polymer.algebra.signs import Trend, trend
from csp_aoc.polymer.dynamics.certificate import Certifier
from csp_aoc.polymer.rules import Extreme, Polymer

LAST_STEP_COUNTED = 8192
MOST_ADDITIONS = 40_000_000
_FEWEST_PAIRS_CERTIFIED = 10
"""Below this, roots are found as quickly as a certificate, and more surely."""


@dataclass(frozen=True, repr=False)
class Leadership(Brief):
    status: Literal["settled", "changing", "unknown"]
    letters: str | None = None
    from_step: int | None = None
    certified_at: int | None = None
    """The step from which the proof holds. Earlier steps were counted directly."""
    reason: str | None = field(default=None, repr=False)
    """Why it is not settled."""


class Race:
    """Follows the letters' counts, as far as a question needs and the budget allows."""

    def __init__(self, matrix: PairMatrix) -> None:
        self._matrix, self._history = matrix, matrix.history()
        size = len(matrix.pairs) * len(matrix.letters)
        self.last_step = min(LAST_STEP_COUNTED, MOST_ADDITIONS // size)
        self._all_present = max(matrix.first_steps.values(), default=0)
        self._letter_counts: list[Vector] = []
        self._pair_counts: dict[int, Vector] = {}
        self._trends: dict[tuple[int, int], Trend] = {}

    def counts_at(self, step: int) -> Vector:
        """Of the matrix's letters."""
        while (now := len(self._letter_counts)) <= step:
            counts = next(self._history)
            if now.bit_count() == 1:
                self._pair_counts[now] = counts
            self._letter_counts.append(self._matrix.by_letter(counts))
        return self._letter_counts[step]

    def leaders_at(self, step: int, extreme: Extreme) -> str:
        counts = self.counts_at(step)
        best = extreme(filter(None, counts))
        return "".join([letter for letter, n in zip(self._matrix.letters, counts) if n == best])

    @cached_property
    def leadership(self) -> dict[Extreme, Leadership]:
        pairs, found = len(self._matrix.pairs), dict[Extreme, Leadership]()
        certificates = self._certificates(found)
        if pairs > _FEWEST_PAIRS_CERTIFIED:
            next((m for m in certificates if m >= pairs), None)
        by_gaps = {
            extreme: self._by_gaps(extreme) for extreme in (max, min) if extreme not in found
        }
        found |= {extreme: own for extreme, own in by_gaps.items() if own.status != "unknown"}
        for _ in certificates:
            pass
        return {extreme: (by_gaps | found)[extreme] for extreme in (max, min)}

    def _certificates(self, found: dict[Extreme, Leadership]) -> Iterator[int]:
        """Doubles m while an extreme is not `found`, and pauses after each."""
        certifier, m = None, 4
        while len(found) < 2 and 2 * m <= self.last_step:
            certifier = certifier or Certifier(self._matrix)
            for extreme in (max, min):
                if extreme not in found and self._is_certified(certifier, extreme, m):
                    found[extreme] = self._settled(extreme, 2 * m)
            yield m
            m *= 2

    def _is_certified(self, certifier: Certifier, extreme: Extreme, m: int) -> bool:
        if not all(counts := self.counts_at(2 * m)):
            return False
        first, *tied = list(self.leaders_at(2 * m, extreme))
        closest_first = sorted(zip(counts, self._matrix.letters), reverse=extreme is max)
        duels = [(first, other) for _, other in closest_first if other != first]
        duels += [(other, first) for other in tied]
        counts_then = self._pair_counts[m], self._pair_counts[2 * m]
        return all(
            certifier.never_loses(ahead, behind, m, *counts_then)
            for ahead, behind in (duels if extreme is max else [duel[::-1] for duel in duels])
        )

    def _by_gaps(self, extreme: Extreme) -> Leadership:
        counts, behind = self.counts_at(2 * len(self._matrix.pairs)), -1 if extreme is max else 1
        ranking = sorted(range(len(counts)), key=counts.__getitem__, reverse=extreme is max)
        reasons, is_open = [], False
        for letter in ranking:
            starts = []
            for other in (other for other in ranking if other != letter):
                gap = self._trend(letter, other)
                if len(gap.signs) > 1:
                    reasons.append(self._why(letter, other, gap))
                if len(gap.signs) > 1 or behind in gap.signs:
                    break
                starts.append(gap.from_step)
            else:
                if None not in starts:
                    return self._settled(extreme, max([self._all_present, *filter(None, starts)]))
                is_open = True
        if is_open:
            return Leadership("unknown", reason="no proof was found within the budget")
        reason = reasons[0] if reasons else "every letter falls behind another again and again"
        return Leadership("changing", reason=reason)

    def _trend(self, letter: int, other: int) -> Trend:
        """Of the first one's count minus the other's."""
        if letter > other:
            opposite = self._trend(other, letter)
            return opposite._replace(signs=frozenset(-sign for sign in opposite.signs))

        def gap(step: int) -> int:
            counts = self.counts_at(step)
            return int(counts[letter] - counts[other])

        if (letter, other) not in self._trends:
            self._trends[letter, other] = trend(gap, len(self._matrix.pairs), self.last_step)
        return self._trends[letter, other]

    def _why(self, letter: int, other: int, gap: Trend) -> str:
        both = " and ".join(sorted(self._matrix.letters[at] for at in (letter, other)))
        if gap.period is None:
            return (
                f"{both} overtake each other, as no dominant root of their gap is positive and real"
            )
        what = "lead in turn" if gap.signs >= {-1, 1} else "tie and part again"
        return f"{both} {what}, according to the step modulo {gap.period}"

    def _settled(self, extreme: Extreme, step: int) -> Leadership:
        leaders = self.leaders_at(step, extreme)
        changes = (n + 1 for n in reversed(range(step)) if self.leaders_at(n, extreme) != leaders)
        return Leadership("settled", leaders, next(changes, 0), step)


def leaders_at(polymer: Polymer, step: int) -> tuple[str | None, str | None]:
    """The most and the least common letters at a step, each None if there is no proof."""
    race = Race(PairMatrix(polymer))

    def leaders(extreme: Extreme) -> str | None:
        proof = race.leadership[extreme]
        if proof.from_step is not None and proof.from_step <= step:
            return proof.letters
        return race.leaders_at(step, extreme) if step <= race.last_step else None

    return leaders(max), leaders(min)
