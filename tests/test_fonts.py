import re
from itertools import combinations
from math import factorial
from string import ascii_lowercase

import drawn
import naive
import pytest
from hypothesis import given

import csp_aoc
from csp_aoc.base.errors import InputError, NotApplicableError, UsageError
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import BUILT_IN, built_in


def test_known_values_of_the_digits():
    digits = csp_aoc.analyse_font("digits")
    assert digits.subsets == {"unique": 222, "readable": 486, "ambiguous": 316}
    assert digits.fixing == (("0457", "2347", "2457", "2479", "3457", "3467"), True, True)
    assert (digits.automorphisms, digits.twins, digits.signature_collisions) == (1, (), ())
    assert csp_aoc.analyse_font("hex").signature_collisions


def test_a_rigid_font_may_have_no_plan():
    font = Font.of("odd", "abcde", dict(zip("wxyz", ["ab", "bc", "ad", "ace"])))
    analysis = csp_aoc.analyse_font(font)
    assert (analysis.automorphisms, analysis.plan, analysis.inseparable) == (1, None, ("wxy",))
    puzzle = csp_aoc.parse("ab bc ad ace | ad bc", font=font)
    assert csp_aoc.solve(puzzle).readings == ["yx"]
    with pytest.raises(NotApplicableError, match="wxy"):
        csp_aoc.solve(puzzle, "bitmask")


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_fonts_can_be_read(name):
    font = built_in(name)
    assert len(set(font.glyphs)) == len(font.names)
    assert len(font.strokes) == len(set(font.strokes)) == len(font.segments)
    spelt = " ".join(map(font.spell, font.glyphs))
    (line,) = csp_aoc.explain(csp_aoc.parse(f"{spelt} | {spelt}", font=name)).lines
    assert font.names in line.readings


@given(drawn.fonts())
def test_analysis_matches_brute_force(drawn_font):
    font, glyphs = drawn_font

    def wirings(names):
        return len(
            list(naive.wirings(" ".join(map(glyphs.get, names)) + " |", glyphs, font.segments))
        )

    analysis = csp_aoc.analyse_font(font)
    assert analysis.automorphisms == wirings(glyphs)
    twins = {
        a + b
        for a, b in combinations(font.segments, 2)
        if all((a in g) == (b in g) for g in glyphs.values())
    }
    assert {a + b for group in analysis.twins for a, b in combinations(group, 2)} == twins
    if analysis.automorphisms == 1:
        by_size = (
            ["".join(s) for s in combinations(glyphs, n) if wirings(s) == 1] for n in range(10)
        )
        assert list(analysis.fixing.sets) == next(filter(None, by_size))
    left = dict(glyphs)
    for name, length, distances in analysis.plan or ():
        matches = [
            other
            for other, lit in left.items()
            if len(lit) == length
            and all(len(set(lit) ^ set(glyphs[k])) == d and k not in left for k, d in distances)
        ]
        assert matches == [name]
        del left[name]
    assert bool(left) == bool(analysis.inseparable)


def test_automorphisms_are_counted_not_listed():
    lamps = Font.of("lamps", ascii_lowercase, dict(zip(ascii_lowercase, ascii_lowercase)))
    assert csp_aoc.analyse_font(lamps).automorphisms == factorial(26)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_font_file(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_text('segments = "zya"\n[glyphs]\n"é" = "z"\n"<" = "yz"\n', encoding, newline="\r\n")
    assert csp_aoc.solve("a ay | ya a\n", font=path).readings == ["<é"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("segments = ", "not valid TOML"),
        ('[glyphs]\nx = "a"', "naming its segments"),
        ('segments = "aB"', "'B' is not a letter from a to z"),
        ('segments = "aa"', "'a' is repeated"),
        ('segments = "ab"', "needs a table [glyphs]"),
        ('segments = "ab"\nx = "b"\n[glyphs]\ny = "a"', "unknown key 'x'"),
        ('segments = "ab"\n[glyphs]\nxy = "a"', "one printable character"),
        ('segments = "ab"\n[glyphs]\n"\\u001b" = "a"', "one printable character"),
        ('segments = "ab"\n[glyphs]\nx = ["a"]', "as one string"),
        ('segments = "ab"\n[glyphs]\nx = ""', "glyph 'x' is blank"),
        ('segments = "ab"\n[glyphs]\nx = "ac"', "'c' is not one of the segments ab"),
        ('segments = "ab"\n[glyphs]\nx = "ab"\ny = "ba"', "glyphs 'x' and 'y' are equal"),
    ],
)
def test_a_bad_font_file(tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=f"bad.toml: .*{re.escape(message)}"):
        csp_aoc.analyse_font(tmp_path / "bad.toml")


def test_an_unknown_font_lists_the_known_ones():
    with pytest.raises(UsageError, match="digits, hex, alnum14"):
        csp_aoc.analyse_font("hexx")
