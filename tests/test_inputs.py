"""The bundled inputs, and any folder that CSP_AOC_INPUTS names."""

import json

import naive
import pytest
from samples import DAY8, DAY14, RECORDED

import csp_aoc


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.name)
def test_all_solvers_give_the_recorded_answers(cli, path):
    part1, part2 = map(str, RECORDED[path])
    assert csp_aoc.solve(path).parts == RECORDED[path]
    done = cli("compare", path, "--json", "--time-limit", 120)
    comparison = json.loads(done.stdout)
    assert (done.returncode, comparison["agree"]) == (0, True)
    for row in comparison["solvers"]:
        assert (row["status"], row["part1"]) == ("ok", part1)
        assert row["part2"] == (None if row["name"] == "expand" else part2)


@pytest.mark.parametrize(
    "path", [p for p in RECORDED if csp_aoc.load(p).day == 14], ids=lambda p: p.name
)
def test_leaders_of_real_inputs_are_settled(path):
    dynamics = csp_aoc.analyse_graph(path)
    assert dynamics.most_common.status == dynamics.least_common.status == "settled"


def test_bundled_answers_match_the_definitions():
    readings = [
        reading for line in DAY8.read_text().splitlines() for _, reading in naive.wirings(line)
    ]
    assert RECORDED[DAY8] == (sum(d in "1478" for d in "".join(readings)), sum(map(int, readings)))
    polymer = csp_aoc.load(DAY14)
    counts = [naive.counts(polymer.template, polymer.rules, n).values() for n in (10, 40)]
    assert RECORDED[DAY14] == tuple(max(own) - min(own) for own in counts)


def test_bundled_inputs_are_the_generators_own():
    assert DAY8.read_text() == csp_aoc.generate(8, seed=2021)
    assert DAY14.read_text() == csp_aoc.generate(14, seed=2021)
