"""Our models taken apart and exported, and a user's own beside them."""

import json
import re
import subprocess
from xml.etree import ElementTree

import constraint
import drawn
import naive
import pytest
from conftest import needs
from hypothesis import given
from hypothesis import strategies as st
from samples import AMBIGUOUS, DAY8, DAY14, FULL, IMPOSSIBLE, RECORDED, ROOT

import csp_aoc
from csp_aoc.base.errors import UsageError

MINE = ROOT / "docs" / "examples" / "mine.py"
STOCK = [
    None,
    constraint.BacktrackingSolver,
    constraint.OptimizedBacktrackingSolver,
    constraint.RecursiveBacktrackingSolver,
]
LINES = [FULL, IMPOSSIBLE, "cf acf bcdf | cf", AMBIGUOUS, "a | a"]


def wirings_of(line, *font):
    return sorted(tuple(wiring.values()) for wiring, _ in naive.wirings(line, *font))


@pytest.mark.parametrize(
    "variant", ["csp", "csp/no-cuts", "csp/no-overlaps/no-cuts/fc", "csp-plain"]
)
@given(drawn.lines(), st.sampled_from(STOCK), st.booleans())
def test_a_model_has_one_solution_for_each_wiring(variant, drawn_line, solver, forward):
    font, glyphs, line = drawn_line
    problem = csp_aoc.model(csp_aoc.parse(line, font=font), line=1, variant=variant)
    assert type(problem) is constraint.Problem
    if solver:
        problem.setSolver(solver(forward))
    found = sorted(tuple(map(own.get, font.segments)) for own in problem.getSolutions())
    assert found == wirings_of(line, glyphs, font.segments)


def test_names_are_readable():
    assert csp_aoc.model("cf | cf\n").getSolution().items() >= {"[cf]": "1", "c": "c"}.items()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("csp/ac/fc", "exclude each other"),
        ("csp/dom/recursive", "exclude each other"),
        ("csp-plain/no-cuts", "no switch 'no-cuts'"),
        ("sat/ac", "takes no switches"),
        ("cpmpy/magic", "no engine 'magic'"),
        ("nowhere.py", "no file nowhere.py"),
        (f"{MINE}:nothing", "choose from by_length"),
        (f"{MINE}:top_down", "does not apply"),
        (len, "not marked"),
    ],
)
def test_a_bad_choice_of_solver(name, message):
    with pytest.raises(UsageError, match=message):
        csp_aoc.solve(FULL + "\n", name)


def test_the_examples_pass_verify(cli):
    done = cli("verify", "--solver", MINE, "--json", "--time-limit", 100)
    result = json.loads(done.stdout)
    assert (done.returncode, result["ok"]) == (0, True)
    checked = {name for check in result["checks"] for name in check["solvers"]}
    assert checked == {"by_length", "dual", "columns", "top_down"}
    large = next(check for check in result["checks"] if "24 segments" in check["name"])
    assert large["out_of_budget"]["by_length"] > 0


def test_a_file_serves_every_command(cli):
    rows = json.loads(cli("compare", DAY8, "--solver", f"{MINE}/ac,bitmask", "--json").stdout)
    statuses = {row["name"]: row["status"] for row in rows["solvers"]}
    assert statuses == {
        "by_length/ac": "ok",
        "dual/ac": "not-applicable",
        "columns": "ok",
        "bitmask": "ok",
    }
    assert rows["agree"]
    assert str(RECORDED[DAY14][1]) in cli("solve", DAY14, "--solver", MINE).stdout
    done = cli("bench", "lines", "--sizes", 5, "--solver", f"{MINE}:by_length/lex", "--repeats", 1)
    assert (done.returncode, "by_length/lex" in done.stdout) == (0, True)


def textbook(segments, glyphs, patterns):
    problem = constraint.Problem()
    problem.addVariables(segments, segments)
    problem.addConstraint(constraint.AllDifferentConstraint())
    for pattern in patterns:
        is_a_glyph = lambda *lit: len(set(lit)) == len(lit) and set(lit) in glyphs.values()  # noqa: E731
        problem.addConstraint(is_a_glyph, sorted(pattern))
    return problem


def closure(body):
    """A function that must travel by value, as one from a notebook's cell does."""
    names = {"__name__": "__main__", "constraint": constraint}
    copied = type(textbook)(textbook.__code__, names)

    def mine(segments, glyphs, patterns):
        return body(copied, segments, glyphs, patterns) if len(segments) < 7 else None

    return csp_aoc.day8_model(type(mine)(mine.__code__, names, closure=mine.__closure__))


def test_verify_says_what_a_model_gets_wrong():
    def lossy(make, segments, glyphs, patterns):
        problem = make(segments, glyphs, patterns)
        problem.addConstraint(lambda *lit: lit != tuple("bac"), segments)
        return problem

    loose = closure(lambda make, segments, glyphs, patterns: make(segments, glyphs, patterns[1:]))
    for model, words in (
        (loose, "admits the false wiring"),
        (closure(lossy), "loses the true wiring a:b b:a c:c"),
    ):
        result = csp_aoc.verify(solvers=model)
        (example,) = next(
            own for own in result.checks if "very wirings" in own.name
        ).counterexamples
        assert not result.ok
        assert words in example["got"]
        (line,) = csp_aoc.explain(example["input"], font=example["font"]).lines
        assert example["expected"].startswith(f"{line.wirings} wiring")


def test_a_solver_that_answers_nothing_has_not_passed():
    result = csp_aoc.verify(solvers=csp_aoc.day14_solver(lambda *_: None))
    assert (result.ok, result.answered_nothing) == (False, ("<lambda>",))


