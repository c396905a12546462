"""Count pairs instead of keeping them in order.

What a pair turns into does not depend on where it stands, so n copies of AB, under AB -> C, become
n of AC and n of CB, and add n to the letter C. A step costs a few additions for each kind of pair,
however long the polymer is.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import add

from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS = 100_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    # Lists are quicker than dicts. All pairs with no rule share the last slot: they add no letters.
    rules, first = polymer.rules, polymer.template_pairs()
    slot, idle = {pair: at for at, pair in enumerate(rules)}, len(rules)
    children = [[slot.get(child, idle) for child in polymer.children(pair)] for pair in rules]
    pairs, fired = [first[pair] for pair in rules], [0] * idle
    done = 0
    for step in steps:
        for _ in range(step - done):
            fired = list(map(add, fired, pairs))
            parents, pairs = pairs, [0] * (idle + 1)
            for n, (left, right) in zip(parents, children):
                pairs[left] += n
                pairs[right] += n
            if modulus:
                pairs = [n % modulus for n in pairs]
        done = step
        letters = Counter(polymer.template)
        for inserted, n in zip(rules.values(), fired):
            letters[inserted] += n
        yield letters
