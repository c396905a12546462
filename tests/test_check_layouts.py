"""Programs as their authors leave them, in several languages. None may need an option."""

import subprocess

import pytest
from conftest import needs
from projects import check, fill, kinds, source
from samples import DAY8, DAY14

import csp_aoc

ANSWERS = csp_aoc.solve(DAY14).parts
ONLY_PART_1, ONLY_PART_2 = {"1": "pass", "2": "absent"}, {"1": "absent", "2": "pass"}


def built(folder, command, files):
    subprocess.run(command.split(), cwd=fill(folder, files), check=True, capture_output=True)
    return folder


@pytest.mark.parametrize(
    ("printing", "parts"),
    [
        ("print(sum(map(int, readings)))", ONLY_PART_2),
        ("print(*readings, sum(map(int, readings)), sep='\\n')", ONLY_PART_2),
        ("[print('line', n, '=', r) for n, r in enumerate(readings)]; print(b)", ONLY_PART_2),
        ("[print(w, len(w)) for w in easy]; print(len(easy))", ONLY_PART_1),
        ("[print(sum(map(int, readings[:n]))) for n in range(201)]", ONLY_PART_2),
        ("print(a); print('Part 2:', len(lines))", {"1": "pass", "2": "wrong"}),
        ("print(a); print(b // 7)", {"1": "pass", "2": "wrong"}),
    ],
)
def test_one_part_a_run(folder, printing, parts, capsys):
    main = (
        "import day08\nlines = open('8.txt').readlines()\n"
        "readings = [day08.read(line, None) for line in lines]\n"
        "a, b = day08.solve(''.join(lines))\n"
        "easy = [w for l in lines for w in l.split()[-4:] if len(w) in (2, 3, 4, 7)]\n"
    )
    fill(folder, {"main.py": main + printing, "day08.py": source("day08.py"), "8.txt": DAY8})
    result = check(folder)
    assert (result.parts, result.ok) == (parts, "wrong" not in parts.values())
    csp_aoc.show(result)
    assert ("absent" in capsys.readouterr().out.splitlines()[0]) == result.ok


@needs("ruby")
def test_one_part_after_the_count_of_each_letter(folder):
    fill(folder, {"main.rb": source("day14.rb"), "inputs/day-14.txt": DAY14})
    result = check(folder, ["ruby", "--disable-gems", "main.rb"])
    assert (result.verdict, result.parts) == ("pass", ONLY_PART_2)


@needs("gcc")
def test_input_beside_the_folder_with_its_path_compiled_in(folder):
    program = source("day14.c", ": stdin", ': fopen("../inputs/2021-14.txt", "r")')
    built(folder, "gcc main.c", {"main.c": program, "../inputs/2021-14.txt": DAY14})
    fill(folder, {"../inputs/2021-08.txt": DAY8}).joinpath("main.c").unlink()
    result = check(folder, ["./a.out"])
    assert (result.verdict, result.input_files) == ("pass", ("../inputs/2021-14.txt",))


@needs("gcc")
@pytest.mark.parametrize(
    ("ending", "verdict"), [("for (;;);", "timeout"), ("*(volatile int *)0 = 0;", "crash")]
)
def test_part_1_is_judged_though_its_language_would_hold_it_back(
    folder, impatient, ending, verdict
):
    for error, first in (("0", "pass"), ("1", "wrong")):
        printing = f"most - least + {error});\n        if (step == 10) {{ {ending} }}"
        program = source("day14.c", "most - least);", printing)
        built(folder, "gcc main.c", {"main.c": program, "input.txt": DAY14})
        result = check(folder, ["./a.out"], time_limit=0.5)
        assert (result.verdict, result.parts) == (verdict, {"1": first, "2": verdict})


