"""What both benchmark scripts need."""

import subprocess
import sys
import time
from pathlib import Path

from csp_aoc.lab.benchmarking import machine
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


def print_table(columns, rows):
    about = ", ".join(f"{name}: {value}" for name, value in machine().items())
    print(markdown([Table(columns, rows), Text(about)]))
