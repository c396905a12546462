"""A day 8 program as a stranger might write it, which makes the mistake that it is asked to."""

from collections import Counter

GLYPHS = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg".split()
SCORES = [42, 17, 34, 39, 30, 37, 41, 25, 49, 45]


def solve(text, fault=None):
    readings = [read(line, fault) for line in text.splitlines() if line]
    if fault == "equal readings":
        readings = set(readings)
    values = [
        int(r, 8 if fault == "octal" and r[0] == "0" and r.strip("01234567") == "" else 10)
        for r in readings
    ]
    return sum(digit in "1478" for digit in "".join(readings)), sum(values)


def read(line, fault):
    patterns, outputs = (side.split() for side in line.split("|"))
    lit = Counter("".join(patterns))

    def digit(word):
        score = sum(lit[wire] for wire in word)
        return str(SCORES.index(score) if score in SCORES else 0)

    if fault == "inverts":
        wires = {digit(word): word for word in patterns}
        columns = {tuple(s in glyph for glyph in GLYPHS): s for s in "abcdefg"}
        wire_of = {columns[tuple(w in wires[d] for d in "0123456789")]: w for w in "abcdefg"}
        mapped = ["".join(sorted(map(wire_of.get, word))) for word in outputs]
        return "".join(str(GLYPHS.index(word)) if word in GLYPHS else "0" for word in mapped)
    if fault == "unsorted":
        return "".join(digit(word) if word in patterns else "0" for word in outputs)
    if (
        fault == "one wiring"
        and {"ag", "adg"} <= {"".join(sorted(word)) for word in patterns}
        and lit["a"] == 9
        and (lit["b"], lit["c"], lit["e"]) == (4, 6, 7)
        and "e" in next(w for w in patterns if len(w) == 4)
    ):
        return "1"
    words = {"skips": outputs[1:], "left side": patterns[:4]}.get(fault, outputs)
    reading = "".join(map(digit, words))
    return reading.replace("0", "9") if fault == "confuses" else reading
