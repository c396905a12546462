"""A correct solver for mutants.py to spoil: both letters of each pair are counted, then halved."""

import sys
from collections import Counter

template, *words = sys.stdin.read().split()
rules = dict(zip(words[::3], words[2::3]))
pairs = Counter(template[at : at + 2] for at in range(len(template) - 1))
for step in range(1, 41):
    pairs, old = Counter(), pairs
    for (left, right), count in old.items():
        middle = rules.get(left + right, left)
        pairs[left + middle] += count
        pairs[middle + right] += count
    if step in (10, 40):
        twice = Counter(template[0] + template[-1])
        for (left, right), count in pairs.items():
            twice[left] += count
            twice[right] += count
        print(max(twice.values()) // 2 - min(twice.values()) // 2)
