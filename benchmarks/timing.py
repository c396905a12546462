"""What the benchmark scripts need."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from csp_aoc.lab.machine import machine
from csp_aoc.views.document import Table, Text
from csp_aoc.views.markup import markdown

CSP_AOC = Path(sys.executable).with_name("csp-aoc")


def timed(work, *arguments, **options):
    """The seconds that a call takes, and its result."""
    started = time.perf_counter()
    result = work(*arguments, **options)
    return time.perf_counter() - started, result


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@contextmanager
def on_one_core():
    """For this process and its children. Only Linux can do it."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def print_table(columns, rows):
    about = ", ".join(f"{name}: {value}" for name, value in machine().items())
    print(markdown([Table(columns, rows), Text(about)]))
