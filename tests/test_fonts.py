import json
import re
from itertools import combinations
from math import factorial
from string import ascii_lowercase

import drawn
import naive
import pytest
from hypothesis import given
from samples import FULL, STORED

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
        ('segments = "a1"', "'1' is not a letter from a to z"),
        ('segments = "aA"', "'a' is repeated"),
        ('segments = "ab"', "needs a table [glyphs]"),
        ('segments = "ab"\nx = "b"\n[glyphs]\ny = "a"', "unknown key 'x'"),
        ('segments = "ab"\n[glyphs]\nxy = "a"', "one printable character"),
        ('segments = "ab"\n[glyphs]\n"\\u001b" = "a"', "one printable character"),
        ('segments = "ab"\n[glyphs]\nx = ["a"]', "as one string"),
        ('segments = "ab"\n[glyphs]\nx = ""', "every glyph is blank"),
        ('segments = "ab"\n[glyphs]\nx = 0x4', "its mask has bit 2"),
        ('segments = "ab"\n[glyphs]\nx = true', "or as a mask"),
        ('segments = "ab"\n[glyphs]\nx = -1\ny = "bb"', "the font has 2 errors"),
        ('segments = "ab"\n[glyphs]\nx = "ac"', "'c' is not one of the segments ab"),
    ],
)
def test_a_bad_font_file(tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=f"(?s)bad.toml: .*{re.escape(message)}"):
        csp_aoc.analyse_font(tmp_path / "bad.toml")


MASKS = dict(zip("0123456789", (0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F)))


def test_a_font_as_it_is_published(cli, tmp_path):
    glyphs = {" ": 0, **MASKS, "S": 0x6D, "O": '"FEDCBA"', "s": 0x6D, "\\u007f": 0, "H": 0x76}
    rows = "".join(f'"{name}" = {mask}\n' for name, mask in glyphs.items())
    (tmp_path / "led.toml").write_text(f'segments = "ABCDEFG"\n[glyphs]\n{rows}')
    line = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg bcefg | acdfg bc"
    for words in (
        ["font", "led.toml"],
        *([own, "-", "--font", "led.toml"] for own in ("solve", "explain")),
    ):
        assert "5 may also be S or s" in cli(*words, stdin=line).stdout
        found = json.loads(cli(*words, "--json", stdin=line).stdout)
        assert found["look_alikes"] == {"0": ["O"], "5": ["S", "s"]}
    assert csp_aoc.solve(line + "\n", font=tmp_path / "led.toml").readings == ["51"]


def test_two_digits_of_one_shape_give_no_sum():
    assert csp_aoc.solve(FULL + "\n", font={"segments": "abcdefg", "glyphs": MASKS}).part2 == 1234
    answers = csp_aoc.solve("ab | ab\n", font=MASKS | {"7": MASKS["1"]})
    assert (answers.part2, answers.readings, answers.look_alikes) == (None, ["1"], {"1": "7"})


def test_a_font_file_of_the_first_release():
    glyphs = csp_aoc.to_json(csp_aoc.analyse_font(STORED / "font-0.1.0.toml"))["glyphs"]
    assert glyphs == {"w": "ab", "x": "bc", "y": "ad", "z": "ace"}


def test_a_random_font_is_named_by_its_recipe():
    font = csp_aoc.parse("| a", font="random:lit=2-3,glyphs=200,segments=12").font
    assert ({glyph.bit_count() for glyph in font.glyphs}, len(set(font.glyphs))) == ({2, 3}, 200)
    assert len(set(font.names)) == 200
    assert csp_aoc.parse("| a", font=font.name).font == font


def test_an_unknown_font_lists_the_known_ones():
    with pytest.raises(UsageError, match="digits, hex, alnum14"):
        csp_aoc.analyse_font("hexx")
