"""A day 14 solver that is right on many inputs, and has one bug."""

from collections import Counter
from math import ceil
from pathlib import Path

template, *words = Path("inputs/day14.txt").read_text().split()
rules = dict(zip(words[::3], words[2::3]))
pairs = Counter(a + b for a, b in zip(template, template[1:]))
for step in range(1, 41):
    parents, pairs, twice = pairs, Counter(), Counter()
    for pair, count in parents.items():
        for child in (pair[0] + rules[pair], rules[pair] + pair[1]):
            pairs[child] += count
            twice[child[0]] += count
            twice[child[1]] += count
    if step in (10, 40):
        print(ceil(max(twice.values()) / 2) - ceil(min(twice.values()) / 2))
