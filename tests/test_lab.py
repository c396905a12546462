"""compare, verify and bench: each must fail on a wrong answer, and on a missing one."""

import json
import shutil

import pandas
import planted
import pytest
from samples import AMBIGUOUS, DAY8, DAY14, FULL, ROOT, STORED

import csp_aoc
from csp_aoc.base import extras
from csp_aoc.base.errors import InputError, NotInstalledError, SolverError
from csp_aoc.contract import Request, Setting, solver_named
from csp_aoc.lab import benchmarking, comparing, curves, verifying
from csp_aoc.lab.benchmarking import Cell, SweepResult
from csp_aoc.polymer import auto as day14_auto
from csp_aoc.polymer import for_lab as day14
from csp_aoc.polymer.cases import for_bench as day14_sweeps
from csp_aoc.polymer.cases import for_verify as day14_families
from csp_aoc.polymer.solvers import SOLVERS as DAY14_SOLVERS
from csp_aoc.segments import auto as day8_auto
from csp_aoc.segments import for_lab as day8
from csp_aoc.segments.cases import for_bench as day8_sweeps
from csp_aoc.segments.cases import for_verify as day8_families
from csp_aoc.segments.solvers import SOLVERS as DAY8_SOLVERS

BITMASK = solver_named("bitmask", DAY8_SOLVERS)
PAIR_COUNTS = solver_named("pair-counts", DAY14_SOLVERS)


def beside_bitmask(*faults, time_limit=30):
    solvers = [BITMASK, *map(planted.solver, faults)]
    return comparing.compare(day8, csp_aoc.load(DAY8), solvers, Request(), time_limit)


def test_a_disagreement_that_cancels_is_found_at_its_line():
    result = beside_bitmask("swap")
    assert result.solvers[0].answers == result.solvers[1].answers
    assert result.agree is False
    assert result.disagreement.startswith("line 5: bitmask reads")


def test_a_disagreement_is_traced_to_its_first_step():
    solvers = [PAIR_COUNTS, planted.solver("late")]
    result = comparing.compare(day14, csp_aoc.load(DAY14), solvers, Request((1500,)), 30)
    assert result.solvers[0].spread == result.solvers[1].spread
    assert result.agree is False
    assert result.disagreement.startswith("step 777, letter B")


def test_a_missing_answer_is_a_disagreement():
    result = beside_bitmask("first only")
    assert (result.agree, result.solvers[1].part2) == (False, None)
    assert result.disagreement.endswith("first only gives no answer")
    solvers = [PAIR_COUNTS, planted.solver("first only")]
    result = comparing.compare(day14, csp_aoc.load(DAY14), solvers, Request(), 30)
    assert result.disagreement == "step 40: first only gives no answer"


def test_solve_gives_no_sum_of_some_of_the_lines():
    puzzle, silent = csp_aoc.load(DAY8), planted.solver("first only")
    with pytest.raises(SolverError, match="line 2"):
        day8_auto.solve(puzzle.font, puzzle.lines, silent)
    with pytest.raises(SolverError, match="step 40"):
        day14_auto.answers(csp_aoc.load(DAY14), silent)


def test_failures_become_rows_that_keep_what_was_done():
    result = beside_bitmask("none", "hang", "abort", "raises", "too many", time_limit=1)
    _, _, hung, aborted, raised, _ = result.solvers
    assert [row.status for row in result.solvers[2:]] == ["timeout", "error", "error", "error"]
    assert (result.agree, result.ok) == (True, False)
    assert [place.status for place in hung.places[2:4]] == ["ok", "timeout"]
    assert (hung.effort, hung.hardest, hung.part1) == ({"lines": 3}, 4, None)
    assert "signal 6" in aborted.note
    assert raised.note == "KeyError: 'planted'"


def test_missing_extras_take_one_line(monkeypatch, capsys):
    monkeypatch.setitem(extras.EXTRA_OF_MODULE, "no_such_module", "engines")
    absent = [BITMASK._replace(name=name, needs="no_such_module") for name in "xy"]
    with pytest.raises(NotInstalledError, match=r'pip install "\.\[engines\]"'):
        absent[0].load()
    csp_aoc.show(comparing.compare(day8, csp_aoc.parse(FULL), [BITMASK, *absent], Request(), 9))
    assert capsys.readouterr().out.endswith(
        'For x and y, run pip install ".[engines]" in your clone.\n'
    )


def test_searches_vary_and_report_their_effort():
    result = csp_aoc.compare(FULL + "\n", "csp-plain", vary_search=True)
    tried = {row.name: row.effort["values tried"] for row in result.solvers}
    assert result.agree
    assert len(tried) == 6
    assert tried["csp-plain/optimized"] < tried["csp-plain/optimized/no-fc"]
    assert all(0 < row.build_seconds < row.seconds for row in result.solvers)


