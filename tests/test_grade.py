"""A class, marked by one command."""

import csv
import json
import shutil

from projects import fill, source
from samples import DAY14

import csp_aoc

BOTH, LATE = "pass pass", "pass wrong"
IN_OTHER_LANGUAGES = {
    "node": {"ada.js": (source("day14.js"), BOTH)},
    "ruby": {"bo.rb": (source("day14.rb"), "absent pass")},
    "php": {"cy.php": (source("day14.php"), BOTH)},
    "perl": {"di.pl": (source("day14.pl"), BOTH), "ed.pl": (source("day14.pl", "40", "39"), LATE)},
    "lua5.4": {"flo.lua": (source("day14.lua"), BOTH)},
    "cc": {"gus.c": (source("day14.c"), BOTH), "hal.c": ("int main( {", "crash crash")},
    "c++": {"ivy.cpp": (source("day14.c"), BOTH)},
    "rustc": {"jo.rs": (source("day14.rs"), BOTH)},
    "go": {"kit.go": (source("day14.go"), BOTH)},
    "javac": {"lee.java": (source("Day14.java"), BOTH)},
}


def in_python(printing, fault=None):
    reading = f"import sys\na, b = solve(sys.stdin.read(), {fault!r})\n"
    return source("day14.py") + reading + printing


def test_a_mixed_class(folder, cli):
    everyone = {
        name: own
        for tool, some in IN_OTHER_LANGUAGES.items()
        if shutil.which(tool)
        for name, own in some.items()
    } | {
        "=mo().py": (in_python("print(a)"), "pass absent"),
        "ned.py": (in_python("print(a, b)", "32 bits"), LATE),
        "oz.py": (in_python("print(a)\nwhile True: pass"), "pass timeout"),
        "pia.py": ("while True: print('x' * 100_000)", "crash crash"),
        "quin/main.py": ("from day14 import solve\nprint(*solve(open('in').read()))", BOTH),
        "notes.txt": ("I was ill.", "crash crash"),
    }
    fill(folder, {name: text for name, (text, _) in everyone.items()})
    fill(folder, {"quin/day14.py": source("day14.py"), "quin/in": DAY14})
    names, before = [name.split("/")[0] for name in everyone], sorted(folder.rglob("*"))
    options = "--day", 14, "--json", "-o", "../marks.csv", "--time-limit", 2
    done = cli("grade", *options, *names, cwd=folder)

    marked = {own["name"]: own for own in json.loads(done.stdout)["submissions"]}
    parts = {name: " ".join(own["parts"].values()) for name, own in marked.items()}
    assert list(parts.items()) == [(name, own[1]) for name, own in zip(names, everyone.values())]
    assert "32 bits" in marked["ned.py"]["diagnosis"]
    assert all(own["seconds"] > 0 for own in marked.values() if own["verdict"] == "pass")
    assert (done.returncode, sorted(folder.rglob("*"))) == (1, before)
    with (folder.parent / "marks.csv").open(newline="") as file:
        assert "'=mo().py" in [row["name"] for row in csv.DictReader(file)]


def test_a_teacher_may_say_how_to_run_them(folder):
    fill(folder, {"ann.txt": source("day14.pl")})
    grades = csp_aoc.grade([folder / "ann.txt"], 14, run="perl {source}")
    assert grades.ok
    assert grades.ratio(grades.submissions[0]) == 1


def test_a_part_that_is_sometimes_missing_is_the_one_named(folder):
    printing = "print('Part 1:', a)\nif a % 4: print('Part 2:', b)"
    grades = csp_aoc.grade([fill(folder, {"al.py": in_python(printing)}) / "al.py"], 14)
    (marked,) = csp_aoc.to_json(grades)["submissions"]
    assert marked["parts"] == {"1": "pass", "2": "wrong"}
    assert "part 2 is missing, not " in marked["sentence"]
