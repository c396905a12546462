import csv
import json
import os
import pty
import signal
import subprocess
import sys

import networkx as nx
import pygraphviz
import pytest
from flint import fmpz
from samples import AMBIGUOUS, DAY8, DAY14, DAY14_TEXT, FULL, IMPOSSIBLE, RECORDED

import csp_aoc
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.base.numerals import parse_integer
from csp_aoc.cli.group import NAMES

COMMAND = [sys.executable, "-m", "csp_aoc"]


def test_help_and_version(cli):
    assert all(name in cli("--help").stdout for name in NAMES[:1] + NAMES[-1:])
    assert all("--json" in cli(name, "--help").stdout for name in NAMES)
    assert cli("--version").stdout == f"csp-aoc {csp_aoc.__version__}\n"


def test_every_public_name_exists_and_is_no_subpackage():
    assert all(callable(getattr(csp_aoc, name)) for name in csp_aoc.__all__)


@pytest.mark.parametrize("path", [DAY8, DAY14], ids=["8", "14"])
def test_solve_from_stdin_imports_nothing_heavy(cli, path):
    done = cli(
        "solve",
        "-",
        "--json",
        stdin=path.read_bytes(),
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
    )
    data = json.loads(done.stdout)
    assert (data["part1"], data["part2"]) == tuple(map(str, RECORDED[path]))
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"networkx", "flint", "constraint", "numba"}


@pytest.mark.parametrize(
    ("words", "stdin", "status", "message"),
    [
        ("solve -", f"{FULL}\n{IMPOSSIBLE}", 1, "line 2: impossible"),
        ("solve -", AMBIGUOUS, 1, "line 1: ambiguous"),
        ("solve - --solver bitmask", AMBIGUOUS, 2, "not applicable"),
        ("solve - --solver magic", FULL, 2, "choose from csp, csp-plain"),
        ("solve - --steps 3", FULL, 2, "for day 14"),
        ("solve nowhere.txt", "", 2, "nowhere.txt: cannot be read"),
        ("solve .", "", 2, "cannot be read"),
        ("solve -", "AB\nAB -> A", 2, "--partial"),
        (f"solve {DAY14} --mod 5", "", 2, "--mod needs --steps"),
        (f"solve {DAY14} --steps 5 --mod 0", "", 2, "at least 1"),
        (f"solve {DAY14} --steps -1", "", 2, "at least 0"),
        (f"solve {DAY14} --steps __import__", "", 2, "not a whole number"),
        (f"solve {DAY14} --steps 1e12", "", 2, "--mod"),
        (f"solve {DAY14} --solver expand", "", 2, "out of its reach"),
        (f"solve {DAY14} --solver matrix --steps 1e9", "", 2, "out of its reach"),
        (f"explain {DAY14}", "", 2, "for day 8"),
        (f"graph {DAY8}", "", 2, "for day 14"),
        (f"graph {DAY14} -o x.doc", "", 2, ".graphml"),
        (f"graph {DAY14} -o no/x.dot", "", 2, "no folder"),
        (f"polymer {DAY14} --steps 3", "", 2, "--slice"),
        (f"polymer {DAY14} --steps 3 --word A.", "", 2, "letters A-Z"),
        (f"report {DAY14} -o day08.txt", "", 2, "must end in one of .html"),
        ("generate 9", "", 2, "8 and 14"),
        ("generate 8 --length 5", "", 2, "no option length"),
        ("generate 8 --glyphs 11", "", 2, "at most 10"),
        ("generate 14 --rule-share 2", "", 2, "from 0 to 1"),
        (f"solve {DAY14} --font hex", "", 2, "--font is for day 8"),
        (f"report {DAY14} --font hex -o r.html", "", 2, "--font is for day 8"),
        (f"solve {DAY8} --set AB->C", "", 2, "--set is for day 14"),
        (f"solve {DAY14} --set AB-", "", 2, "in quotes"),
        (f"compare {DAY14} --ablate", "", 2, "--ablate is for day 8"),
        (f"solve {DAY8} --faults 3", "", 2, "at most 2"),
        (f"export {DAY8} --line 999 -o x.cnf", "", 2, "nearest is on line 200"),
        (f"polymer {DAY14} --complexity 1001", "", 2, "at most 1,000"),
        (f"graph {DAY14} --sensitivity --steps 5000", "", 2, "past the limit"),
        ("check --day 8 --pattern a{99999999999999999999} -- true", "", 2, "no regular"),
        ("check --day 8 --part 3 -- true", "", 2, "1, 2 or both"),
        ("font random:segments=3,glyphs=4,lit=1", "", 2, "only 3 such shapes"),
        ("font random:colour=red", "", 2, "cannot have 'colour=red'"),
        ("survey --letters 2 --template AC", "", 2, "of the letters AB"),
        ("bench steps --font hex", "", 2, "takes no font"),
        ("bench nothing", "", 2, "choose from lines"),
        ("compare - --time-limit nan", FULL, 2, "positive"),
    ],
)
def test_refusals(cli, words, stdin, status, message):
    done = cli(*words.split(), stdin=stdin)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


@pytest.mark.parametrize(
    ("line", "solvers", "agree", "status"),
    [
        (FULL, "csp,bitmask", True, 0),
        (IMPOSSIBLE, "csp,bitmask", True, 1),
        (AMBIGUOUS, "csp,bitmask", None, 2),
    ],
)
def test_compare_exit_status(cli, line, solvers, agree, status):
    done = cli("compare", "-", "--solver", solvers, "--json", stdin=line)
    assert (json.loads(done.stdout)["agree"], done.returncode) == (agree, status)


