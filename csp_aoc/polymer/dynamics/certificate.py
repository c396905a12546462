"""A quick proof, from the rule graph alone, that one letter never loses ground to another.

Let u(p) be the number of A minus the number of B that step m + 1 inserts below one pair p, and let
lo(p) be the least u over p and all its descendants. Step 2m + j + 1 inserts, below a pair p of
step m, the sum of u over p's descendants j steps down. There are at most 2^j of those, and exactly
2^j if no rule is missing below p. So A gains at least 2^j * sum(count_m(p) * lo(p)) on B, where a
positive lo(p) counts as 0 if a rule is missing below p. If that sum is not negative, A never loses
ground to B after step 2m.

With missing rules, some pairs grow slowly and would spoil lo. Any f below u serves in its place, if
each pair's children sum to at least g * f(p) for one g > 0: the gain is then at least
g^j * sum(count_m(p) * f(p)).

This needs no roots, so it serves tables of any size. It fails where two letters' limits tie.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import islice
from math import exp, log
from operator import mul, sub

from csp_aoc.polymer.algebra.pair_matrix import PairMatrix, Vector

_MOST_LOWERINGS, _SCALE = 200, 1024


class Certifier:
    def __init__(self, matrix: PairMatrix) -> None:
        self._matrix, rules = matrix, matrix.polymer.rules
        self._all_ruled = self._least_below([len(children) - 1 for children in matrix.children])
        self._is_complete = matrix.first_steps.keys() <= rules.keys()
        self._inserted_at = lru_cache(1)(self._insertions)

    def never_loses(self, ahead: str, behind: str, m: int, counts: Vector, later: Vector) -> bool:
        """After step 2m, given the pair counts at steps m and 2m."""
        inserted = self._inserted_at(m)
        gains = list(map(sub, inserted(ahead), inserted(behind)))
        if min(gains) >= 0:
            return True
        if sum(map(mul, counts, gains)) < 0:  # no bound below the gains can do better
            return False
        bounds = zip(counts, self._least_below(gains), self._all_ruled)
        if sum([count * lo for count, lo, all_ruled in bounds if lo < 0 or all_ruled]) >= 0:
            return True
        if self._is_complete:
            return False
        # g must lie between the growth of the slow pairs and that of the whole polymer.
        growth = exp((log(sum(later)) - log(sum(counts))) / m)
        trials = (round(_SCALE * growth**share) for share in (0.5, 0.9, 0.99))
        return any(self._holds_up(gains, counts, g) for g in trials)

    def _insertions(self, m: int) -> Callable[[str], Vector]:
        """Of a letter, by step m + 1, below each pair. All descend at once, as bit fields."""
        matrix, rules, field = self._matrix, self._matrix.polymer.rules, (2 << m) - 1
        shift = {letter: at * (m + 1) for at, letter in enumerate(matrix.letters)}
        ones = [1 << shift[rules[pair]] if pair in rules else 0 for pair in matrix.pairs]
        packed = next(islice(matrix.sums_below(ones), m, None))
        return cache(lambda letter: [own >> shift[letter] & field for own in packed])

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

    def _least_below(self, values: Sequence[int]) -> list[int]:
        """For each pair, the least value over itself and its descendants."""
        least: dict[int, int] = {}
        for source in sorted(range(len(values)), key=values.__getitem__):
            ancestors = [] if source in least else [source]
            for pair in ancestors:
                if pair not in least:
                    least[pair] = values[source]
                    ancestors += self._matrix.parents[pair]
        return list(map(least.__getitem__, range(len(values))))
