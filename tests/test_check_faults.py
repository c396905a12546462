"""Each known fault, planted in a function, is caught, shrunk and named."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from random import Random

import naive
import pytest
from hypothesis import given
from programs import day08, day14

import csp_aoc
from csp_aoc import strategies
from csp_aoc.polymer.cases import for_check as day14_trials
from csp_aoc.segments.cases import for_check as day8_trials


def assert_is_a_real_counterexample(example, program, partial=False):
    assert example.expected == csp_aoc.solve(csp_aoc.parse(example.input, partial=partial)).parts
    assert example.got == tuple(program(example.input)) != example.expected


@pytest.mark.parametrize(
    ("fault", "diagnosis"),
    [
        ("repeated pair", "repeated in the template"),
        ("forgets last", "last letter is forgotten"),
        ("subtracts ends", "subtracted before halving"),
        ("rounds up", "rounded up"),
        ("last is most common", "assumed to be the most common"),
        ("drops last", "starts no pair"),
        ("keeps parents", "parents are kept"),
        ("in place", "in place"),
        ("32 bits", "32 bits"),
        ("absent is zero", "never appears"),
        ("inserted only", "inserted letters"),
        ("reuses leaders", "leaders of step 10"),
        ("unlisted", None),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_day14_faults(fault, diagnosis, seed):
    program = partial(day14.solve, fault=fault)
    result = csp_aoc.check(program, day=14, seed=seed)
    assert result.verdict == "wrong"
    assert_is_a_real_counterexample(result.counterexample, program)
    assert len(set(filter(str.isalpha, result.counterexample.input))) <= 4
    assert result.diagnosis is None if diagnosis is None else diagnosis in result.diagnosis
    assert "Or:" not in (result.diagnosis or "")


@pytest.mark.parametrize(
    ("fault", "diagnosis"),
    [
        ("skips", "output is skipped"),
        ("left side", "left side"),
        ("inverts", "inverted"),
        ("unsorted", "unsorted"),
        ("octal", "octal"),
        ("confuses", "0, 6 and 9"),
        ("equal readings", "count once"),
        ("one wiring", None),
    ],
)
def test_day8_faults(fault, diagnosis):
    program = partial(day08.solve, fault=fault)
    result = csp_aoc.check(program, day=8, seed=1)
    assert result.verdict == "wrong"
    assert_is_a_real_counterexample(result.counterexample, program)
    assert len(result.counterexample.input.splitlines()) <= 2
    assert result.diagnosis is None if diagnosis is None else diagnosis in result.diagnosis


def test_a_function_may_have_used_pools():
    def program(text):
        with ProcessPoolExecutor(1) as processes:
            return processes.submit(day14.solve, text).result()

    assert csp_aoc.check(program, day=14).ok
    assert THREADS.submit(int).result() == 0
    assert csp_aoc.check(on_a_thread, day=14).ok


THREADS = ThreadPoolExecutor(1)


def on_a_thread(text):
    return THREADS.submit(day14.solve, text).result()


def test_a_function_may_keep_state_as_a_script_does():
    seen = []

    def program(text):
        seen.extend(text.splitlines())
        return day08.solve("\n".join(seen))

    assert csp_aoc.check(program, day=8, seed=1).ok


def test_a_program_that_builds_the_string_times_out():
    result = csp_aoc.check(partial(day14.solve, fault="builds the string"), day=14, time_limit=0.5)
    assert result.verdict == "timeout"
    assert len(set(filter(str.isalpha, result.counterexample.input))) == 1


@pytest.mark.parametrize(
    ("fault", "about", "verdict"),
    [
        ("missing rule", "missing rules", "crash"),
        ("one letter", "one letter", "crash"),
        ("no slot for Z", "A to Z", "crash"),
        ("float halving", "100,000 letters", "wrong"),
    ],
)
def test_faults_beyond_the_shape_are_reported_apart(fault, about, verdict):
    result = csp_aoc.check(partial(day14.solve, fault=fault), day=14, seed=1, strict=True)
    assert (result.verdict, result.ok) == ("pass", False)
    (failure,) = (failure for failure in result.strict if about in failure.counterexample.about)
    assert failure.verdict == verdict
    assert failure.counterexample.is_shrunk


def test_strict_catches_the_reading_of_an_impossible_line():
    (failure,) = csp_aoc.check(day08.solve, day=8, seed=1, strict=True).strict
    assert failure.counterexample.expected == (None, None)
    assert not list(naive.wirings(failure.counterexample.input))


@pytest.mark.parametrize("day", [8, 14])
def test_our_own_solver_passes_everything(day):
    result = csp_aoc.check(
        lambda text: csp_aoc.solve(csp_aoc.parse(text, partial=True)), day, strict=True, seed=3
    )
    assert (result.verdict, result.strict, result.parts_checked) == ("pass", (), (1, 2))


def test_built_in_sizes_keep_the_full_case():
    def program(text):
        early, late = day14.solve(text, "unlisted")
        return early, late + (len(text) != 822)

    result = csp_aoc.check(program, day=14, seed=1)
    assert (result.verdict, len(result.counterexample.input)) == ("wrong", 822)


def test_built_in_sizes_keep_the_full_case_of_a_known_fault():
    def program(text):
        return day14.solve(text)[0] + (len(text) != 822), day14.solve(text, "32 bits")[1]

    result = csp_aoc.check(program, day=14, seed=1)
    assert (len(result.counterexample.input), "32 bits" in result.diagnosis) == (822, True)


def test_a_program_that_is_right_only_by_luck_is_still_shrunk():
    def program(text):
        early, late = day14.solve(text)
        return early + (early % 16 != 0 or len(text) != 822), late

    assert csp_aoc.check(program, day=14, seed=1).counterexample.is_shrunk


@pytest.mark.parametrize("seed", [1, 7, 8])
def test_bare_numbers_are_not_mixed_up_on_small_inputs(seed):
    def program(text):
        print(*day08.solve(text, "equal readings"), sep="\n")

    example = csp_aoc.check(program, day=8, seed=seed).counterexample
    assert_is_a_real_counterexample(example, partial(day08.solve, fault="equal readings"))
    assert len(example.input.splitlines()) == 2


def test_the_assertion_helper_shows_the_shrunk_case():
    csp_aoc.assert_solves(day14.solve, day=14)
    with pytest.raises(AssertionError, match="part 2"):
        csp_aoc.assert_solves(lambda text: day14.solve(text)[0], day=14)
    with pytest.raises(AssertionError, match=r"(?s)32 bits.*smallest failing input.*->"):
        csp_aoc.assert_solves(partial(day14.solve, fault="32 bits"), day=14)


@pytest.mark.parametrize("seed", range(5))
def test_cases_have_the_real_shape(seed):
    cases = dict(day14_trials.cases(Random(seed)))
    for polymer in cases.values():
        assert (len(polymer.template), len(polymer.rules)) == (20, 100)
        assert set(polymer.template + "".join(polymer.rules.values())) <= set("BCFHKNOPSV")
    late = cases["a letter that first appears after step 10"]
    assert late.letters_at(10) != late.letters_at(40)


def test_day8_cases_hold_every_wiring():
    puzzles = [case.puzzle for case in day8_trials.cases(Random(0))]
    assert {len(puzzle.lines) for puzzle in puzzles} == {200}
    assert (
        len({frozenset(line.patterns) for puzzle in puzzles[:26] for line in puzzle.lines}) == 5040
    )


@given(strategies.day8(), strategies.day14())
def test_strategies_make_valid_puzzles(displays, polymer):
    assert csp_aoc.solve(displays).parts == day08.solve(displays)
    assert csp_aoc.solve(polymer).parts == tuple(day14.solve(polymer))
