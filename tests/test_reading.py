"""Files as people save them, and files that must be refused."""

import io
import re

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import DAY8, DAY14, FULL, IMPOSSIBLE, RECORDED

import csp_aoc
from csp_aoc import InputError
from csp_aoc.segments import block_masks

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\t\n")).encode(),
    "no blank line": lambda text: text.replace("\n\n", "\n").encode(),
    "comments": lambda text: ("# caf\xe9 | AB -> C\n" + text.replace("\n", "\n  # x\n")).encode(
        "latin-1"
    ),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "wide": lambda text: text.replace(" ", " \xa0 ").replace("\n", "\xa0\n  ").encode(),
    "tight": lambda text: text.replace(" | ", "|").replace(" -> ", "->").encode(),
    "case": lambda text: text.swapcase().encode(),
    "wrapped": lambda text: text.replace("| ", "|\n").encode(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("path", [DAY8, DAY14], ids=["8", "14"])
def test_every_form_gives_the_clean_result(path, form):
    content = FORMS[form](path.read_text())
    assert csp_aoc.solve(io.BytesIO(content)).parts == RECORDED[path]
    assert csp_aoc.solve(csp_aoc.load(io.BytesIO(content))).parts == RECORDED[path]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("# only this\n", "empty"),
        ("<!DOCTYPE html>\n<p>a | b</p>", "line 1, column 1: this is a saved login or error page"),
        ('{"day": 8}', "looks like JSON"),
        ("Please log in first.\n", "saved login or error page"),
        ("404 Not Found\n", "saved login or error page"),
        ("500 Internal Server Error", "saved login or error page"),
        ("ab | ab\nab | ax", "line 2, column 7: 'x' is not one of the wires abcdefg"),
        ("ab | ab\n\naba | ab", "line 3, column 3: the wire 'a' is repeated"),
        ("ab | aA", "column 7: the wire 'A' is repeated"),
        ("ab | ab | ab", "column 9: a line has only one |"),
        ("ab | ab\nab ab", "line 2, column 6: expected PATTERNS | OUTPUTS"),
        (
            "ab | ab ab\nab | ab",
            "line 2, column 8: the number of outputs is 1 here but 2 on line 1",
        ),
        ("ab | ab\nab |", "line 2, column 5: no outputs follow"),
        ("ab |\nab | ab", "line 1, column 5: no outputs follow"),
        ("ab |\n#\n a?", "line 3, column 3: '?'"),
        ("ab | a\u200bb", "column 7: '\\u200b' (U+200B)"),
        ("ab |" + " ab" * 501, "501 outputs are past the limit"),
        ("AB -> A\n", "line 1, column 1: a template, such as ABC, must come before"),
        ("A-B\nAB -> A", "line 1, column 2: a template has only"),
        ("A\u017fB\nAB -> A", "line 1, column 2"),
        ("AA\nAA -> A\nAA -> B", "line 3, column 7: AA -> B contradicts AA -> A on line 2"),
        ("AA\nAA => A", "line 2, column 4: expected ->"),
        ("AA\nAA -> AB", "line 2, column 8: expected the rule to end"),
        ("AA\nA -> A", "line 2, column 2: expected a pair of letters"),
        ("AA\nAA ->", "line 2, column 6: expected a letter to insert, found the end of the line"),
        ("AB\n\nAB -> C\n", "line 3: the file ends here with no rule for AC, CB"),
        ("A\n", "--partial"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        csp_aoc.parse(text)


def test_errors_name_the_file(tmp_path):
    path = tmp_path / "mine.txt"
    with pytest.raises(InputError, match=r"mine\.txt: cannot be read"):
        csp_aoc.load(path)
    path.write_bytes(b"ab | a\xffb")
    with pytest.raises(InputError, match=r"mine\.txt, line 1, column 7: a byte that is not UTF-8"):
        csp_aoc.solve(path)


def test_a_day14_file_cut_anywhere_gives_no_wrong_answer():
    text, refused = DAY14.read_text(), 0
    for size in range(len(text)):
        try:
            assert csp_aoc.solve(csp_aoc.parse(text[:size])).parts == RECORDED[DAY14]
        except InputError:
            refused += 1
    assert refused > len(text) - 30


def test_what_python_users_pass():
    with DAY14.open() as text_file:
        assert csp_aoc.solve(text_file, steps=numpy.int64(40)).spread == RECORDED[DAY14][1]
    with pytest.raises(csp_aoc.CspAocError, match="use parse"):
        csp_aoc.load(DAY8.read_text())
    with pytest.raises(csp_aoc.CspAocError, match="has its font already"):
        csp_aoc.solve(csp_aoc.load(DAY8), font="hex")


def test_what_python_users_pass_by_mistake(tmp_path):
    (tmp_path / "bad.txt").write_bytes(b"ab | a\xffb")
    for call in (csp_aoc.parse, csp_aoc.load, csp_aoc.solve, csp_aoc.explain, csp_aoc.analyse_font):
        with pytest.raises(csp_aoc.CspAocError):
            call(DAY8.read_bytes())
    for errors in ("strict", "surrogateescape"):
        with (
            (tmp_path / "bad.txt").open(errors=errors) as file,
            pytest.raises(InputError, match=r"bad\.txt"),
        ):
            csp_aoc.solve(file)
    with pytest.raises(csp_aoc.CspAocError, match="cannot be read"):
        csp_aoc.check("python 'open", day=8)


def test_a_repeated_rule_is_harmless():
    assert csp_aoc.parse("AA\nAA -> A\naa->a").rules == {"AA": "A"}


def test_line_numbers_are_physical():
    wrapped = "# head\r\n\r\n" + "\r\n".join([FULL, IMPOSSIBLE]).replace("| ", "|\r\n")
    assert [line.line for line in csp_aoc.explain(wrapped).lines] == [3, 5]


def test_an_unreadable_line_outranks_an_earlier_impossible_one():
    with pytest.raises(InputError, match="line 3002"):
        csp_aoc.solve(io.BytesIO(f"{IMPOSSIBLE}\n".encode() + f"{FULL}\n".encode() * 3000 + b"?"))


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="line 1: the line is past the limit"):
        csp_aoc.load("/dev/zero")


@given(st.text("abAB|->#\n\r \t1\xa0\x00<é", max_size=30), st.booleans())
def test_any_text_is_read_or_refused(text, partial):
    try:
        puzzle = csp_aoc.parse(text, partial=partial)
    except InputError:
        return
    assert puzzle.day == (8 if "|" in re.sub("#[^\r\n]*", "", text) else 14)


@given(st.lists(st.from_regex(r"[a-gA \t]{0,14}\|?[a-gG ]{0,9}", fullmatch=True), max_size=2))
def test_a_block_is_read_as_its_lines_would_be(texts):
    def masks(side):
        return [sum(1 << "abcdefg".index(wire) for wire in word) for word in side.lower().split()]

    words = " ".join(texts).lower().replace("|", " ").split()
    is_plain = all(t.count("|") == 1 for t in texts) and all(len(set(w)) == len(w) for w in words)
    sides = (bytes([*masks(side), 0x80]) for text in texts for side in text.split("|"))
    block = "".join(text + "\n" for text in texts).encode()
    assert block_masks.masks_of(block, "abcdefg") == (b"".join(sides) if is_plain else None)
