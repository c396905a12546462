"""A correct solver for mutants.py to spoil: digits by how often their wires are lit."""

import sys

ORDER = [1, 7, 4, 2, 5, 3, 6, 0, 9, 8]
easy = total = 0
for line in sys.stdin:
    left, right = (["".join(sorted(word)) for word in side.split()] for side in line.split("|"))
    ranked = sorted(left, key=lambda word: sum("".join(left).count(wire) for wire in word))
    digit_of = dict(zip(ranked, ORDER))
    for place in range(4):
        easy += len(right[place]) <= 4 or len(right[place]) == 7
        total += digit_of.get(right[place], 0) * 10 ** (3 - place)
print(easy)
print(total)