def test_compare_at_a_step(cli):
    rows = json.loads(cli("compare", DAY14, "--steps", 100, "--json").stdout)["solvers"]
    assert rows[0]["status"] == "not-applicable"
    assert {row["spread"] for row in rows[1:]} == {str(csp_aoc.solve(DAY14, steps=100).spread)}


def test_explain_and_font_in_words(cli):
    done = cli("explain", "-", stdin=f"{FULL}\n{IMPOSSIBLE}\n{AMBIGUOUS}")
    assert done.returncode == 0
    assert "No wiring fits dg and abd together" in done.stdout
    assert "To see 4 as well would settle it" in done.stdout
    assert "only 2 can fit" in cli("explain", "-", "--line", 1, stdin=FULL).stdout
    assert "There is no plan" in cli("font", "alnum14").stdout


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1000000", 10**6),
        ("1_000_000", 10**6),
        ("1e6", 10**6),
        ("10**6", 10**6),
        ("1E23", 10**23),
        ("2**61 - 1", 2**61 - 1),
    ],
)
def test_numbers_as_people_write_them(text, value):
    assert parse_integer(text) == value


@pytest.mark.parametrize(
    "text", ["", "1.5", "1e-3", "1.25e1", "9**9**9", "1e999999999", "1 2", "\u0663", "9" * 5000]
)
def test_what_is_no_number(text):
    with pytest.raises((UsageError, LimitError)):
        parse_integer(text)


def on_a_terminal(*words, interrupt_at=None):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    with subprocess.Popen(
        [*COMMAND, *map(str, words)], stdout=theirs, stderr=theirs, env=environment
    ) as process:
        os.close(theirs)
        seen = ""
        try:
            while chunk := os.read(ours, 4096):
                seen += chunk.decode(errors="replace")
                if interrupt_at and interrupt_at in seen:
                    process.send_signal(signal.SIGINT)
                    interrupt_at = None
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return process.returncode, seen


def test_huge_numbers_are_abridged_only_on_a_terminal(cli):
    length = str(fmpz(19 * 2**20_000 + 1))
    assert json.loads(cli("solve", DAY14, "--steps", "2e4", "--json").stdout)["length"] == length
    assert f"Length: {length}\n" in cli("solve", DAY14, "--steps", "2e4").stdout
    assert (
        f"{length[:20]}...{length[-20:]} (6,022 digits)"
        in on_a_terminal("solve", DAY14, "--steps", "2e4")[1]
    )


def test_long_work_shows_progress_and_ends_quietly_on_ctrl_c():
    status, seen = on_a_terminal("solve", DAY14, "--steps", "3e7", interrupt_at="multiplying")
    assert status == 130
    assert "Traceback" not in seen


def test_a_long_modular_power_says_how_far_it_is():
    words = "solve", DAY14, "--steps", "1e4000", "--mod", "1e4000"
    assert on_a_terminal(*words, interrupt_at="% of the way")[0] == 130


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*COMMAND, "generate", "8", "--lines", "1e7"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_names_cannot_steer_a_terminal(cli, tmp_path):
    (tmp_path / "[red]\x1b[2J.toml").write_text('segments = "ab"\n[glyphs]\n"[" = "a"\n":" = "ab"')
    _, seen = on_a_terminal("font", tmp_path / "[red]\x1b[2J.toml")
    assert "[red]\\x1b[2J" in seen
    assert "\x1b" not in cli("solve", "\x1b[2J").stderr


def test_generate(cli, tmp_path):
    for seed in range(20):
        polymer = csp_aoc.parse(csp_aoc.generate(14, seed))
        assert (len(polymer.template), len(polymer.rules)) == (20, 100)
        assert all(new * 2 != pair for pair, new in polymer.rules.items())
    text = cli("generate", 8, "--font", "hex", "--glyphs", 5, "--lines", 7, "--seed", 3).stdout
    assert text == csp_aoc.generate(8, 3, font="hex", glyphs=5, lines=7)
    assert [len(line.evidence) for line in csp_aoc.parse(text, font="hex").lines] == [5] * 7
    partial = json.loads(cli("generate", 14, "--alphabet", 4, "--rule-share", 0.5, "--json").stdout)
    assert len(csp_aoc.parse(partial["text"], partial=True).rules) == 8


def test_graph_exports(cli, tmp_path):
    text = DAY14_TEXT["two-classes"].replace("A", "1")
    outputs = [
        word for ending in ("graphml", "dot", "json", "csv") for word in ("-o", f"g.{ending}")
    ]
    assert cli("graph", "-", "--partial", "--steps", 100, *outputs, stdin=text).returncode == 0
    graphs = [
        nx.read_graphml(tmp_path / "g.graphml", force_multigraph=True),
        nx.node_link_graph(json.loads((tmp_path / "g.json").read_text()), edges="edges"),
        nx.nx_agraph.from_agraph(pygraphviz.AGraph(str(tmp_path / "g.dot"))),
    ]
    for graph in graphs:
        node = graph.nodes["11"]
        assert (graph.number_of_edges("11", "11"), node["count"], float(node["limit"])) == (
            2,
            str(2**99 - 1),
            0.5,
        )
    assert (graphs[2].graph["graph"]["step"], "class" in graphs[2].nodes["11"]) == ("100", False)
    rows = list(csv.DictReader((tmp_path / "g.csv").read_text().splitlines()))
    assert (len(rows), rows[100]["B"]) == (101, str(2**99))


def test_polymer(cli):
    words = ["polymer", "-", "--partial", "--steps", 2, "--json"]
    stdin = DAY14_TEXT["two-classes"]
    assert json.loads(cli(*words, "--slice", "1:1e3", stdin=stdin).stdout) == {"letters": "ACBB"}
    found = json.loads(cli(*words, "--word", "aac", stdin=stdin).stdout)
    assert (found["count"], found["first_step"]) == ("1", 2)
