"""A correct solver for mutants.py to spoil: letters are counted as they are inserted."""

import sys
from collections import Counter

lines = sys.stdin.read().splitlines()
rules = {(line[0], line[1]): line[6] for line in lines[2:]}


def spread(steps):
    letters, pairs = Counter(lines[0]), Counter(zip(lines[0], lines[0][1:]))
    for _ in range(steps):
        pairs, old = Counter(), pairs
        for (left, right), count in old.items():
            if middle := rules.get((left, right)):
                letters[middle] += count
                pairs[left, middle] += count
                pairs[middle, right] += count
    ranked = sorted(letters.values())
    return ranked[-1] - ranked[0]


print(f"Part 1: {spread(10)}\nPart 2: {spread(40)}")
