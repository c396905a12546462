"""The bulk path must give the results and the errors of the ordinary one."""

import io
import os
import shutil
import threading
from random import Random

import pytest
from samples import DAY8, FULL, IMPOSSIBLE, RECORDED, ROOT
from test_reading import FORMS

import csp_aoc
from csp_aoc import CspAocError
from csp_aoc.segments import bulk
from csp_aoc.segments.solvers.compiled import _read_text, kernel

LINES = DAY8.read_text().splitlines()


@pytest.fixture(params=["compiled", "lookup"])
def both_ways(request, tmp_path, monkeypatch):
    """Tiny buffers put every kind of boundary into a small file."""
    monkeypatch.setattr(bulk, "BUFFER_BYTES", 700)
    monkeypatch.setattr(bulk, "SHARE_BYTES", 3000)
    monkeypatch.setattr("csp_aoc.segments.auto.BYTES_THAT_REPAY", {request.param: 0})

    def result(source):
        try:
            return csp_aoc.solve(source).parts
        except CspAocError as error:
            return type(error), error.cause, error.line, error.column

    def solve(content):
        (tmp_path / "input").write_bytes(content)
        return result(tmp_path / "input"), result(io.BytesIO(content))

    return solve


@pytest.mark.parametrize("form", FORMS)
def test_every_form(both_ways, form):
    assert both_ways(FORMS[form](DAY8.read_text())) == (RECORDED[DAY8], RECORDED[DAY8])


def test_odd_lines_anywhere(both_ways):
    random = Random(0)
    odd = [
        "", "# note", "#" + "x" * 900 + FULL, IMPOSSIBLE, FULL.upper(),
        FULL[:60], FULL[61:], FULL[:-5],
        FULL + " dg", "cf | cf cf cf cf", FULL + "\r" + FULL, "\ufeff" + FULL, FULL + " ", "\0",
        FULL.replace("| ", "|\n"),
    ]  # fmt: skip
    for _ in range(400):
        lines = LINES[: random.randint(0, 120)]
        for line in random.choices(odd, k=random.randint(1, 3)):
            lines.insert(random.randint(0, len(lines)), line)
        fast, ordinary = both_ways(random.choice(["\n", "\r\n"]).join(lines).encode())
        assert fast == ordinary


def test_the_kernel_reads_exactly_the_valid_plain_lines():
    random, lines = Random(1), []
    for _ in range(30_000):
        line = list(random.choice(LINES))
        for _ in range(random.randint(1, 2)):
            at, other = random.randrange(len(line)), random.randrange(len(line))
            if random.random() < 0.5:
                line[at], line[other] = line[other], line[at]
            else:
                line[at] = random.choice([*"abcdefgh` |A!i\x01\xe1", "", "a ", "ab"])
        lines.append("".join(line))
    accepted = 0
    for line, result in zip(
        lines, _read_text("\n".join([*lines, ""]).encode("latin-1")), strict=True
    ):
        is_plain = line.split("|")[0].count(" ") == 10 and line == " ".join(line.split()).lower()
        try:
            puzzle = csp_aoc.parse(line)
            (parsed,) = puzzle.lines
            is_plain &= (
                len(set(parsed.patterns)) == 10 and len(parsed.outputs) == 4 and " | " in line
            )
            expected = csp_aoc.solve(puzzle, "bitmask").parts if is_plain else None
        except CspAocError:
            expected = None
        assert (None if result == kernel.NOT_PLAIN else divmod(result, kernel.EASY)) == expected, (
            line
        )
        accepted += expected is not None
    assert accepted > 500


def test_a_large_file_goes_to_the_compiled_solver_and_sums_past_32_bits(tmp_path):
    path = tmp_path / "large.txt"
    path.write_text(DAY8.read_text() * 5000, newline="\r\n")
    answers = csp_aoc.solve(path)
    assert answers.solvers == ("compiled",)
    assert answers.parts == tuple(5000 * part for part in RECORDED[DAY8])
    assert answers.part2 > 2**32


def test_an_error_leaves_no_thread_behind(both_ways):
    before = threading.active_count()
    assert both_ways(("\n".join([*LINES[:50], "?", *LINES])).encode())[0][2] == 51
    assert threading.active_count() <= before


@pytest.mark.parametrize("solver", ["compiled", "lookup", "bitmask"])
def test_a_file_that_shrinks_gives_no_sum(tmp_path, monkeypatch, solver):
    monkeypatch.setattr(bulk, "SHARE_BYTES", 100_000)
    path = tmp_path / "input.txt"
    path.write_text(DAY8.read_text() * 200)

    def shrink(activity):
        if activity.startswith("line"):
            os.truncate(path, len(DAY8.read_text()) * 150)

    with csp_aoc.base.progress.listening(shrink), pytest.raises(CspAocError, match="changed while"):
        csp_aoc.solve(path, solver)


def test_a_broken_numba_leaves_auto_working(cli, tmp_path):
    (tmp_path / "large.txt").write_text(DAY8.read_text() * 2000)
    broken = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    assert str(2000 * RECORDED[DAY8][1]) in cli("solve", "large.txt", env=broken).stdout
    done = cli("solve", DAY8, "--solver", "compiled", env=broken)
    assert (done.returncode, "numba fails here" in done.stderr) == (2, True)


def test_it_works_where_no_cache_can_be_written(cli, tmp_path):
    shutil.copytree(
        ROOT / "csp_aoc", tmp_path / "csp_aoc", ignore=shutil.ignore_patterns("__pycache__")
    )
    # A file in a folder's place stops even root from writing there.
    blocked = tmp_path / "csp_aoc/segments/solvers/compiled/__pycache__"
    blocked.touch()
    homeless = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    done = cli("solve", DAY8, "--solver", "compiled", env=os.environ | homeless)
    assert str(RECORDED[DAY8][1]) in done.stdout
    assert not list(tmp_path.rglob("*.nbi"))