def test_the_ablation_and_its_files(cli, tmp_path):
    stdin = f"{FULL}\n{FULL}\n{AMBIGUOUS}\n"
    done = cli("compare", "-", "--ablate", "--json", "-o", "a.csv", "-o", "a.svg", stdin=stdin)
    rows = {row["name"]: row for row in json.loads(done.stdout)["solvers"]}
    names = list(rows)
    assert (names[0], names[-2:]) == ("csp-plain", ["csp", "bitmask"])
    assert [rows[name]["settled_by_cuts"] for name in ("csp/no-cuts", "csp")] == [0, 2]
    table = pandas.read_csv(tmp_path / "a.csv")
    assert len(table) == 3 * len(rows)
    assert (
        table.groupby("solver").values_tried.sum()["csp"] == rows["csp"]["effort"]["values_tried"]
    )
    assert list(table.select_dtypes(exclude="number")) == ["solver", "status"]
    assert list(table[table.solver == "bitmask"].status) == ["ok", "ok", "not-applicable"]
    assert "<path" in (tmp_path / "a.svg").read_text()


def test_verify(cli):
    done = cli("verify", "--json", "--time-limit", 100)
    result = json.loads(done.stdout)
    assert (done.returncode, result["ok"], result["not_installed"]) == (0, True, [])
    exhausted = [check["cases"] for check in result["checks"] if check["exhaustive"]]
    assert {5040, 1023, 81 * 30 * 5} < set(exhausted)
    wirings, subsets = result["checks"][:2]
    assert list(wirings["solvers"].values()) == [5040] * len(DAY8_SOLVERS)
    assert (subsets["solvers"]["bitmask"], subsets["declined"]["bitmask"]) == (1, 1022)


def verified(*solvers, name="typos of one"):
    families = [own for own in day8_families.FAMILIES if name in own.name]
    return verifying.verify([verifying.Assignment(day8, families, solvers)], 0, 20)


@pytest.mark.parametrize("fault", ["swap", "first only", "declines", "exhausted", "raises"])
def test_verify_fails_on_a_wrong_or_missing_answer(fault, tmp_path):
    result = verified(planted.solver(fault), name="all wirings")
    assert not result.ok
    (example,) = result.checks[0].counterexamples
    assert csp_aoc.explain(example["input"]).lines[0].readings == [example["expected"]]
    assert example["got"] != example["expected"]


def test_a_crash_in_verify_is_no_other_solvers():
    (check,) = verified(planted.solver("abort"), BITMASK).checks
    assert [example["solver"] for example in check.counterexamples] == ["abort"]
    assert check.solvers["bitmask"] + check.declined["bitmask"] == check.cases


def test_a_solver_that_answers_none_of_a_family_fails_it():
    result = verified(planted.solver("declines")._replace(name="lookup"), name="small fonts")
    assert (result.ok, result.checks[0].examples) == (False, ("lookup answered none of the cases",))


def test_verify_fails_on_a_missing_step():
    assignment = verifying.Assignment(
        day14, day14_families.FAMILIES[1:2], [planted.solver("first only")]
    )
    (check,) = verifying.verify([assignment], 0, 20).checks
    assert (check.cases, check.failures) == (400, 300)


def test_the_references_share_no_code_with_the_solvers(cli, tmp_path):
    shutil.copytree(ROOT / "csp_aoc", tmp_path / "csp_aoc")
    shared = tmp_path / "csp_aoc" / "polymer" / "auto.py"
    assert "counts.get(letter, 0)" in shared.read_text()
    shared.write_text(
        shared.read_text().replace("counts.get(letter, 0)", "counts.get(letter, 0) + 1")
    )
    assert cli("verify", "--solver", "packed").returncode == 1
    for solvers in ("matrix", "matrix,packed"):
        done = cli("bench", "steps", "--sizes", 20, "--solver", solvers, "--repeats", 1)
        assert (done.returncode, "WRONG" in done.stdout) == (1, True)


