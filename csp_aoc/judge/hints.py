"""Advice on a failure, given only where the evidence points to it."""

import os
import re
from collections.abc import Iterator

from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.supervision import Run

_OUT_OF_MEMORY = re.compile(
    r"MemoryError|out of memory|Invalid string length|bad_alloc|memory allocation of|memory size of"
    r"|not enough memory|string (too long|length overflow)|argument too big",
    re.IGNORECASE,
)
_NOT_FOUND = re.compile("no such file|not ?found|cannot open|can't open|ENOENT|No module", re.I)
_MOST_PATHS_NAMED = 5


def hints(verdict: str, run: Run, day: int, is_function: bool) -> Iterator[str]:
    said = run.stdout + run.stderr
    has_filled_memory = run.kept_growing and (verdict == "timeout" or "of memory" in run.reason)
    if day == 14 and (has_filled_memory or (run.status == "crash" and _OUT_OF_MEMORY.search(said))):
        yield "Its memory kept growing. A program that builds the string cannot reach step 40."
    elif verdict == "timeout":
        yield "--time-limit allows a slow program more time."
    elif "of memory" in run.reason:
        yield "--memory-limit allows a program more memory."
    if verdict == "no-answer":
        yield "If it prints its answers oddly, use --pattern."
    if not is_function and (verdict == "ignores-input" or "No such file" in said):
        yield (
            "If the program reads another file than those below, name it with --input-file. "
            "If it compiles the input in, use --build."
        )


def left_out(plan: CopyPlan, run: Run) -> tuple[str, ...]:
    """What the copy lacks that the failing program names, or else might have wanted."""
    said = run.stdout + run.stderr
    named = [
        p for p in plan.left_out if len(p.name) > 2 and re.search(rf"\b{re.escape(p.name)}\b", said)
    ]
    nearby = [path for path in plan.left_out if path.parent == plan.root.parent and path.is_file()]
    inside = [path for path in plan.left_out if path.is_relative_to(plan.root)]
    maybe = inside + nearby + plan.left_out * bool(_NOT_FOUND.search(said))
    paths = list(dict.fromkeys(named or maybe))[:_MOST_PATHS_NAMED]
    return tuple(os.path.relpath(path, plan.root) for path in paths)
