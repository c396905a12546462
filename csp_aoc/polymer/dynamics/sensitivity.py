"""What each change of one rule does to the spread, without running each changed table.

To change the rule of a pair p is to add, each time p fires, two new children and take away the two
old ones. All four then grow by the old rules, except that they may in turn lead to p. So the counts
x of p follow from x[k] = old[k] + sum(x[j] * returns[k - 1 - j]), and the rest follows from those.
"""

from collections.abc import Iterator
from itertools import islice
from operator import mul
from typing import NamedTuple

from csp_aoc.base.errors import LimitError
from csp_aoc.base.progress import announce
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix, Vector
from csp_aoc.polymer.rules import Pair, Polymer

MOST_WORK = 500_000_000
"""In changes, times steps, times steps and pairs."""


class Change(NamedTuple):
    pair: Pair
    inserts: str
    spread: int


def sensitivity(polymer: Polymer, step: int) -> tuple[Change, ...]:
    """The change that moves the spread most comes first."""
    letters = polymer.named_letters()
    matrix = PairMatrix(polymer, also=[a + b for a in letters for b in letters])
    firing = sorted(matrix.first_steps.keys() & polymer.rules.keys())
    if len(firing) * step * (len(letters) * step + len(matrix.pairs)) > MOST_WORK:
        raise LimitError(f"the sensitivity of this table at step {step:,} is past the limit")

    # One integer holds all the letters' counts, each in a field of bits.
    width = step + len(polymer.template).bit_length()
    ones = [1 << width * letters.index(pair[0]) for pair in matrix.pairs]
    owned = list(zip(*islice(matrix.sums_below(ones), step + 1)))
    unchanged = sum(count * own[step] for count, own in zip(matrix.start, owned))
    history = list(zip(*islice(matrix.history(), step + 1)))

    def spread_of(packed: int) -> int:
        fields = (packed >> width * at & (1 << width) - 1 for at in range(len(letters)))
        counts = list(filter(None, fields))
        return max(counts) - min(counts)

    def changes_of(pair: Pair) -> Iterator[Change]:
        announce(f"changing the rule for {pair}")
        at = matrix.index[pair]
        below = list(zip(*islice(matrix.sums_below([p == pair for p in matrix.pairs]), step + 1)))
        for letter in (letter for letter in letters if letter != polymer.rules[pair]):
            children = [matrix.index[pair[0] + letter], matrix.index[letter + pair[1]]]
            children += matrix.children[at]
            returns, gains = (_new_less_old(*map(t.__getitem__, children)) for t in (below, owned))
            latest_first: Vector = []
            for old in history[at][:step]:
                latest_first.insert(0, old + sum(map(mul, latest_first, returns)))
            yield Change(pair, letter, spread_of(unchanged + sum(map(mul, latest_first, gains))))

    before = spread_of(unchanged)
    changes = (change for pair in firing for change in changes_of(pair))
    return tuple(sorted(changes, key=lambda change: -abs(change.spread - before)))


def _new_less_old(*children: tuple[int, ...]) -> Vector:
    return [a + b - c - d for a, b, c, d in zip(*children)]
