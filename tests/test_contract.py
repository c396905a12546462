"""Every solver in the tables, against the definitions."""

from contextlib import suppress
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
from csp_aoc.polymer.solvers import SOLVERS as DAY14_SOLVERS
from csp_aoc.segments.cases.generate import displays_of, random_font, random_lines
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import NoReading
from csp_aoc.segments.solvers import SEARCH_VARIANTS
from csp_aoc.segments.solvers import SOLVERS as DAY8_SOLVERS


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


@each([*DAY8_SOLVERS, *SEARCH_VARIANTS])
def test_day8_cases(solver):
    for case in DAY8_CASES:
        assert_right(solver, csp_aoc.parse(case["line"]), case["verdict"], case["readings"])


@each([*DAY8_SOLVERS, *SEARCH_VARIANTS])
@given(drawn.lines())
def test_day8_on_any_font(solver, drawn_line):
    font, glyphs, line = drawn_line
    found = list(naive.wirings(line, glyphs, font.segments))
    with suppress(*[NotApplicableError] * (solver.kind == "specialised")):
        assert_right(
            solver, csp_aoc.parse(line, font=font), naive.verdict(found), [r for _, r in found]
        )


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
    font = random_font(random, 24, 36)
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


def test_a_spent_budget_is_unknown(monkeypatch):
    monkeypatch.setattr("csp_aoc.csp.search.MOST_WORK", 5)
    with pytest.raises(UndecidedError, match="line 1: unknown"):
        csp_aoc.solve(FULL + "\n", "csp-plain")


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
        if solver.name == "expand" and sum(case["step40"].values()) > 10**6:
            continue
        assert csp_aoc.solve(puzzle, solver.name, steps=40).counts == case["step40"]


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
