import json
from fractions import Fraction
from random import Random

import drawn
import naive
import networkx as nx
import pytest
from flint import fmpz_mat
from hypothesis import given, settings
from samples import DAY14, DAY14_CASES, DAY14_TEXT, FOLDERS, LATE_LEADER

import csp_aoc
from csp_aoc.base.errors import LimitError
from csp_aoc.polymer.algebra.pair_matrix import PairMatrix
from csp_aoc.polymer.cases.for_verify import any_polymer
from csp_aoc.polymer.cases.generate import random_polymer
from csp_aoc.polymer.dynamics import analysis as dynamics_module
from csp_aoc.polymer.dynamics import leaders

RECORDED = [
    json.loads(path.read_text())
    | {
        "name": path.stem,
        "input": path.with_name(path.name.replace("-dynamics.json", ".txt")).read_text(),
    }
    for folder in FOLDERS
    for path in folder.glob("*-dynamics.json")
]


def case(name):
    return csp_aoc.parse(DAY14_TEXT[name], partial=True)


@pytest.mark.parametrize("expected", DAY14_CASES + RECORDED, ids=lambda expected: expected["name"])
def test_cases(expected):
    dynamics = csp_aoc.analyse_graph(csp_aoc.parse(expected["input"], partial=True))
    data = csp_aoc.to_json(dynamics)
    assert data["growth"]["rate"] == pytest.approx(expected["rate"])
    assert (data["growth"]["power"], data["recurrence_order"]) == (
        expected["power"],
        expected["recurrence_order"],
    )
    for limits, wanted in zip(data["limits"], expected["limits"], strict=True):
        got = {
            a: limit["exact"] if isinstance(wanted[a], str) else round(limit["value"], 6)
            for a, limit in limits.items()
        }
        assert got == wanted
    for end in ("most_common", "least_common"):
        if expected[end]:
            assert data[end].items() >= {"status": "settled", **expected[end]}.items()
    assert dynamics.counts == expected["step40"]
    assert dynamics.check.agrees
    csp_aoc.show(dynamics)


def test_irrational_limits_are_polynomials_in_the_rate():
    dynamics = csp_aoc.analyse_graph(case("golden"))
    assert dynamics.growth.polynomial == "x^2 - x - 1"
    assert [limit.exact for limit in dynamics.limits[0].values()] == ["r - 1", "-r + 2"]


def test_a_change_for_ever_has_a_reason():
    dynamics = csp_aoc.analyse_graph(case("period2-oscillates"))
    assert (dynamics.most_common.status, dynamics.least_common.status) == ("settled", "changing")
    assert dynamics.least_common.reason.startswith("C and D overtake each other")
    assert [pair_class.period for pair_class in dynamics.classes] == [2]


def test_structure():
    dynamics = csp_aoc.analyse_graph(
        csp_aoc.parse(DAY14_TEXT["two-classes"] + "CC -> A", partial=True)
    )
    assert dynamics.unused_rules == ["CC"]
    assert {c.pairs: (c.is_closed, c.period) for c in dynamics.classes} == {
        ("AB",): (False, None), ("AC",): (False, 1), ("CB",): (False, 1),
        ("AA",): (True, 1), ("BB",): (True, 1),
    }  # fmt: skip
    assert dynamics.class_shares[0]["AA"].fraction == Fraction(1, 2)


def test_the_late_leader():
    dynamics = csp_aoc.analyse_graph(LATE_LEADER)
    assert naive.leaders(dynamics.counts, max) == "F"
    assert (dynamics.most_common.letters, dynamics.most_common.from_step) == ("P", 474)
    for steps in (40, 473, 474, 20_000):
        exact = csp_aoc.solve(LATE_LEADER, steps=steps).spread
        assert csp_aoc.solve(LATE_LEADER, steps=steps, mod=10**9 + 7).spread == exact % (10**9 + 7)


def test_leaders_of_partial_tables():
    level = csp_aoc.analyse_graph(csp_aoc.parse("BAB\nAB -> A\nBA -> B", partial=True))
    assert (level.most_common.letters, level.least_common.letters) == ("B", "A")
    polymer = random_polymer(Random(2), rule_share=0.8)
    proof = csp_aoc.analyse_graph(polymer).most_common
    assert proof.letters == naive.leaders(naive.counts(polymer.template, polymer.rules, 900), max)


def test_a_modular_spread_without_a_proof_is_none():
    result = csp_aoc.solve(case("period2-oscillates"), steps=10**100, mod=97)
    assert result.spread is None
    assert "no proof" in csp_aoc.to_json(result)["reason"]


