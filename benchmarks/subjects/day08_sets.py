"""A correct solver for mutants.py to spoil: digits by their overlaps with 1 and 4."""

import sys

easy = total = 0
for line in sys.stdin:
    left, right = ([set(word) for word in side.split()] for side in line.split("|"))
    by_length = {len(word): word for word in left}
    one, four, value = by_length[2], by_length[4], 0
    for word in right:
        if len(word) == 5:
            digit = 3 if one <= word else 5 if len(word & four) == 3 else 2
        elif len(word) == 6:
            digit = 9 if four <= word else 0 if len(word & one) == 2 else 6
        else:
            digit = {2: 1, 3: 7, 4: 4, 7: 8}[len(word)]
        easy += digit in (1, 4, 7, 8)
        value = value * 10 + digit
    total += value
print("Part 1:", easy)
print("Part 2:", total)
