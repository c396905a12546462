"""The true letter counts, for `verify` and `bench`. It shares no code with any solver."""

from collections import Counter
from itertools import pairwise
from operator import mul

from csp_aoc.contract import Findings, Request
from csp_aoc.polymer.rules import Polymer

MOST_STEPS_BUILT, _MOST_STEPS_COUNTED = 10, 2000


def truth(polymer: Polymer, request: Request) -> Findings:
    """Steps past a few thousand need a modulus."""
    found, modulus = {}, request.modulus
    for step in request.steps:
        if step <= MOST_STEPS_BUILT:
            counts = Counter(_built(polymer, step))
        elif step <= _MOST_STEPS_COUNTED:
            counts = _letters(polymer, _counted(polymer, step))
        else:
            assert modulus
            counts = _letters(polymer, _squared(polymer, step, modulus))
        found[step] = {
            letter: n % modulus if modulus else n for letter, n in sorted(counts.items())
        }
    return found


def _built(polymer: Polymer, steps: int) -> str:
    text = polymer.template
    for _ in range(steps):
        text = "".join(a + polymer.rules.get(a + b, "") for a, b in pairwise(text)) + text[-1]
    return text


def _grown(polymer: Polymer, pair: str) -> list[str]:
    return [a + b for a, b in pairwise(pair[0] + polymer.rules.get(pair, "") + pair[1])]


def _counted(polymer: Polymer, steps: int) -> dict[str, int]:
    pairs = Counter(a + b for a, b in pairwise(polymer.template))
    for _ in range(steps):
        before, pairs = pairs, Counter()
        for pair, n in before.items():
            for child in _grown(polymer, pair):
                pairs[child] += n
    return pairs


def _squared(polymer: Polymer, steps: int, modulus: int) -> dict[str, int]:
    start = _counted(polymer, 0)
    pairs = list(start)
    for pair in pairs:
        pairs += [child for child in set(_grown(polymer, pair)) if child not in pairs]

    def times(left: list[list[int]], right: list[list[int]]) -> list[list[int]]:
        columns = list(zip(*right))
        return [[sum(map(mul, row, column)) % modulus for column in columns] for row in left]

    counts = [[start.get(pair, 0) for pair in pairs]]
    square = [[_grown(polymer, pair).count(child) for child in pairs] for pair in pairs]
    for bit in reversed(f"{steps:b}"):
        counts, square = times(counts, square) if bit == "1" else counts, times(square, square)
    return dict(zip(pairs, counts[0]))


def _letters(polymer: Polymer, pairs: dict[str, int]) -> Counter[str]:
    letters = Counter(polymer.template[0])
    for pair, n in pairs.items():
        letters[pair[1]] += n
    return letters
