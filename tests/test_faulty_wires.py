"""Dead and stuck wires, against brute force over wirings and faults."""

import json
from random import Random

import drawn
import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import FULL, IMPOSSIBLE

import csp_aoc


def with_faults(line, dead, stuck):
    """None if a word would vanish."""
    words = [w if w == "|" else "".join(sorted(set(w + stuck) - set(dead))) for w in line.split()]
    return " ".join(words) if all(words) else None


def assert_matches_brute_force(text, most, font="digits", glyphs=naive.DIGITS, segments="abcdefg"):
    puzzle = csp_aoc.parse(text, font=font)
    (line,) = csp_aoc.explain(puzzle, faults=most).lines
    found = list(naive.faulty_wirings(text, most, glyphs, segments))
    readings = sorted({reading for _, _, own in found for reading in own})
    assert line.readings == readings
    assert line.wirings == len({tuple(wiring.values()) for wiring, _, _ in found})
    assert {(wire, kind, s) for wire, kind, own in line.faults for s in own} == {
        (wire, kind, wiring[wire]) for wiring, faults, _ in found for wire, kind in faults
    }
    assert {w: set(own) for w, own in line.domains.items()} == {
        w: {wiring[w] for wiring, _, _ in found} for w in segments
    }
    if len(readings) == 1:
        answers = csp_aoc.solve(puzzle, faults=most)
        assert answers.readings == readings or answers.part2 == int(readings[0])
    else:
        with pytest.raises(csp_aoc.NoReadingError, match=line.verdict):
            csp_aoc.solve(puzzle, faults=most)
    for pattern, replacement, mended in line.mends or ():
        changed = " ".join(replacement if word == pattern else word for word in text.split())
        again = naive.faulty_wirings(changed, most, glyphs, segments)
        assert mended == sorted({reading for _, _, own in again for reading in own})


@pytest.mark.parametrize("most", [1, 2])
def test_the_digits(most):
    random = Random(most)
    for seed in range(10):
        line = csp_aoc.generate(8, seed, lines=1, glyphs=random.choice([3, 6, 10]), outputs=2)
        wires, deaths = "".join(random.sample("abcdefg", most)), random.randint(0, most)
        if text := with_faults(line, wires[:deaths], wires[deaths:]):
            assert_matches_brute_force(text, most)


@settings(max_examples=250)
@given(drawn.lines(), st.integers(1, 2), st.data())
def test_small_fonts(drawn_line, most, data):
    font, glyphs, line = drawn_line
    dead, stuck = (data.draw(st.text(font.segments, max_size=1)) for _ in range(2))
    assert_matches_brute_force(
        with_faults(line, dead, stuck) or line, most, font, glyphs, font.segments
    )


@pytest.mark.parametrize(
    ("wire", "readings"), [("a", ["1234"]), ("b", ["1234", "7234"]), ("c", ["1234", "1294"])]
)
def test_a_deleted_wire(cli, wire, readings):
    done = cli("explain", "-", "--faults", 1, "--json", stdin=FULL.replace(wire, ""))
    (line,) = json.loads(done.stdout)["lines"]
    assert line["readings"] == readings
    assert [(own["wire"], own["kind"]) for own in line["faults"]] == [(wire, "dead")]


def test_a_named_solver_reads_despite_a_fault():
    assert csp_aoc.solve(FULL.replace("a", "") + "\n", "sat", faults=1).part2 == 1234


def test_an_impossible_line_names_the_option_only_if_it_would_help(cli):
    for command in ("explain", "solve"):
        for line, helps in ((FULL.replace("a", ""), True), (IMPOSSIBLE, False)):
            done = cli(command, "-", stdin=line)
            assert ("--faults 1" in done.stdout + done.stderr) == helps


def test_the_fault_is_drawn(capsys):
    explanation = csp_aoc.explain(FULL.replace("a", "") + "\n", 1, faults=1)
    csp_aoc.show(explanation)
    assert capsys.readouterr().out.count("xxxxx") == 4
    assert "wire a dead" in csp_aoc.draw(explanation).figure.axes[1].get_title("left")
