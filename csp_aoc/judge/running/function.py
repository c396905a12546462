"""Running a Python function on cases."""

import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from threading import Event

from csp_aoc.judge.running.program import Job, until_timeout
from csp_aoc.judge.running.supervision import Poll, Run, Setting, supervise


class Function:
    """Each call is made in a fork, which a closure or a notebook's function survives."""

    def __init__(self, function: Callable[[str], object], seconds: float) -> None:
        self._function, self._seconds = function, seconds
        self.runs, self.width = 0, 1

    def run(self, jobs: Sequence[Job]) -> list[Run]:
        texts = (job.route.form.text(job.text) for job in jobs)
        runs = list(
            until_timeout(supervise(partial(self._fork, t), self._seconds, Event()) for t in texts)
        )
        self.runs += len(runs)
        return runs

    def _fork(self, text: str, setting: Setting) -> Poll:
        with warnings.catch_warnings():  # of a deadlock among threads, which the time limit ends
            warnings.filterwarnings("ignore", ".* is multi-threaded", DeprecationWarning)
            child = os.fork()
        if not child:
            try:
                os.setpgid(0, setting.group)
                os.close(setting.lifeline)
                os._exit(self._call(text, setting))
            finally:
                os._exit(1)
        status: int | None = None

        def poll() -> int | None:
            nonlocal status
            if status is None and (ended := os.waitpid(child, os.WNOHANG))[0]:
                status = os.waitstatus_to_exitcode(ended[1])
            return status

        return poll

    def _call(self, text: str, setting: Setting) -> int:
        """What the function prints is dropped, unless that is how it answers."""
        os.dup2(setting.stdout.fileno(), 1)
        os.dup2(setting.stderr.fileno(), 2)
        with open(1, "w", closefd=False) as sys.stdout, open(2, "w", closefd=False) as sys.stderr:
            try:
                result = self._function(text)
            except BaseException:
                traceback.print_exc()
                return 1
            for stream in (sys.stdout, sys.stderr) if result is not None else ():
                stream.seek(0)
                stream.truncate()
            print(_as_output(result))
        return 0


def _as_output(result: object) -> str:
    if hasattr(result, "part1") and hasattr(result, "part2"):
        result = result.part1, result.part2
    if isinstance(result, Iterator):
        result = tuple(islice(result, 3))
    if isinstance(result, tuple | list) and len(result) == 2:
        return f"Part 1: {result[0]}\nPart 2: {result[1]}"
    if isinstance(result, Mapping):
        return "\n".join(f"{name}: {value}" for name, value in result.items())
    return "" if result is None else str(result)