def test_bench_writes_every_format_and_opens_its_own(cli, tmp_path):
    words = "bench steps --sizes 5,40 --solver expand,packed,graph --repeats 2 --time-limit 20"
    done = cli(*words.split(), *"--instances 2 -o b.json -o b.csv -o b.md --plot b.png".split())
    saved = json.loads((tmp_path / "b.json").read_text())
    cells = {(cell["solver"], cell["size"]): cell for cell in saved["sweeps"][0]["cells"]}
    assert (done.returncode, saved["format_version"], saved["seed"]) == (0, 1, 0)
    assert cells["expand", 40]["status"] == "not-applicable"
    assert len(cells["packed", 40]["samples"]) == len(cells["packed", 40]["instances"]) == 2
    assert len(pandas.read_csv(tmp_path / "b.csv")) == 11
    assert "| packed |" in (tmp_path / "b.md").read_text()
    assert (tmp_path / "b.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads(cli("bench", "--from", "b.json", "--json").stdout) == saved
    assert cli("bench", "--from", "b.json").stdout == done.stdout
    assert cli("bench", "--from", "b.json", "-o", "b.json").returncode == 2


def test_a_benchmark_of_the_first_release_opens_whole():
    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], value) for key, value in old.items())
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, new, old))
        return new == (pytest.approx(old) if isinstance(old, float) else old)

    path = STORED / "bench-0.1.0.json"
    benchmark = csp_aoc.load_result(path)
    assert holds(csp_aoc.to_json(benchmark), json.loads(path.read_text()))
    assert b"<path" in csp_aoc.draw(benchmark).as_bytes("svg")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 1', '"format_version": 2', "needs a newer"),
        ('"seed"', '"sead"', "lacks the key 'seed'"),
        ('"samples": [', '"samples": ["x", ', "damaged|not the JSON"),
        ('"size": 10,', '"size": 11,', "one cell for each"),
        ("{", "[", "not the JSON"),
    ],
)
def test_a_damaged_benchmark(tmp_path, old, new, message):
    (tmp_path / "b.json").write_text((STORED / "bench-0.1.0.json").read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        csp_aoc.load_result(tmp_path / "b.json")


def test_hardness_rises_and_falls(capsys):
    options = {"sizes": [2, 12, 30], "instances": 6, "repeats": 1, "time_limit": 60}
    benchmark = csp_aoc.bench("hardness", solvers="csp/fc/dom", metric="effort", **options)
    few, some, every = (cell.effort["values tried"] for cell in benchmark.sweeps[0].cells)
    assert few < some > every
    assert benchmark.ok
    csp_aoc.show(benchmark)
    printed = capsys.readouterr().out
    assert f"{some:,}" in printed
    assert "specialising" not in printed
    assert all(
        b"<path" in csp_aoc.draw(benchmark, own).as_bytes("svg") for own in ("scaling", "cactus")
    )


def test_a_sweep_from_the_files_bytes():
    options = {"sizes": [10_050], "repeats": 1, "time_limit": 60}
    (sweep,) = csp_aoc.bench("bytes", solvers="lookup,compiled,signature", **options).sweeps
    assert [cell.status for cell in sweep.cells] == ["ok"] * 3


def test_bench_marks_wrong_and_missing_answers_and_skips_after_a_timeout(tmp_path):
    sweep = day8_sweeps.SWEEPS[0]._replace(sizes=lambda _: (10, 20))
    solvers = [BITMASK, *map(planted.solver, ("swap", "first only", "hang"))]
    result = benchmarking.run_sweep(day8, sweep, solvers, Setting(0, None, None, tmp_path), 1, 1)
    statuses = {
        name: [cell.status for cell in result.cells if cell.solver == name] for name in result.kinds
    }
    assert statuses == {
        "bitmask": ["ok", "ok"],
        "swap": ["wrong", "wrong"],
        "first only": ["wrong", "wrong"],
        "hang": ["timeout", "skipped"],
    }


@pytest.mark.parametrize(
    ("day", "sweeps", "solver"),
    [(day8, day8_sweeps.SWEEPS, DAY8_SOLVERS[0]), (day14, day14_sweeps.SWEEPS, PAIR_COUNTS)],
    ids=["8", "14"],
)
def test_sweeps_confirm_right_results_only(day, sweeps, solver, tmp_path):
    setting = Setting(0, None, None, tmp_path)
    for sweep in sweeps:
        (job,) = sweep.jobs(sweep.sizes(setting)[0], setting)
        places, run = day.task(solver, *job)
        is_right = sweep.checker(*job)
        assert all(map(is_right, places, run(csp_aoc.base.effort.Effort())))
        assert is_right(places[0], {}) is False


def test_growth_and_crossings_of_known_curves():
    laws = {"line": lambda n: 50.0 * n, "square": lambda n: 1.0 * n * n}
    cells = [Cell(name, n, "ok", (law(n),) * 3) for name, law in laws.items() for n in (1, 10, 100)]
    sweep = SweepResult("n", 8, "", (1, 10, 100), dict.fromkeys(laws, "generic"), tuple(cells))
    assert [curves.growth(sweep, name) for name in laws] == pytest.approx([1, 2])
    assert curves.crossings(sweep) == [(pytest.approx(50), "square", "line", pytest.approx(2500))]
