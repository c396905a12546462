from itertools import combinations, permutations
from math import factorial
from random import Random
from string import ascii_lowercase

import drawn
import naive
import pytest
from hypothesis import given, settings
from samples import DAY8_CASES, FULL

import csp_aoc
from csp_aoc.base.errors import UsageError
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.random_font import random_font


def explained(line, font="digits"):
    return csp_aoc.explain(csp_aoc.parse(line, font=font), line=1).lines[0]


@pytest.mark.parametrize("case", DAY8_CASES, ids=lambda case: case["about"])
def test_cases(case):
    line = explained(case["line"])
    assert (line.verdict, line.wirings, line.readings) == (
        case["verdict"],
        case["wirings"],
        case["readings"],
    )


def test_all_subsets_match_brute_force():
    name_of = {frozenset(lit): name for name, lit in naive.DIGITS.items()}
    images = [
        {
            name: name_of.get(frozenset(lit.translate(str.maketrans("abcdefg", "".join(image)))))
            for name, lit in naive.DIGITS.items()
        }
        for image in permutations("abcdefg")
    ]
    for size in range(1, 11):
        for seen in combinations(naive.DIGITS, size):
            found = [
                (None, "".join(map(image.get, seen)))
                for image in images
                if all(map(image.get, seen))
            ]
            words = " ".join(map(naive.DIGITS.get, seen))
            line = explained(f"{words} | {words}")
            assert (line.verdict, line.wirings) == (naive.verdict(found), len(found))
            assert line.readings == sorted({reading for _, reading in found})


@settings(max_examples=400)
@given(drawn.lines())
def test_any_font_matches_brute_force(drawn_line):
    font, glyphs, text = drawn_line

    def wirings(line):
        return list(naive.wirings(line, glyphs, font.segments))

    line, found = explained(text, font), wirings(text)
    assert (line.verdict, line.wirings) == (naive.verdict(found), len(found))
    assert line.readings == sorted({reading for _, reading in found})
    assert {w: set(s) for w, s in line.domains.items()} == {
        w: {f[w] for f, _ in found} for w in font.segments
    }
    assert all((witness.wiring, witness.reading) in found for witness in line.witnesses)
    for count, step in enumerate(line.deduction, 1):
        assert step.wirings == len(
            wirings(" ".join(s.pattern for s in line.deduction[:count]) + " |")
        )

    if line.verdict == "impossible":
        assert not wirings(" ".join(line.conflict) + " |")
        assert all(
            wirings(" ".join(rest) + " |")
            for rest in combinations(line.conflict, len(line.conflict) - 1)
        )
        words, mends = text.split(), set()
        for at, word in enumerate(words):
            absent = set(font.segments) - set(word)
            edits = {word + new for new in absent} | {
                word.replace(old, new) for old in word for new in {"", *absent}
            }
            for edit in edits - {""} if word != "|" else ():
                if mended := wirings(" ".join([*words[:at], edit, *words[at + 1 :]])):
                    mends.add((word, edit, *sorted({reading for _, reading in mended})))
        assert {(word, edit, *readings) for word, edit, readings in line.mends} == mends

    if line.verdict == "ambiguous":

        def settles(names):
            for wiring, _ in found:
                wire_of = {segment: wire for wire, segment in wiring.items()}
                more = " ".join("".join(map(wire_of.get, glyphs[name])) for name in names)
                if naive.verdict(wirings(f"{more} {text}")) == "ambiguous":
                    return False
            return True

        assert line.witnesses[0].reading != line.witnesses[1].reading
        extra = line.settling.glyphs
        assert settles(glyphs) == (extra is not None)
        if extra is not None:
            assert settles(extra)
            assert not any(map(settles, combinations(glyphs, len(extra) - 1)))


def test_trillions_of_wirings_are_counted():
    font = random_font(24, 36)
    glyph = font.glyphs[0]
    lit, rivals = glyph.bit_count(), len(font.glyphs_as_long_as(glyph))
    line = explained(f"| {font.spell(glyph)}", font)
    assert line.wirings == rivals * factorial(lit) * factorial(24 - lit) > 10**12


def test_a_symmetric_font_keeps_its_verdict_past_the_budget():
    letters = ascii_lowercase[:14]
    font = Font.of("lamps", letters, {**dict(zip(letters, letters)), "*": letters})
    line = explained(f"{' '.join(letters[:12])} | {letters}", font)
    assert (line.verdict, line.wirings, line.out_of_budget[0]) == ("readable", None, "wirings")
    assert set(line.domains.values()) == {letters}
    full = explained(f"{' '.join(letters)} {letters} | a b c", font)
    assert (full.verdict, full.wirings) == ("ambiguous", factorial(14))
    assert (len(full.readings), full.readings_capped) == (1000, True)


def test_a_ring_of_26_segments():
    letters = ascii_lowercase
    glyphs = {letter.upper(): letters[at - 1] + letter for at, letter in enumerate(letters)}
    font = Font.of("ring", letters, glyphs)
    puzzle = csp_aoc.parse(csp_aoc.generate(8, font=font, lines=3), font=font)
    assert {(line.verdict, line.wirings) for line in csp_aoc.explain(puzzle).lines} == {
        ("ambiguous", 52)
    }
    with pytest.raises(csp_aoc.NoReadingError, match="ambiguous"):
        csp_aoc.solve(puzzle, "csp")


@pytest.mark.parametrize("seen", [1, 2, 3, 5, 36])
def test_glyphs_of_one_length_stay_within_budget(seen):
    random, letters = Random(0), ascii_lowercase[:24]
    font = Font.of("even", letters, {chr(0x3B1 + k): random.sample(letters, 12) for k in range(36)})
    line = csp_aoc.generate(8, font=font, lines=1, glyphs=seen)
    stray = explained(f"{letters[:12]} {line}", font)
    result = explained(line, font)
    assert result.out_of_budget == stray.out_of_budget == ()
    if result.settling:
        wire_of = str.maketrans({s: w for w, s in result.witnesses[1].wiring.items()})
        more = " ".join(font.spell(font.glyph_of[name]) for name in result.settling.glyphs)
        assert explained(f"{more.translate(wire_of)} {line}", font).readings == [
            result.witnesses[1].reading
        ]


def test_no_budget_is_unknown(monkeypatch):
    monkeypatch.setattr("csp_aoc.segments.explain.explanation.STEPS_FOR_A_QUESTION", 3)
    line = explained(FULL)
    assert (line.verdict, line.wirings) == ("unknown", None)


def test_one_line_is_explained_without_reading_the_rest(tmp_path):
    (tmp_path / "input.txt").write_text(f"{FULL}\n" * 1000 + "unreadable\n")
    assert csp_aoc.explain(tmp_path / "input.txt", line=5).lines[0].readings == ["1234"]


def test_a_line_that_is_not_there():
    with pytest.raises(UsageError, match="nearest is on line 2"):
        csp_aoc.explain(f"\n{FULL}\n", line=1)
