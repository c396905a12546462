"""Every solver in the tables, against the definitions."""

from itertools import product
from random import Random

import drawn
import naive
import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import AMBIGUOUS, DAY8_CASES, DAY14_CASES, FULL, IMPOSSIBLE

import csp_aoc
from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NoReadingError, NotApplicableError, UndecidedError
from csp_aoc.csp.strategy import ORDER_NAMES, PROPAGATIONS
from csp_aoc.polymer.solvers import SOLVERS as DAY14_SOLVERS
from csp_aoc.segments.cases.generate import displays_of, random_lines
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.random_font import random_font
from csp_aoc.segments.line import NoReading
from csp_aoc.segments.solvers import SOLVERS as DAY8_SOLVERS
from csp_aoc.segments.solvers import choose

VARIANTS = [
    *(
        choose(model, switches)
        for model in ("csp", "csp-plain")
        for switches in product(PROPAGATIONS, ORDER_NAMES)
    ),
    *(choose("csp", ["no-cuts", *rest]) for rest in ([], ["no-overlaps"], ["no-overlaps", "fc"])),
    choose("csp", ["no-overlaps"]),
    choose("cpmpy", ["ortools"]),
    choose("cpmpy", ["pysat"]),
]


def each(solvers):
    return pytest.mark.parametrize("solver", solvers, ids=lambda solver: solver.name)


def outcome(solver, puzzle):
    (only,) = solver.load().read(puzzle.font, puzzle.lines, Effort(), **solver.options)
    return only


def assert_right(solver, puzzle, verdict, readings):
    expected = readings[0] if verdict in ("unique", "readable") else NoReading(verdict)
    is_partial = len(puzzle.lines[0].evidence) < len(puzzle.font.glyphs)
    declines = solver.kind == "specialised" and is_partial
    assert outcome(solver, puzzle) == (NoReading.DECLINED if declines else expected)


@each([*DAY8_SOLVERS, *VARIANTS])
def test_day8_cases(solver):
    for case in DAY8_CASES:
        assert_right(solver, csp_aoc.parse(case["line"]), case["verdict"], case["readings"])


def must_take(solver, font):
    """By the font's own analysis, which tests/test_fonts.py holds to brute force."""
    analysis = csp_aoc.analyse_font(font)
    every_glyph = " ".join(map(font.spell, font.glyphs))
    (full,) = csp_aoc.explain(csp_aoc.parse(f"| {every_glyph}", font=font)).lines
    return {
        "bitmask": analysis.plan is not None,
        "signature": not analysis.signature_collisions,
        "lookup": full.has_one_reading,
        "compiled": False,
    }.get(solver.name, True)


@each([*DAY8_SOLVERS, *VARIANTS])
@given(drawn.lines())
def test_day8_on_any_font(solver, drawn_line):
    font, glyphs, line = drawn_line
    puzzle, found = csp_aoc.parse(line, font=font), list(naive.wirings(line, glyphs, font.segments))
    if solver.kind != "specialised" or must_take(solver, font):
        assert_right(solver, puzzle, naive.verdict(found), [reading for _, reading in found])
    else:
        with pytest.raises(NotApplicableError):
            outcome(solver, puzzle)


@each(DAY8_SOLVERS)
@pytest.mark.parametrize(("line", "word"), [(IMPOSSIBLE, "impossible"), (AMBIGUOUS, "ambiguous")])
def test_a_line_with_no_reading_gives_its_number_and_no_sum(solver, line, word):
    declines = solver.kind == "specialised" and word == "ambiguous"
    with pytest.raises(
        NotApplicableError if declines else NoReadingError, match="line 3"
    ) as caught:
        csp_aoc.solve(f"{FULL}\n\n{line}\n{FULL}\n", solver.name)
    assert declines or word in str(caught.value)


@each([s for s in DAY8_SOLVERS if s.name in ("csp", "isomorphism", "sat", "cp-sat")])
def test_generic_engines_read_24_segments(solver):
    random = Random(5)
    font = random_font(24, 36, seed=5)
    for seen in (1, 3, 4, 12, 36):
        puzzle = displays_of(font, random_lines(font, random, 1, seen))
        (line,) = csp_aoc.explain(puzzle).lines
        assert_right(solver, puzzle, line.verdict, line.readings)


