"""A day 14 program as a stranger might write it, which makes the mistake that it is asked to."""

import math
from collections import Counter


def solve(text, fault=None):
    template, *words = text.split()
    rules = dict(zip(words[::3], words[2::3]))
    if fault == "builds the string":
        for _ in range(40):
            template = "".join(
                a + rules.get(a + b, "") for a, b in zip(template, template[1:] + " ")
            )
    if fault == "no slot for Z" and "Z" in text:
        raise IndexError("list index out of range")
    pairs = Counter(a + b for a, b in zip(template, template[1:]))
    if fault == "repeated pair":
        pairs = Counter(set(pairs))
    spreads, leaders = [], None
    for step in range(1, 41):
        new = pairs if fault == "in place" else Counter(pairs if fault == "keeps parents" else ())
        for pair in rules if fault == "in place" else list(pairs):
            n = pairs[pair]
            if fault == "in place":
                new[pair] = 0
            if pair in rules or fault == "missing rule":
                new[pair[0] + rules[pair]] += n
                new[rules[pair] + pair[1]] += n
            else:
                new[pair] += n
        pairs = +new
        if step in (10, 40):
            counts = count_letters(pairs, template, rules, fault)
            if fault != "reuses leaders" or not leaders:
                leaders = max(counts, key=counts.get), min(counts, key=counts.get)
            spreads.append(
                counts[leaders[0]] - counts[leaders[1]] + (fault == "last is most common")
            )
    return spreads


def count_letters(pairs, template, rules, fault):
    first, last = template[0], template[-1]
    starts, both = Counter(), Counter()
    for (a, b), n in pairs.items():
        starts[a] += n
        both[a] += n
        both[b] += n
    right = starts + Counter(last)
    if fault in ("forgets last", "last is most common", "one letter"):
        return starts if fault != "one letter" or not pairs else right
    if fault == "subtracts ends":
        return {a: (n - (a == first) - (a == last)) // 2 for a, n in both.items()}
    if fault == "rounds up":
        return {a: math.ceil(n / 2) for a, n in both.items()}
    if fault == "float halving":
        return {a: int((n + (a == first) + (a == last)) / 2) for a, n in both.items()}
    if fault == "drops last":
        return {a: right[a] for a in starts}
    if fault == "32 bits":
        return {a: n % 2**32 for a, n in right.items()}
    if fault == "absent is zero":
        return {a: right[a] for a in template + "".join(rules)}
    if fault == "inserted only":
        return {a: right[a] for a in rules.values()}
    if fault == "unlisted":
        return right + Counter(first if template[0] == template[1] == template[2:3] else "")
    return right
