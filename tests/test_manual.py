"""The examples in the README, the docs and the notebooks do what they show."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from samples import DAY14, ROOT

import csp_aoc
from csp_aoc.cli.group import NAMES, commands

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def untimed(text):
    """Without what depends on the machine: times, ratios, runs, and so the widths of columns."""
    return re.sub(r"[\d.,]+( m?s\b|x\b| runs)|±\d+%|--+", "", text)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    for folder in ("inputs", "docs/examples", "tests/cases"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("mine"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return tmp_path


@each_page
def test_examples(page, clone):
    assert doctest.testfile(str(page), module_relative=False).failed == 0
    for session in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
            done = subprocess.run(command, shell=True, capture_output=True, text=True)
            printed = done.stdout + done.stderr
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            checker = doctest.OutputChecker()
            assert checker.check_output(untimed(shown), untimed(printed), flags), printed


def test_a_model_from_the_manual_is_verified_raced_and_exported(clone):
    page = ROOT / "docs" / "models.md"
    (clone / "mine.py").write_text(blocks(page, "python")[0])
    subprocess.run(["sh", "-ec", blocks(page, "sh")[0]], check=True)
    assert (clone / "cactus.svg").read_text().count("<!-- simple/") == 3
    assert "p cnf" in (clone / "hardest.cnf").read_text()


def test_the_tree_has_every_folder():
    (tree,) = blocks(ROOT / "docs" / "architecture.md", "tree")
    folders = {path.parent.name for path in (ROOT / "csp_aoc").glob("*/**/__init__.py")}
    assert folders - {"compiled"} <= set(re.findall(r"(\w+)/ ", tree))


@each_page
def test_links(page):
    targets = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text())
    for name, anchor in targets:
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text().lower()


def test_the_reference_has_every_option_and_name():
    reference = (ROOT / "docs" / "reference.md").read_text()
    for name in NAMES:
        row = re.search(rf"^\| `{name}\b.*", reference, re.MULTILINE)[0]
        options = {
            o for p in commands.get_command(None, name).params for o in p.opts if o.startswith("--")
        }
        assert set(re.findall(r"`(--[\w-]+)`", row)) == options - {"--json"}
    assert all(f"`{name}" in reference for name in csp_aoc.__all__)


def test_a_solver_is_one_file_and_one_row(cli, tmp_path):
    page, solvers = ROOT / "docs" / "architecture.md", tmp_path / "csp_aoc" / "polymer" / "solvers"
    shutil.copytree(ROOT / "csp_aoc", tmp_path / "csp_aoc")
    (solvers / "recursive.py").write_text(blocks(page, "python")[0])
    table = solvers / "__init__.py"
    table.write_text(
        table.read_text().replace("SOLVERS = (\n", "SOLVERS = (\n" + blocks(page, "text")[0])
    )
    printed = cli("compare", DAY14).stdout
    assert "recursive" in printed
    assert "all 7 solvers agree" in printed


def test_the_pytest_example(tmp_path):
    (tmp_path / "test_mine.py").write_text(blocks(ROOT / "docs" / "check.md", "python")[0])
    shutil.copytree(ROOT / "tests" / "programs", tmp_path / "programs")
    imports = (f"from programs.{day} import solve as {day}\n" for day in ("day08", "day14"))
    (tmp_path / "my_code.py").write_text("".join(imports))
    done = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "2 passed" in done.stdout


@pytest.mark.parametrize(
    "path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem
)
def test_notebooks(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    kept = [bool(cell.outputs) for cell in code]
    NotebookClient(notebook, resources={"metadata": {"path": path.parent}}).execute()
    assert [bool(cell.outputs) for cell in code] == kept
