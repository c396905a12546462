"""Release 0.1.0 as a baseline. It is unpacked from the git history, and runs in a process apart."""

import ast
import io
import subprocess
import sys
import tarfile
from pathlib import Path

from timing import run

COMMIT = "d17c23a"
ROOT = Path(__file__).parent.parent


def unpacked(folder):
    """Python imports the release, and not today's package, when it starts in this folder."""
    command = ["git", "archive", COMMIT, "csp_aoc"]
    archive = subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / "release", filter="data")
    run(sys.executable, "-m", "compileall", "-q", folder / "release")
    return folder / "release"


def timed_in(folder, setup, expression):
    """The seconds that an expression takes in a new process, and its value."""
    script = (
        f"import csp_aoc, sys, time\n{setup}\nstarted = time.perf_counter()\n"
        f"value = {expression}\nprint(repr((time.perf_counter() - started, value)))"
    )
    return ast.literal_eval(run(sys.executable, "-c", script, cwd=folder))
