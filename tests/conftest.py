import shutil
import subprocess
import sys
import time
from functools import partial

import pytest
from hypothesis import settings
from projects import python_project

from csp_aoc.judge import opening

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"there is no {program}")


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


@pytest.fixture
def cli(tmp_path):
    """Runs the real command, in an empty folder of its own."""

    def run(*words, stdin=b"", **options):
        done = subprocess.run(
            [sys.executable, "-m", "csp_aoc", *map(str, words)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            **{"cwd": tmp_path, **options},
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def folder(tmp_path_factory):
    """With nothing around it, since `check` copies a folder's neighbours."""
    return tmp_path_factory.mktemp("home") / "user" / "code" / "project"


@pytest.fixture
def project(folder):
    return partial(python_project, folder)


@pytest.fixture
def impatient(monkeypatch):
    """So that a hang is found within the time limit that a test gives."""
    monkeypatch.setattr(opening, "SECONDS_FOR_A_COLD_START", 0)