def test_a_false_wiring_is_a_disagreement():
    font = {"x": "a", "y": "ab", "z": "abc"}
    loose = closure(lambda make, segments, glyphs, patterns: make(segments, glyphs, []))
    result = csp_aoc.compare(
        csp_aoc.parse("b bc | b", font=font), [csp_aoc.variant(loose, "ac"), "csp"]
    )
    assert (result.agree, result.solvers[0].name, result.solvers[0].status) == (
        False,
        "mine/ac",
        "ok",
    )
    assert "admits the false wiring" in result.disagreement


def test_a_users_errors_become_rows(cli, tmp_path):
    bodies = {
        "raises": "print('noise'); return {}[outputs[0]]",
        "hangs": "import time; time.sleep(60)",
        "exits": "raise SystemExit(3)",
        "number": "return 1234",
    }
    marked = (
        f"@csp_aoc.day8_solver\ndef {name}(s, g, p, outputs):\n    {own}\n"
        for name, own in bodies.items()
    )
    (tmp_path / "my file.py").write_text("import csp_aoc\n" + "".join(marked))
    done = cli(
        "compare",
        "-",
        "--solver",
        "my file.py",
        "--solver",
        "csp,bitmask",
        "--time-limit",
        1,
        "--json",
        stdin=FULL,
    )
    raises, hangs, exits, number, *_ = json.loads(done.stdout)["solvers"]
    assert done.returncode == 1
    assert [row["status"] for row in (raises, hangs, exits, number)] == [
        "error",
        "timeout",
        "error",
        "error",
    ]
    assert re.match(r"my file.py, line 4, in raises: print.*\nKeyError", raises["note"])
    done = cli("solve", "-", "--solver", "my file.py:raises", stdin=FULL)
    assert (done.returncode, done.stdout, "KeyError" in done.stderr) == (2, "", True)
    (tmp_path / "bad.py").write_text("def (")
    assert "SyntaxError" in cli("compare", DAY8, "--solver", "bad.py").stderr


def exported(tmp_path, line, ending):
    csp_aoc.export(line + "\n", path := tmp_path / f"line.{ending}", line=1)
    return path


def decoded(true_variables):
    return tuple("abcdefg"[(v - 1) % 7] for v in sorted(true_variables) if 0 < v <= 49)


def run(*words, text=None):
    return subprocess.run(words, input=text, capture_output=True, text=True).stdout


@needs("cadical")
@pytest.mark.parametrize("line", LINES)
def test_dimacs(tmp_path, line):
    head, body = re.split(r"p cnf (\d+ \d+)\n", exported(tmp_path, line, "cnf").read_text())[1:]
    (variables, clauses), found = map(int, head.split()), []
    while "s SATISFIABLE" in (
        said := run("cadical", "-q", text=f"p cnf {variables} {clauses + len(found)}\n{body}")
    ):
        literals = [int(word) for word in re.findall(r"-?\d+", said)]
        found.append(decoded(literals))
        body += " ".join(str(-literal) for literal in literals) + "\n"
    assert "s UNSATISFIABLE" in said
    assert sorted(found) == wirings_of(line)


@needs("minizinc")
@pytest.mark.parametrize("line", LINES)
def test_minizinc(tmp_path, line):
    said = run("minizinc", "--solver", "gecode", "-a", exported(tmp_path, line, "mzn"))
    solutions = (re.findall("true|false", own) for own in said.split("----------")[:-1])
    found = [decoded(v for v, value in enumerate(own, 1) if value == "true") for own in solutions]
    assert "=====" in said
    assert sorted(found) == wirings_of(line)


@needs("z3")
@pytest.mark.parametrize("line", LINES)
def test_smt_lib(tmp_path, line):
    text, found = exported(tmp_path, line, "smt2").read_text().replace("(check-sat)", ""), []
    while (said := run("z3", "-in", text=f"{text}(check-sat)(get-model)")).startswith("sat"):
        true = re.findall(r"x(\d+) \(\) Bool\s+true", said)
        found.append(decoded(map(int, true)))
        text += f"(assert (not (and {' '.join('x' + v for v in true)})))"
    assert said.startswith("unsat")
    assert sorted(found) == wirings_of(line)


@pytest.mark.parametrize("line", LINES)
def test_xcsp3(tmp_path, line):
    from ortools.sat.python import cp_model

    instance, program = ElementTree.parse(exported(tmp_path, line, "xml")), cp_model.CpModel()
    x = [program.new_bool_var("") for _ in range(int(instance.find(".//array").get("size")[1:-1]))]
    for own in instance.iter("sum"):
        terms = zip(re.findall(r"\d+", own[0].text), own[1].text.split())
        total, bound = (
            sum(x[int(v)] * int(sign) for v, sign in terms),
            int(own[2].text.strip()[4:-1]),
        )
        program.add(total == bound if "eq" in own[2].text else total >= bound)
    found, solver = [], cp_model.CpSolver()

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.append(decoded(v for v, own in enumerate(x, 1) if self.value(own)))

    solver.parameters.enumerate_all_solutions, solver.parameters.num_workers = True, 1
    solver.solve(program, Collector())
    assert sorted(found) == wirings_of(line)


def test_solve_uses_those_of_a_files_solvers_that_apply():
    answers = csp_aoc.solve(DAY8, ROOT / "docs" / "examples" / "mine.py")
    assert (answers.solvers, answers.parts) == (("by_length", "columns"), csp_aoc.solve(DAY8).parts)
