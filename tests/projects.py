"""Folders with a stranger's program in them, and a `check` that must leave them as they were."""

import shutil
import sys

from samples import DAY14, ROOT

import csp_aoc

PROGRAMS = ROOT / "tests" / "programs"
PYTHON = [sys.executable, "-S", "main.py"]


def source(name, *changes):
    """One of the programs, with each old text replaced by the new one that follows it."""
    text = (PROGRAMS / name).read_text()
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text
        text = text.replace(old, new)
    return text


def fill(folder, files):
    """Each has a text, or a file to copy."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            (folder / name).write_text(content)
        else:
            shutil.copyfile(content, folder / name)
    return folder


def python_project(
    folder, printing="print(a, b)", reading='open("input.txt")', files=("input.txt",), fault=None
):
    """A day 14 program, which reads and prints as it is told."""
    main = f"import day14, os, sys, time\ntext = {reading}.read()\n"
    main += f"a, b = day14.solve(text, {fault!r})\n{printing}\n"
    own = {"day14.py": source("day14.py"), "main.py": main}
    return fill(folder, own | dict.fromkeys(files, DAY14))


def check(folder, command=PYTHON, **options):
    def snapshot():
        return {
            p: (p.is_symlink(), p.is_file() and p.read_bytes(), p.lstat().st_mtime_ns)
            for p in folder.parent.rglob("*")
        }

    before = snapshot()
    result = csp_aoc.check(command, folder=folder, seed=1, **options)
    assert snapshot() == before
    return result


def kinds(result):
    return [observation.kind for observation in result.observations]