@needs("gcc")
@pytest.mark.parametrize("is_present", ["letters[a] &&", "letters[a] > 0 &&"])
def test_signed_overflow(folder, is_present):
    changes = (
        "long long",
        "int",
        "1LL << 62",
        "0x7fffffff",
        "%lld",
        "%d",
        "most = 0",
        "most = 1 << 31",
    )
    changes += ("letters[a] &&", is_present, "1 << 31", "0" if ">" in is_present else "1 << 31")
    built(folder, "gcc -fwrapv main.c", {"main.c": source("day14.c", *changes), "input.txt": DAY14})
    result = check(folder, ["./a.out"])
    assert result.parts == {"1": "pass", "2": "wrong"}
    assert "32 bits" in result.diagnosis


def test_a_self_test_between_the_parts(project):
    folder = project(
        "print(a); got = day14.solve(open('example.txt').read()); print('example:', *got)\n"
        "assert got == [343, 366503875927]\nprint(day14.solve(open('input.txt').read())[1])"
    )
    fill(folder, {"example.txt": "AA\n\nAA -> B\nAB -> A\nBA -> A\nBB -> A\n"})
    result = check(folder)
    assert (result.verdict, result.parts_checked, result.input_files) == (
        "pass",
        (1, 2),
        ("input.txt",),
    )


@needs("perl")
@pytest.mark.parametrize(("error", "first"), [("0", "pass"), (f"($x != {ANSWERS[0]})", "wrong")])
def test_a_program_that_asserts_its_authors_answers(folder, error, first):
    asserting = (
        "my $x = $sorted[-1] - $sorted[0];\n"
        f'if ($step == 10) {{ print $x + {error}, "\\n"; exit 1 if $x != {ANSWERS[0]} }}\n'
        'print "After'
    )
    program = source("day14.pl", 'print "After', asserting, "$step == 10 || ", "")
    result = check(
        fill(folder, {"main.pl": program, "input.txt": DAY14}), ["perl", "main.pl", "input.txt"]
    )
    assert (result.verdict, kinds(result)[0], result.parts["1"]) == (
        "crash",
        "own-input-only",
        first,
    )


def test_a_program_that_fails_on_its_own_files_line_ends(project):
    folder = project("assert '\\r' not in text; print(a, b)", "open('input.txt', newline='')")
    (folder / "input.txt").write_text(DAY14.read_text(), newline="\r\n")
    assert kinds(check(folder)) == ["line-ends"]


def test_a_slow_first_run_is_no_timeout(project):
    folder = project("os.path.exists('built') or time.sleep(2); open('built', 'w'); print(a, b)")
    assert check(folder, time_limit=1).verdict == "pass"


@needs("javac")
def test_many_authors_inputs_are_not_probed(folder):
    inputs = {
        f"2021/{name}/{day}.txt": csp_aoc.generate(day, seed=seed)
        for seed, name in enumerate([*map("author{}".format, range(30)), "kim"])
        for day in (8, 14)
    }
    built(folder, "javac Day14.java", {"Day14.java": source("Day14.java"), **inputs})
    result = check(folder, ["java", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "Day14"])
    assert (result.verdict, result.input_files) == ("pass", ("2021/kim/14.txt",))
    assert result.runs == result.cases


@needs("node")
def test_a_template_pasted_into_the_source(folder):
    pasted = f'const template = "{csp_aoc.load(DAY14).template}", [, table]'
    fill(
        folder,
        {"main.js": source("day14.js", "const [template, table]", pasted), "input.txt": DAY14},
    )
    result = check(folder, ["node", "main.js"])
    assert (result.verdict, kinds(result)) == ("wrong", ["ignores-template"])


@needs("rustc")
def test_a_panic_is_told_by_its_message(folder, monkeypatch):
    monkeypatch.setenv("RUST_BACKTRACE", "1")
    built(
        folder, "rustc main.rs", {"main.rs": source("day14.rs", "i64", "i32"), "input.txt": DAY14}
    )
    result = check(folder, ["./main"])
    assert result.parts == {"1": "pass", "2": "crash"}
    assert result.counterexample.reason.endswith("attempt to add with overflow")


def test_a_build_runs_once(project, tmp_path):
    assert check(project(), build=f"echo built >> {tmp_path}/log").verdict == "pass"
    assert (tmp_path / "log").read_text() == "built\n"
