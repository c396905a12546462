"""`check` on real programs in real folders."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import needs, wait_for
from projects import PYTHON, check, fill, source
from samples import DAY8, DAY14

import csp_aoc
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.judge.running import copying


@pytest.mark.parametrize(
    "printing",
    [
        "print(a); print(b)",
        "print(f'Part 1: {a}\\nPart 2: {b:,}')",
        "print('Part one', a, 'Part two', float(b))",
        "print(f'Solved part 1 in {time.time() % 99:.3f}µs: {a}\\nSolved part 2 in {a}ms: {b}')",
        "print(f'\\x1b[1;32m{a}\\x1b[0m \\x1b[38;5;208m{b}\\x1b[0m', os.getpid())",
        "print(*range(600 + a % 9), sep='\\n'); print('x =', a); "
        "print('y =', b); print(*range(b % 9), sep='\\n')",
        "print(f'Part 1: {a}\\nPart 1: {b}', file=sys.stderr)",
        "print(f'Part 1: {a + 7} - 7 = {a}\\nPart 2: {b:,}'.replace(',', '.'))",
        "[print('step', n, {10: a, 40: b}.get(n, n * a)) for n in range(41)]",
        "print(a, b); print('most common:', b + a * 10**8, len(set(text[:20])))",
        "print(f'Part 1: {len(set(text[:9]))} letters'); print((a, b))",
    ],
)
def test_answers_are_found_however_they_are_printed(project, printing):
    result = check(project(printing))
    assert (result.verdict, result.parts_checked, result.input_files) == (
        "pass",
        (1, 2),
        ("input.txt",),
    )


@pytest.mark.parametrize(
    ("printing", "options", "verdict"),
    [
        ("print(a)", {"part": "both"}, "no-answer"),
        ("print(a, a, time.time(), os.getpid())", {}, "pass"),
        ("print(a)", {"part": 1}, "pass"),
        ("print(b)", {"part": 2}, "pass"),
        ("print(a, b % 2**32)", {}, "wrong"),
        ("print(a + (text[0] == text[19]))", {}, "wrong"),
        ("print('debug', a, b); print(f'Part 1: {a}\\nPart 2: {b + 1}')", {}, "wrong"),
        ("print(a, b); print(f'Solved part 2 in 1.2ms: {b % 2**32}')", {}, "wrong"),
        ("print(a, b); print(f'--- Part 2 ---\\n{b + 1}')", {}, "wrong"),
        ("print(a, b); print('Answer:', a); print('Answer:', b // 2)", {}, "wrong"),
        (
            "[print('x' * n + 'y', b - n) for n in range(9, -1, -1)]; print(a); print(b - 5)",
            {},
            "wrong",
        ),
        ("print('debug', b); print(a); print(b + (text[0] == text[19]))", {}, "wrong"),
        ("print(a, b + 1, b)", {"pattern": r"^(\d+) (\d+)"}, "wrong"),
        ("print(f'<{a}x{b}>')", {"pattern": r"(?P<part1>\d+)x(?P<part2>\d+)"}, "pass"),
        ("print(1234, 5678, time.time())", {}, "ignores-input"),
        ("print('hello')", {}, "no-answer"),
        ("print(a, b); sys.exit(text[0] == text[19])", {}, "crash"),
        ("print(a, b); os.abort()", {}, "crash"),
        ("while True: print('x' * 100_000)", {}, "crash"),
        ("print(a, b, flush=True); time.sleep(60)", {"time_limit": 1}, "timeout"),
    ],
)
def test_verdicts(project, printing, options, verdict, capsys, impatient):
    result = check(project(printing), **options)
    assert result.verdict == verdict
    csp_aoc.show(result)
    assert capsys.readouterr().out.startswith(verdict.upper())


def test_a_failure_that_does_not_happen_again_is_not_believed(project, tmp_path_factory):
    log = str(tmp_path_factory.mktemp("state") / "runs")
    counting = f"log = open({log!r}, 'a'); log.write('.'); "
    result = check(project(counting + "print(a, b + (log.tell() == 9))"), jobs=1)
    assert result.verdict == "pass"
    assert result.flaky >= 1


def test_the_users_own_input_is_a_case_too(project):
    result = check(project(f"print(a, b + (text == {DAY14.read_text()!r}))"))
    assert (result.verdict, result.counterexample.about) == ("wrong", "your own input")


def test_a_program_that_slowly_fills_its_memory_is_left_to_do_so_once(project, tmp_path):
    filling = "held = [(b'x' * 5_000_000, time.sleep(0.05)) for _ in range(30)]"
    marking = f"open({str(tmp_path / 'log')!r}, 'a').write('.'); raise MemoryError"
    result = check(project(f"print(a); {filling}; {marking}"))
    assert (result.verdict, result.parts) == ("crash", {"1": "pass", "2": "crash"})
    assert "builds the string" in result.hints[0]
    assert (tmp_path / "log").read_text() == "."


def test_memory_is_limited(project):
    result = check(project("held = b'x' * 200_000_000; time.sleep(60)"), memory_limit=100)
    assert result.verdict == "crash"
    assert "memory" in result.counterexample.reason


@pytest.mark.parametrize(
    ("reading", "files", "options", "replaced"),
    [
        ("sys.stdin", (), {"day": 14}, ("input.txt",)),
        ("sys.stdin", ("a.txt", "b.txt"), {}, ()),
        ('open("input.txt")', (), {"day": 14}, ("input.txt",)),
        ('open("in/14")', ("in/14", "in/example", "copy.txt"), {}, ("in/14",)),
        ('open(os.path.dirname(__file__) + "/14")', ("14",), {}, ("14",)),
        ('open("../aoc/14.txt")', ("../aoc/14.txt",), {}, ("../aoc/14.txt",)),
        ('open("../aoc/" + "14")', ("../aoc/14",), {"input_file": "../aoc/14"}, ("../aoc/14",)),
    ],
)
def test_ways_of_taking_input(project, reading, files, options, replaced):
    folder = project(reading=reading, files=files)
    result = check(folder, [*PYTHON[:2], str(folder / "main.py")], **options)
    assert (result.verdict, result.input_files) == ("pass", replaced)


def test_the_day_is_found_among_files_of_both(project):
    folder = project()
    shutil.copy(DAY8, folder / "8.txt")
    assert (check(folder).day, check(folder).verdict) == (14, "pass")


@pytest.mark.parametrize(
    ("printing", "verdict"), [("import nothing", "crash"), ("time.sleep(60)", "timeout")]
)
def test_a_program_that_always_fails_is_reported_among_many_files(
    project, printing, verdict, impatient
):
    folder = project(printing, files=("input.txt", "other.txt"))
    shutil.copy(DAY8, folder / "8.txt")
    result = check(folder, time_limit=1)
    assert (result.verdict, result.day, result.input_files) == (verdict, 14, ("input.txt",))


def test_a_program_may_import_from_above_or_lie_elsewhere(project):
    folder = project("sys.path.append('..'); import common.tools; print(a, b); open('../log', 'w')")
    (folder.parent / "common").mkdir()
    (folder.parent / "common" / "tools.py").touch()
    (folder.parent / "log").write_text("kept")
    assert check(folder).verdict == "pass"
    project(reading="open(os.path.join(os.path.dirname(__file__), 'input.txt'))")
    assert check(folder.parent / "common", [*PYTHON[:2], str(folder / "main.py")]).verdict == "pass"


def test_candidates_that_cannot_be_told_apart_are_listed(project):
    with pytest.raises(UsageError, match=r"a\.txt \(day 14\), b\.txt \(day 14\)"):
        check(project("open('b.txt').read(); print(1)", "open('a.txt')", ("a.txt", "b.txt")))


@pytest.mark.parametrize("linked", ["input.txt", "data"])
def test_no_link_is_written_through(project, linked):
    path = "input.txt" if linked == "input.txt" else "data/input.txt"
    folder = project(
        f"print(a, b); open({path!r}, 'w'); open('log', 'w')",
        f"open({path!r})",
        ("../store/input.txt",),
    )
    (folder / linked).symlink_to("../store/input.txt" if linked == "input.txt" else "../store")
    assert check(folder).verdict == "pass"


def test_no_relative_path_reaches_a_real_file(project):
    targets = "../.answers", "../big.log", "../out/14.txt", "../../up.txt", "../inputs/14.txt"
    writing = "; ".join(f"open({target!r}, 'w')" for target in targets)
    folder = project(f"print(a, b); {writing}", "open('../inputs/14.txt')", targets[2:])
    fill(folder, {"../.answers": "kept", "../big.log": "x" * 3_000_000, "input.txt": DAY14})
    assert check(folder).verdict == "pass"
    assert check(folder, build="cp input.txt ../inputs/14.txt", input_file="input.txt").ok


def test_what_is_left_out_of_the_copy_is_named(project):
    folder = fill(project("open('../big.log'); print(a, b)"), {"../big.log": "x" * 3_000_000})
    assert check(folder).left_out == ("../big.log",)


def test_an_environment_is_linked_and_a_large_folder_refused(project, monkeypatch):
    folder = project()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    (folder / ".venv" / "lib" / "bulk").write_bytes(bytes(200_000))
    monkeypatch.setattr(copying, "MOST_BYTES", 100_000)
    assert check(folder, [".venv/bin/python", "main.py"]).verdict == "pass"
    (folder / ".venv" / "lib" / "bulk").rename(folder / "bulk")
    with pytest.raises(LimitError, match="smaller folder"):
        check(folder)


def test_cases_follow_the_form_of_the_users_file(project):
    folder = project(
        "assert text.count('\\r\\n') == 101; print(a, b)", "open('input.txt', newline='')"
    )
    (folder / "input.txt").write_text(DAY14.read_text().rstrip(), newline="\r\n")
    assert check(folder).verdict == "pass"


@needs("node")
@pytest.mark.parametrize("arguments", [[], ["{}"]])
def test_javascript(project, arguments):
    folder = fill(project(files=()), {"day08.js": source("day08.js")})
    (folder / "8.txt").write_text(DAY8.read_text().rstrip())
    result = check(folder, ["node", "day08.js", *arguments])
    assert (result.day, result.verdict) == (8, "pass")


@needs("gcc")
def test_c_with_built_in_sizes(project):
    folder = fill(project(), {"day14.c": source("day14.c")})
    subprocess.run(["gcc", "day14.c", "-o", "day14"], cwd=folder, check=True)
    assert check(folder, ["./day14"]).verdict == "pass"
    assert check(folder, ["./day14", "input.txt"]).verdict == "pass"
    build = r"""sed 's/.*/"&\\n"/' input.txt > input.h && gcc -DCOMPILED_IN day14.c -o day14"""
    assert check(folder, ["./day14"], build=build).verdict == "pass"
    assert "build failed" in check(folder, ["./day14"], build="false").counterexample.reason


def test_the_command_saves_a_failure_that_can_be_repeated(project, cli):
    folder = project(fault="rounds up")
    done = cli("check", "--json", "--save", "small.txt", "--", *PYTHON, cwd=folder)
    result = json.loads(done.stdout)
    assert (done.returncode, result["verdict"]) == (1, "wrong")
    assert (folder / "small.txt").read_text() == result["counterexample"]["input"]
    again = cli(
        *result["reproduce"].split()[1:2], "--json", *result["reproduce"].split()[2:], cwd=folder
    )
    assert json.loads(again.stdout)["counterexample"] == result["counterexample"]
    assert cli("check", "--save", "input.txt", "--force", "--", *PYTHON, cwd=folder).returncode == 2
    assert (folder / "input.txt").read_text() == DAY14.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_nothing_outlives_a_check_that_is_killed(project, tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    folder = project(f"os.fork(); open(f'{state}/{{os.getpid()}}.pid', 'w'); time.sleep(100)")
    command = [sys.executable, "-m", "csp_aoc", "check", "--", *PYTHON]
    with subprocess.Popen(command, cwd=folder, env=os.environ | {"TMPDIR": str(state)}) as process:
        assert wait_for(lambda: len(list(state.glob("*.pid"))) >= 2)
        process.kill()

    def is_running(mark):
        command_line = Path(f"/proc/{mark.stem}/cmdline")
        return command_line.exists() and command_line.read_bytes()

    assert wait_for(lambda: not any(map(is_running, state.glob("*.pid"))))
    assert (folder / "input.txt").read_text() == DAY14.read_text()
