"""Count pairs instead of keeping them in order.

What a pair turns into does not depend on where it stands, so n copies of AB, under AB -> C, become
n of AC and n of CB, and add n to the letter C. A step costs a few additions for each kind of pair,
however long the polymer is.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    letters, pairs = Counter(polymer.template), polymer.template_pairs()
    for step in range(steps[-1] + 1):
        if step in steps:
            yield dict(letters)
        parents, pairs = pairs, Counter()
        for pair, n in parents.items():
            if middle := polymer.rules.get(pair):  # a pair with no rule never adds a letter
                n = n % modulus if modulus else n
                letters[middle] += n
                pairs[pair[0] + middle] += n
                pairs[middle + pair[1]] += n
