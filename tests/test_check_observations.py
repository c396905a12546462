"""What experiments show of programs whose mistakes are on no list."""

from collections import Counter
from random import Random

import pytest
from programs import day08, day14
from projects import kinds

import csp_aoc
from csp_aoc.polymer.cases.for_check import cases


def by_line(read):
    def program(text):
        return sum(int(read(line, day08.read(line, None))) for line in text.splitlines())

    return program


def nine_by_spelling(line, reading):
    words = line.split()[-4:]
    return "".join("0" if d == "9" and w[0] < w[1] else d for d, w in zip(reading, words))


def with_a_stale_digit(text):
    readings = [day08.read(line, None) for line in text.splitlines()]
    return sum(int(own) + (own[0] == old[3]) for old, own in zip(["xxxx", *readings], readings))


@pytest.mark.parametrize(
    ("program", "kind", "words"),
    [
        (by_line(lambda _, own: own.replace("5", "8")), "misreads-digit", "5 as 8"),
        (by_line(nine_by_spelling), "misreads-digit", "9 as 0, but only in some orders of letters"),
        (by_line(lambda line, own: int(own) + (len(line.split()[0]) == 2)), "pattern-order", "ten"),
        (by_line(lambda line, own: int(own) + (line[:59].count("a") == 4)), "wiring", "wirings"),
        (by_line(lambda _, own: own[1] + own[0] + own[2:]), "place-values", "100, 1000, 10, 1"),
        (with_a_stale_digit, "other-lines", "lines before"),
        (lambda text: day08.solve(text)[1] % 2**16, "wraps", "2^16"),
    ],
)
def test_day8(program, kind, words):
    result = csp_aoc.check(program, day=8, part=2, seed=1)
    assert words in dict(result.observations).get(kind, result.observations)


def spread_at(steps, pick=lambda counts: counts[-1] - counts[0]):
    def program(text):
        template, *words = text.split()
        rules, letters = dict(zip(words[::3], words[2::3])), Counter(template)
        pairs = Counter(a + b for a, b in zip(template, template[1:]))
        for _ in range(steps):
            pairs, old = Counter(), pairs
            for pair, n in old.items():
                pairs.update({pair[0] + rules[pair]: n})
                pairs.update({rules[pair] + pair[1]: n})
                letters[rules[pair]] += n
        return pick(sorted(letters.values()))

    return program


def late(change):
    return lambda text: change(day14.solve(text)[1], text)


@pytest.mark.parametrize(
    ("program", "kind", "words"),
    [
        (spread_at(37), "wrong-step", "step 37"),
        (spread_at(40, max), "wrong-quantity", "most common letter"),
        (late(lambda n, _: n + 3), "off-by", "3 too high"),
        (late(lambda n, _: n * 3 + 1), "multiple", "3 times"),
        (late(lambda n, _: f"{n:.4e}"), "rounded", "5 significant figures"),
        (late(lambda n, text: n + 99 * (text[22] < text[30])), "rule-order", "order of the rules"),
        (late(lambda n, text: n + 99 * (text[0] < text[1])), "letter-names", "their names"),
        (late(lambda n, text: n + 99 * (text[0] in text[1:9])), "mirror", "left and right"),
        (late(lambda _, t: day14.solve(t[0] * 19 + t[19:])[1]), "template-order", "order"),
    ],
)
def test_day14(program, kind, words):
    result = csp_aoc.check(program, day=14, part=2, seed=1)
    assert words in dict(result.observations).get(kind, result.observations)
    told = csp_aoc.to_json(result)["observations"]
    assert told == [own._asdict() for own in result.observations]


def test_swapped_parts():
    def program(text):
        print("Part 1: {1}\nPart 2: {0}".format(*day14.solve(text)))

    assert kinds(csp_aoc.check(program, day=14, seed=1)) == ["parts-swapped"]


def test_nothing_is_told_that_fresh_cases_refute():
    """It is 1 too high on the cases of the check, and far out on all others."""
    known = {case.puzzle.template for case in cases(Random(1))}
    program = late(lambda n, text: n + 1 if text.split()[0] in known else n // 3)
    assert not csp_aoc.check(program, day=14, part=2, seed=1).observations