@each([s for s in DAY8_SOLVERS if s.name in ("csp", "isomorphism", "sat", "cp-sat")])
def test_a_single_reading_is_proved_without_listing_wirings(solver):
    letters = "abcdefghijklmn"
    font = Font.of("lamps", letters, {**dict(zip(letters, letters)), "*": letters})
    assert outcome(solver, csp_aoc.parse(f"{' '.join(letters[:12])} | {letters}", font=font)) == "*"
    assert outcome(solver, csp_aoc.parse("ab | a", font=font)) == NoReading.IMPOSSIBLE


HARD = "random:segments=16,glyphs=30,lit=3,seed=1"


@pytest.mark.parametrize(
    ("name", "limit", "value"),
    [
        ("csp", "modelling.MOST_STEPS", {"ac": 5}),
        ("csp-plain", "modelling.MOST_STEPS", {"fc": 5}),
        ("sat", "sat.MOST_CONFLICTS", 1),
        ("sat", "sat.MOST_PROPAGATIONS", 1),
        ("sat", "zero_one.MOST_LITERALS", 1000),
        ("cp-sat", "cp_sat.MOST_DETERMINISTIC_SECONDS", 1e-9),
    ],
)
def test_a_spent_budget_is_unknown(monkeypatch, name, limit, value):
    monkeypatch.setattr(f"csp_aoc.segments.solvers.{limit}", value)
    puzzle = csp_aoc.parse(csp_aoc.generate(8, font=HARD, lines=1, glyphs=12), font=HARD)
    with pytest.raises(UndecidedError, match="line 1: unknown"):
        csp_aoc.solve(puzzle, name)


def test_an_invalid_model_is_not_called_out_of_budget(monkeypatch):
    monkeypatch.setattr("csp_aoc.segments.solvers.cp_sat.MOST_DETERMINISTIC_SECONDS", -1)
    with pytest.raises(csp_aoc.CspAocError, match="invalid"):
        csp_aoc.solve(FULL + "\n", "cp-sat")


def test_auto_sends_declined_lines_to_csp():
    answers = csp_aoc.solve(f"{FULL}\ncf acf | cf cf cf acf\n{FULL}\nab | ab ab ab ab\n")
    assert (answers.part2, answers.solvers) == (2 * 1234 + 1117 + 1111, ("bitmask", "csp"))


def test_auto_builds_a_table_only_for_many_lines():
    answers = csp_aoc.solve(f"{FULL}\n" * 3000 + "cf | cf cf cf cf\n")
    assert (answers.part2, answers.solvers) == (3000 * 1234 + 1111, ("lookup", "csp"))


@each(DAY14_SOLVERS)
def test_day14_cases(solver):
    for case in DAY14_CASES:
        puzzle = csp_aoc.parse(case["input"], partial=True)
        is_long = solver.name == "expand" and sum(case["step40"].values()) > 10**6
        steps, expected = 40, case["step40"]
        if is_long:
            steps, expected = 12, naive.counts(puzzle.template, puzzle.rules, 12)
        assert csp_aoc.solve(puzzle, solver.name, steps=steps).counts == expected


@each(DAY14_SOLVERS)
@given(drawn.polymers(), st.integers(0, 8), st.sampled_from([None, 1, 2, 6, 97, 2**64, 10**30]))
def test_day14_against_the_built_string(solver, polymer, steps, mod):
    text = naive.grown(polymer.template, polymer.rules, steps)
    result = csp_aoc.solve(polymer, solver.name, steps=steps, mod=mod)
    counts = {letter: text.count(letter) for letter in set(text)}
    spread = max(counts.values()) - min(counts.values())
    assert result.counts == {a: n % mod if mod else n for a, n in counts.items()}
    assert (result.length, result.spread) == tuple(
        n % mod if mod else n for n in (len(text), spread)
    )


@each(DAY14_SOLVERS[1:])
@given(drawn.polymers(), st.integers(20, 300), st.sampled_from([None, None, 12, 10**9 + 7, 2**70]))
def test_day14_at_late_steps(solver, polymer, steps, mod):
    counts = naive.counts(polymer.template, polymer.rules, steps)
    expected = {letter: n % mod if mod else n for letter, n in counts.items()}
    assert csp_aoc.solve(polymer, solver.name, steps=steps, mod=mod).counts == expected
