"""Count pairs instead of keeping them in order.

What a pair turns into does not depend on where it stands, so n copies of AB, under AB -> C, become
n of AC and n of CB, and add n to the letter C. A step costs a few additions for each kind of pair,
however long the polymer is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from csp_aoc.polymer.rules import LetterCounts, Pair, Polymer

MOST_STEPS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    outcome = {pair: (new, pair[0] + new, new + pair[1]) for pair, new in polymer.rules.items()}
    pairs: dict[Pair, int] = polymer.template_pairs()
    letters = defaultdict(int, Counter(polymer.template))
    done = 0
    for step in steps:
        for _ in range(step - done):
            parents, pairs = pairs, defaultdict(int)
            for pair, n in parents.items():
                if pair in outcome:  # a pair with no rule will never add a letter
                    new, left, right = outcome[pair]
                    n = n % modulus if modulus else n
                    pairs[left] += n
                    pairs[right] += n
                    letters[new] += n
        done = step
        yield dict(letters)
