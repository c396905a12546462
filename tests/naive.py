"""The definitions, written as plainly as can be and with no code from the package."""

from collections import Counter
from itertools import combinations, permutations, product

DIGITS = dict(
    zip("0123456789", "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg".split())
)


def wirings(line, glyphs=DIGITS, segments="abcdefg"):
    """Each wiring that fits, as a dict, with the reading under it."""
    name_of = {frozenset(lit): name for name, lit in glyphs.items()}
    patterns, outputs = (side.split() for side in line.split("|"))
    words = sorted(patterns + outputs, key=len)
    for image in permutations(segments):
        wiring = dict(zip(segments, image))
        if all(frozenset(map(wiring.get, word)) in name_of for word in words):
            yield wiring, "".join(name_of[frozenset(map(wiring.get, word))] for word in outputs)


def verdict(found):
    readings = {reading for _, reading in found}
    if len(readings) != 1:
        return "ambiguous" if readings else "impossible"
    return "unique" if len(found) == 1 else "readable"


def grown(template, rules, steps):
    for _ in range(steps):
        template = "".join(a + rules.get(a + b, "") for a, b in zip(template, template[1:] + " "))
    return template


def history(template, rules, steps):
    """The counts of letters and of pairs at each step."""
    letters, pairs = Counter(template), Counter(a + b for a, b in zip(template, template[1:]))
    for _ in range(steps + 1):
        yield dict(letters), dict(pairs)
        old, pairs = pairs, Counter()
        for pair, n in old.items():
            if pair in rules:
                letters[rules[pair]] += n
                pairs[pair[0] + rules[pair]] += n
                pairs[rules[pair] + pair[1]] += n
            else:
                pairs[pair] += n


def counts(template, rules, steps):
    *_, (letters, _) = history(template, rules, steps)
    return letters


def leaders(letters, extreme):
    best = extreme(letters.values())
    return "".join(sorted(letter for letter, n in letters.items() if n == best))


def faulty_wirings(line, most, glyphs=DIGITS, segments="abcdefg"):
    """Each wiring and choice of faults that fits, with the readings under them."""
    patterns, outputs = ([set(word) for word in side.split()] for side in line.split("|"))
    words = patterns + outputs
    faults = [(wire, "dead") for wire in segments if not any(wire in word for word in words)]
    faults += [(wire, "stuck") for wire in segments if all(wire in word for word in words)]
    choices = [chosen for size in range(most + 1) for chosen in combinations(faults, size)]
    for image in permutations(segments):
        wiring = dict(zip(segments, image))
        shown = {name: {w for w in segments if wiring[w] in lit} for name, lit in glyphs.items()}
        for chosen in choices:
            faulty = {wire for wire, _ in chosen}
            fitting = []
            for word in words:
                fitting.append(
                    [name for name, own in shown.items() if own - faulty == word - faulty]
                )
                if not fitting[-1]:
                    break
            else:
                yield wiring, chosen, list(map("".join, product(*fitting[len(patterns) :])))