@settings(max_examples=150)
@given(drawn.polymers())
def test_dynamics_match_direct_counts(polymer):
    dynamics = csp_aoc.analyse_graph(polymer)
    history = list(naive.history(polymer.template, polymer.rules, 60))
    assert dynamics.check.agrees

    # The least recurrence's order is the rank of the matrix of shifted counts.
    letters = list(dynamics.limits[0])
    shifts = [[history[k + j][0].get(a, 0) for j in range(20) for a in letters] for k in range(20)]
    assert dynamics.recurrence_order == fmpz_mat(shifts).rank()
    sizes = [abs(root) for root in dynamics.eigenvalues]
    found = [dynamics.growth.rate, dynamics.second_eigenvalue][: len(sizes)]
    assert found == pytest.approx(sizes[:2], rel=1e-5)

    for step in (20_000, 20_001, 20_002):
        counts = csp_aoc.solve(polymer, "matrix", steps=step).counts
        limits = dynamics.limits[step % len(dynamics.limits)]
        shares = {letter: count / sum(counts.values()) for letter, count in counts.items()}
        assert shares == pytest.approx(
            {letter: limit.value for letter, limit in limits.items()}, abs=3e-3
        )

    for kind, bound in dynamics_module.LARGEST_EXACT.items():
        step = dynamics.overflow_steps[kind]
        around = [10**30] if step is None else [step - 1, step]
        over = [
            max(csp_aoc.solve(polymer, "recurrence", steps=n).counts.values()) > bound
            for n in around
        ]
        assert over == [False, True][: len(around)]


@pytest.mark.parametrize("share", [1, 0.9])
def test_pair_limits_of_real_sized_tables(share):
    compared = 0
    for seed in range(6):
        polymer = random_polymer(Random(seed), rule_share=share)
        dynamics = csp_aoc.analyse_graph(polymer)
        if dynamics.second_eigenvalue < 0.97 * dynamics.growth.rate:
            *_, (_, pairs) = naive.history(polymer.template, polymer.rules, 800)
            limits = {pair: limit.value for pair, limit in dynamics.pair_limits[0].items()}
            total = sum(pairs.values())
            assert {p: pairs.get(p, 0) / total for p in limits} == pytest.approx(limits, abs=1e-8)
            compared += 1
    assert compared >= 3


def test_no_proof_is_contradicted_on_a_thousand_tables(monkeypatch):
    monkeypatch.setattr(leaders, "LAST_STEP_COUNTED", 128)
    monkeypatch.setattr(leaders, "_FEWEST_PAIRS_CERTIFIED", 0)
    random, settled = Random(0), 0
    for _ in range(1000):
        polymer = any_polymer(random, 6)
        history = [letters for letters, _ in naive.history(polymer.template, polymer.rules, 250)]
        for extreme, proof in leaders.Race(PairMatrix(polymer)).leadership.items():
            if proof.status == "settled":
                settled += 1
                holds = [naive.leaders(letters, extreme) == proof.letters for letters in history]
                assert all(holds[proof.from_step :])
                assert not proof.from_step or not holds[proof.from_step - 1]
    assert settled > 1500


def test_the_check_can_fail(monkeypatch):
    monkeypatch.setattr("csp_aoc.polymer.solvers.pair_counts.count", lambda *_: [{"A": 1, "B": 1}])
    assert not csp_aoc.analyse_graph(case("golden")).check.agrees


def test_the_rule_graph_is_a_real_multigraph():
    graph = csp_aoc.rule_graph(case("two-classes"))
    assert type(graph) is nx.MultiDiGraph
    assert graph.number_of_edges("AA", "AA") == 2
    assert graph.nodes["AA"].items() >= {"limit": 0.5, "count": 2**39 - 1, "closed": True}.items()


def test_far_steps():
    prime = 2**61 - 1
    exact = csp_aoc.solve(DAY14, steps=200_000)
    assert exact.length == 19 * 2**200_000 + 1
    assert {a: n % prime for a, n in exact.counts.items()} == csp_aoc.solve(
        DAY14, "matrix", steps=200_000, mod=prime
    ).counts
    assert len(repr(exact)) < 300
    far = [
        csp_aoc.solve(DAY14, name, steps=10**100, mod=10**12).counts
        for name in ("matrix", "recurrence")
    ]
    assert far[0] == far[1]
    assert csp_aoc.solve(case("linear"), steps=10**400).counts == {"A": 10**400 + 1, "B": 1}


def test_long_work_in_a_worker_or_in_pieces_gives_the_same(monkeypatch):
    expected = [csp_aoc.solve(DAY14, steps=6000, mod=mod).counts for mod in (None, 1000)]
    monkeypatch.setattr("csp_aoc.polymer.algebra.far_steps._BITS_WORTH_A_WORKER", 0)
    assert [csp_aoc.solve(DAY14, steps=6000, mod=mod).counts for mod in (None, 1000)] == expected


@pytest.mark.parametrize("steps", [10**9, 10**400])
def test_a_request_too_large_for_memory_points_to_mod(steps):
    with pytest.raises(LimitError, match="--mod"):
        csp_aoc.solve(DAY14, steps=steps)


@given(drawn.polymers())
def test_exact_counts_factor_by_factor(polymer):
    assert (
        csp_aoc.solve(polymer, steps=12_345).counts
        == csp_aoc.solve(polymer, "matrix", steps=12_345).counts
    )
