"""No file is lost, and no number is cut."""

import io
import os
import re
import subprocess
import sys

import pytest
from conftest import wait_for
from samples import DAY8, DAY14

import csp_aoc
from csp_aoc.base.errors import UsageError
from csp_aoc.base.files import write_whole
from csp_aoc.base.numerals import abridged
from csp_aoc.views import terminal
from csp_aoc.views.showing import describe

COMMAND = f"{sys.executable} -m csp_aoc"


@pytest.fixture
def shell(tmp_path):
    def run(script):
        done = subprocess.run(
            script.replace("csp-aoc", COMMAND),
            shell=True,
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.mark.parametrize(
    "script",
    [
        "csp-aoc generate 14 -o mine.csv",
        "csp-aoc generate 14 -o mine.csv/",
        "csp-aoc generate 14 -o mine.csv/.",
        "csp-aoc generate 14 -o nowhere/../mine.csv",
        "csp-aoc graph mine.csv -o mine.csv",
        "csp-aoc graph mine.csv -o mine.csv/",
        "csp-aoc graph - -o mine.csv < mine.csv",
        "csp-aoc compare mine.csv -o mine.csv",
        "ln -s mine.csv link.dot; csp-aoc graph mine.csv -o link.dot",
        "ln mine.csv twin.html; csp-aoc report mine.csv -o twin.html",
        "chmod 444 mine.csv; csp-aoc generate 8 -o mine.csv --force",
        "ln -s a b; ln -s b a; csp-aoc generate 8 -o a --force",
    ],
)
def test_no_file_is_written_over_by_accident(shell, tmp_path, script):
    (tmp_path / "mine.csv").write_text(DAY14.read_text())
    assert shell(script).returncode == 2
    assert (tmp_path / "mine.csv").read_text() == DAY14.read_text()


def test_python_does_not_write_over_what_it_read(tmp_path):
    for name in ("mine.json", "mine.html", "mine.svg"):
        (tmp_path / name).write_text(DAY14.read_text())
    puzzles = {path.suffix: csp_aoc.load(path) for path in tmp_path.iterdir()}
    for write in (
        lambda: csp_aoc.save(csp_aoc.solve(puzzles[".json"]), tmp_path / "mine.json"),
        lambda: csp_aoc.report(puzzles[".html"], tmp_path / "mine.html"),
        lambda: csp_aoc.draw(csp_aoc.analyse_font()).save(tmp_path / "mine.svg"),
    ):
        with pytest.raises(UsageError, match="is an input"):
            write()
    assert {path.read_text() for path in tmp_path.iterdir()} == {DAY14.read_text()}


def test_force_replaces_a_file_but_appends_to_a_stream(shell, tmp_path):
    script = "echo kept > log; csp-aoc generate 14 -o /dev/stdout --force >> log; cp log old"
    assert shell(f"{script}; csp-aoc generate 8 -o old --force").returncode == 0
    assert (tmp_path / "log").read_text() == "kept\n" + csp_aoc.generate(14)
    assert (tmp_path / "old").read_text() == csp_aoc.generate(8)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def pieces():
        yield "half"
        raise KeyboardInterrupt

    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "out", pieces())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_termination_leaves_no_draft(tmp_path):
    with subprocess.Popen(
        f"{COMMAND} generate 8 --lines 1e7 -o big".split(), cwd=tmp_path
    ) as process:
        assert wait_for(lambda: any(tmp_path.iterdir()))
        process.terminate()
    assert (process.returncode, list(tmp_path.iterdir())) == (143, [])


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ("csp-aoc solve - <&-", 2, "standard input is closed"),
        (f"csp-aoc solve {DAY8} >&-", 2, "standard output is closed"),
        ("csp-aoc --help >&-", 2, "standard output is closed"),
        ("csp-aoc generate 8 -o new.txt >&-", 0, ""),
        (f"csp-aoc compare {DAY14} --solver graph,packed <&- 2>&-", 0, ""),
        ("csp-aoc solve nowhere 2>&-", 2, ""),
    ],
)
def test_closed_streams(shell, script, status, message):
    done = shell(script)
    assert (done.returncode, message in done.stderr, "csp-aoc:" in done.stdout) == (
        status,
        True,
        False,
    )


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_numbers_are_whole_at_any_width(monkeypatch):
    results = csp_aoc.compare(DAY14, "packed,graph"), csp_aoc.analyse_graph(DAY14, sensitivity=True)
    for result in results:
        terminal.write(blocks := describe(result, abridged), whole := io.StringIO())
        for width in range(10, 120, 5):
            monkeypatch.setenv("COLUMNS", str(width))
            terminal.write(blocks, narrow := Terminal())
            assert set(re.findall(r"[\d.]*\d", narrow.getvalue())) == set(
                re.findall(r"[\d.]*\d", whole.getvalue())
            )
            assert width < 40 or max(map(len, narrow.getvalue().splitlines())) <= width


def test_a_fonts_file_name_stays_text(tmp_path):
    path = tmp_path / "a\nb\x1b[2J.toml"
    path.write_text('segments = "ab"\n[glyphs]\nx = "a"')
    for ending in ("md", "svg"):
        csp_aoc.save(csp_aoc.analyse_font(path), tmp_path / f"font.{ending}")
        written = (tmp_path / f"font.{ending}").read_text()
        assert "\x1b" not in written
        assert "a\nb" not in written


def test_check_refuses_windows_before_anything_else(monkeypatch):
    from csp_aoc.api import checking

    monkeypatch.setattr(
        checking, "os", type("Windows", (), {"name": "nt", "PathLike": os.PathLike})
    )
    with pytest.raises(UsageError, match="Linux, macOS or WSL"):
        csp_aoc.check("python x.py")
