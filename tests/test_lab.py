import csv
import json

import pytest
from samples import DAY8, DAY14, FULL

import csp_aoc
from csp_aoc.base.errors import NotInstalledError
from csp_aoc.contract import Request, Solver, solver_named
from csp_aoc.lab import benchmarking, comparing, curves, verifying
from csp_aoc.lab.benchmarking import Cell, SweepResult
from csp_aoc.polymer.day import Day14
from csp_aoc.segments.day import Day8

PLANTED = Solver("planted", "specialised", "planted", "anything")
BITMASK, PAIR_COUNTS = (
    solver_named("bitmask", Day8().solvers),
    solver_named("pair-counts", Day14().solvers),
)


def test_a_disagreement_that_cancels_is_found_at_its_line():
    result = comparing.compare(Day8(), csp_aoc.load(DAY8), [BITMASK, PLANTED], Request(), 30)
    assert result.solvers[0].answers == result.solvers[1].answers
    assert result.agree is False
    assert result.disagreement.startswith("line 5: bitmask reads")


def test_a_disagreement_is_traced_to_its_first_step():
    result = comparing.compare(
        Day14(), csp_aoc.load(DAY14), [PAIR_COUNTS, PLANTED], Request((5000,)), 30
    )
    assert result.solvers[0].spread == result.solvers[1].spread
    assert result.agree is False
    assert result.disagreement.startswith("step 777, letter B")


def test_a_hang_an_abort_and_a_missing_extra_become_rows():
    faulty = [PLANTED._replace(name=fault, options={"fault": fault}) for fault in ("hang", "abort")]
    absent = PLANTED._replace(needs="no_such_module")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(csp_aoc.base.extras.EXTRA_OF_MODULE, "no_such_module", "engines")
        with pytest.raises(NotInstalledError, match=r'pip install "\.\[engines\]"'):
            absent.load()
    result = comparing.compare(Day8(), csp_aoc.load(DAY8), [BITMASK, *faulty], Request(), 2)
    assert [row.status for row in result.solvers] == ["ok", "timeout", "error"]
    assert result.agree is None


def test_searches_vary_and_report_their_effort():
    result = csp_aoc.compare(FULL + "\n", "csp-plain", vary_search=True)
    tried = {row.name: row.effort["values tried"] for row in result.solvers}
    assert result.agree
    assert len(tried) == 6
    assert tried["csp-plain/optimized"] < tried["csp-plain/optimized/no-fc"]
    assert all(0 < row.build_seconds < row.seconds for row in result.solvers)


def test_verify(cli):
    done = cli("verify", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["ok"], result["not_installed"]) == (0, True, [])
    exhausted = [check["cases"] for check in result["checks"] if check["exhaustive"]]
    assert {5040, 1023, 81 * 30 * 5} < set(exhausted)
    assert set(result["checks"][0]["solvers"].values()) == {5040}


def test_verify_can_fail():
    day, reference = Day8(), solver_named("brute-force", Day8().solvers)
    index, family = next((i, f) for i, f in enumerate(day.families()) if "typos of one" in f.name)
    truths = verifying.run_family(day, index, reference, 0)
    wrong = [dict.fromkeys(findings, "0000") for findings in truths]
    check = verifying.judge(
        day, family, 0, {"brute-force": truths, "planted": wrong, "dead": "boom"}
    )
    assert check.failures == check.cases + 1


def test_bench_writes_every_format(cli, tmp_path):
    outputs = ["-o", "b.json", "-o", "b.csv", "-o", "b.md", "--plot", "b.png"]
    done = cli(
        "bench",
        "steps",
        "--sizes",
        "5,40",
        "--solver",
        "expand,packed,graph",
        "--repeats",
        2,
        "--time-limit",
        20,
        *outputs,
    )
    saved = json.loads((tmp_path / "b.json").read_text())
    cells = {(cell["solver"], cell["size"]): cell for cell in saved["sweeps"][0]["cells"]}
    assert (done.returncode, saved["format_version"], saved["seed"]) == (0, 1, 0)
    assert cells["expand", 40]["status"] == "not-applicable"
    assert len(cells["packed", 40]["samples"]) == 2
    assert len(list(csv.DictReader((tmp_path / "b.csv").read_text().splitlines()))) == 11
    assert "| packed |" in (tmp_path / "b.md").read_text()
    assert (tmp_path / "b.png").read_bytes().startswith(b"\x89PNG")


def test_bench_marks_wrong_answers_and_skips_after_a_timeout():
    sweep = Day8().sweeps()[0]._replace(sizes=(10, 20))
    hanging = PLANTED._replace(name="hang", options={"fault": "hang"})
    result = benchmarking.run_sweep(Day8(), sweep, [BITMASK, PLANTED, hanging], 0, 1, 2)
    statuses = {
        name: [cell.status for cell in result.cells if cell.solver == name] for name in result.kinds
    }
    assert statuses == {
        "bitmask": ["ok", "ok"],
        "planted": ["wrong", "wrong"],
        "hang": ["timeout", "skipped"],
    }


@pytest.mark.parametrize("day", [Day8(), Day14()], ids=["8", "14"])
def test_sweeps_confirm_right_findings_only(day):
    for sweep in day.sweeps():
        puzzle, request = sweep.job(sweep.sizes[0], 0)
        findings = day.job(day.solvers[0 if day.number == 8 else 1], puzzle, request)(
            csp_aoc.base.effort.Effort()
        )
        assert sweep.confirms(puzzle, request, findings)
        assert not sweep.confirms(puzzle, request, {place: {} for place in findings})


def test_growth_and_crossings_of_known_curves():
    laws = {"line": lambda n: 50.0 * n, "square": lambda n: 1.0 * n * n}
    cells = [Cell(name, n, "ok", (law(n),) * 3) for name, law in laws.items() for n in (1, 10, 100)]
    sweep = SweepResult("n", 8, "", (1, 10, 100), dict.fromkeys(laws, "generic"), tuple(cells))
    assert [curves.growth(sweep, name) for name in laws] == pytest.approx([1, 2])
    assert curves.crossings(sweep) == [(pytest.approx(50), "square", "line", pytest.approx(2500))]
