"""Leaders, what-ifs, formulas, the survey and the famous tables."""

import json
import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from math import gcd

import drawn
import naive
import networkx as nx
import pandas
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import CASES, DAY14, DAY14_TEXT, ROOT

import csp_aoc
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.polymer.algebra.signs import trend

INPUTS = ROOT / "inputs"


def assert_leaders_match_direct_counts(found, puzzle, steps=160):
    history = [letters for letters, _ in naive.history(puzzle.template, puzzle.rules, steps)]
    for extreme, proof in ((max, found.most_common), (min, found.least_common)):
        leaders = [naive.leaders(letters, extreme) for letters in history]
        if proof.status == "settled":
            assert set(leaders[proof.from_step :]) == {proof.letters}
            assert not proof.from_step or leaders[proof.from_step - 1] != proof.letters
        else:
            assert proof.status == "changing"
            assert len(set(leaders[steps // 2 :])) > 1


def test_every_table_on_three_letters():
    survey = csp_aoc.survey(3)
    assert (len(survey.tables), sum(row.stands_for for row in survey)) == (2995, 3**9)
    assert Counter(row.most_common.status for row in survey) == {"settled": 2861, "changing": 134}
    assert Counter(row.least_common.status for row in survey) == {"settled": 2851, "changing": 144}
    assert sum(kind.rows for kind in survey.kinds) == 2995
    assert survey.records["recurrence_order"].recurrence_order == max(
        r.recurrence_order for r in survey
    )
    for row in survey:
        assert_leaders_match_direct_counts(row, row.puzzle)


def test_sampled_partial_tables():
    rows = list(csp_aoc.survey_rows(4, partial=True, sample=300, seed=1))
    assert len({tuple(row.rules.items()) for row in rows}) == 300
    assert [row.rules for row in csp_aoc.survey_rows(4, partial=True, sample=9, seed=1)] == [
        row.rules for row in rows[:9]
    ]
    for row in rows:
        assert_leaders_match_direct_counts(row, row.puzzle, 400)


@pytest.mark.parametrize("d", range(2, 13))
def test_sterns_sequence(d):
    letters = "0123456789AB"[:d]
    rules = [
        f"{letters[a]}{letters[b]} -> {letters[(a + b) % d]}" for a in range(d) for b in range(d)
    ]
    puzzle = csp_aoc.parse("\n".join(["11", *rules]))
    assert d != 5 or puzzle == csp_aoc.load(INPUTS / "stern-mod-5.txt")
    dynamics = csp_aoc.analyse_graph(puzzle)
    pairs = [letters[a] + letters[b] for a in range(d) for b in range(d) if gcd(a, b, d) == 1]
    (limits,) = dynamics.pair_limits
    assert {p: own.fraction for p, own in limits.items()} == dict.fromkeys(
        pairs, Fraction(1, len(pairs))
    )
    assert_leaders_match_direct_counts(dynamics, puzzle)


def test_thue_morse():
    path = INPUTS / "thue-morse.txt"
    assert csp_aoc.polymer_slice(path, 8, 0, 256) == "".join(
        "AB"[n.bit_count() % 2] for n in range(256)
    )
    assert csp_aoc.complexity(path, 12).complexity == [2, 4, 6, 10, 12, 16, 20, 22, 24, 28, 32, 36]


def test_fibonacci():
    dynamics = csp_aoc.analyse_graph(INPUTS / "fibonacci.txt", 30, formulas=True, partial=True)
    assert dynamics.counts == {"A": sympy.fibonacci(31) + 1, "B": sympy.fibonacci(30)}
    assert dynamics.formulas["B"][:2] == ((0, 1), (1, -1, -1))


@pytest.mark.parametrize(
    ("term", "signs", "first_safe_step"),
    [
        (lambda n: 5 if n < 3 else 0, {0}, 3),
        (lambda n: 101**n - 10**6 * 100**n, {1}, 1389),
        (lambda n: 2**n * n - 900 * 2**n + (-2) ** n, {1}, 902),
        (lambda n: 3 * 2**n + 2 * (-2) ** n, {1}, 0),
        (lambda n: 2**n + (-2) ** n - 1, {-1, 1}, None),
        (lambda n: 2**n + (-2) ** n, {0, 1}, None),
        (lambda n: int(sympy.re(sympy.expand((2 + sympy.I) ** n))) + 2**n, {-1, 1}, None),
        # A tie with roots whose angle is no fraction of a turn: beyond these arguments.
        (lambda n: int(sympy.re(sympy.expand((3 + 4 * sympy.I) ** n))) + 5**n, set(), None),
    ],
)
def test_the_sign_of_known_sequences(term, signs, first_safe_step):
    found = trend(term, 4, 8192)
    assert found.signs == signs
    assert (
        found.from_step is None if first_safe_step is None else found.from_step >= first_safe_step
    )


def test_a_long_period_is_answered():
    dynamics = csp_aoc.analyse_graph(CASES / "day14-long-period.txt", partial=True)
    counts = csp_aoc.solve(dynamics.polymer, steps=10**12).counts
    shares = {letter: count / sum(counts.values()) for letter, count in counts.items()}
    assert {a: own.value for a, own in dynamics.limits[0].items()} == pytest.approx(
        shares, abs=1e-9
    )
    assert dynamics.check.agrees
    with pytest.raises(LimitError, match="too far"):
        csp_aoc.polymer_slice(dynamics.polymer, 10**20, 0, 5)


def test_results_survive_pickling_and_threads():
    def analysed(name):
        return csp_aoc.analyse_graph(DAY14_TEXT[name], partial=True, formulas=True)

    expected = [csp_aoc.to_json(analysed(name)) for name in DAY14_TEXT]
    with ThreadPoolExecutor(6) as pool:
        copies = [pickle.loads(pickle.dumps(own)) for own in pool.map(analysed, [*DAY14_TEXT] * 3)]
    assert list(map(csp_aoc.to_json, copies)) == expected * 3


def test_rules_change_only_by_making_a_new_puzzle(cli):
    puzzle = csp_aoc.load(DAY14)
    for change in (
        lambda r: r.pop("BB"),
        lambda r: r.update(BB="B"),
        lambda r: r.__setitem__("BB", "B"),
    ):
        with pytest.raises(TypeError, match="with_rules"):
            change(puzzle.rules)
    changed = puzzle.with_rules({"bn": "b"})
    assert changed.rules == {**puzzle.rules, "BN": "B"} != puzzle.rules
    assert str(csp_aoc.solve(changed).part2) in cli("solve", DAY14, "--set", "BN -> B").stdout
    assert cli("solve", "-", "--set", "AA->A", stdin="AB\nAB -> A").returncode == 0
    with pytest.raises(UsageError, match=r"no rule for .*Z"):
        puzzle.with_rules({puzzle.template[:2]: "Z"})
    with pytest.raises(UsageError, match="no rule such as"):
        puzzle.with_rules({"BN": "BB"})


@given(drawn.polymers(), st.integers(0, 25))
def test_sensitivity(polymer, steps):
    def spread(rules):
        counts = naive.counts(polymer.template, rules, steps).values()
        return max(counts) - min(counts)

    firing = {p for _, pairs in naive.history(polymer.template, polymer.rules, 20) for p in pairs}
    letters = set(polymer.template + "".join(polymer.rules) + "".join(polymer.rules.values()))
    expected = {
        (pair, letter, spread({**polymer.rules, pair: letter}))
        for pair in firing & set(polymer.rules)
        for letter in letters - {polymer.rules[pair]}
    }
    changes = csp_aoc.analyse_graph(polymer, steps, sensitivity=True).sensitivity
    assert sorted(changes) == sorted(expected)
    sizes = [abs(change.spread - spread(polymer.rules)) for change in changes]
    assert sizes == sorted(sizes, reverse=True)


@given(drawn.polymers("ABC"))
def test_formulas(polymer):
    history = [letters for letters, _ in naive.history(polymer.template, polymer.rules, 30)]
    x, n = sympy.symbols("x n")
    for letter, own in csp_aoc.analyse_graph(polymer, formulas=True).formulas.items():
        counts = [letters.get(letter, 0) for letters in history]
        above, below, series = (sympy.Poly(c[::-1], x) for c in (*map(list, own[:2]), counts))
        assert (series * below - above).rem(sympy.Poly(x**31)).is_zero
        assert (sympy.gcd(above, below).degree(), own.denominator[0]) == (0, 1)
        assert bool(own.closed_form) == all(f.degree() <= 2 for f, _ in below.factor_list()[1])
        if own.closed_form:
            formula = sympy.sympify(own.closed_form)
            for step in range(max(own.from_step - 1, 0), own.from_step + 4):
                assert (sympy.expand(formula.subs(n, step)) == counts[step]) == (
                    step >= own.from_step
                )


@settings(max_examples=150)
@given(drawn.polymers("ABC"), st.integers(1, 5))
def test_complexity(polymer, longest):
    """A word grows from a word no longer than itself, so words can be grown one by one."""
    words, size = {polymer.template}, 0
    while len(words) != size:
        size, grown = len(words), [naive.grown(word, polymer.rules, 1) for word in words]
        words |= {text[at : at + 6] for text in grown for at in range(len(text))}
    expected = [
        len({word[at : at + k] for word in words for at in range(len(word) - k + 1)})
        for k in range(1, longest + 1)
    ]
    assert csp_aoc.complexity(polymer, longest).complexity == expected


def test_the_survey_command(cli, tmp_path):
    for options, rows, tables in (([], 8, 16), (["--partial"], 15, 81)):
        found = json.loads(cli("survey", "--letters", 2, *options, "--json", "-o", "s.csv").stdout)
        assert (len(found["tables"]), sum(own["stands_for"] for own in found["tables"])) == (
            rows,
            tables,
        )
        assert pandas.read_csv(tmp_path / "s.csv").stands_for.sum() == tables
    assert "--sample" in cli("survey", "--letters", 4).stderr
    assert "the longest recurrence" in cli("survey", "--letters", 5, "--sample", 4).stdout
    assert len(csp_aoc.survey(2, where=lambda row: row.stands_for > 1).tables) == 4


def test_networkx_takes_the_weighted_graph():
    graph = csp_aoc.rule_graph(DAY14_TEXT["two-classes"], weighted=True)
    assert (type(graph), graph["AA"]["AA"], graph["AB"]["AC"]) == (
        nx.DiGraph,
        {"weight": 2},
        {"weight": 1},
    )
    real = csp_aoc.rule_graph(DAY14, weighted=True)
    assert max(abs(nx.adjacency_spectrum(real))) == pytest.approx(2)
    assert sum(nx.pagerank(real).values()) == pytest.approx(1)
    assert len(nx.katz_centrality(real)) == len(real)
