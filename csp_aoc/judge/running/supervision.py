"""One run of a stranger's code, within limits on time, memory and output."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import IO, Literal, NamedTuple

from csp_aoc.base.text import decoded

MOST_MEMORY = 2_000_000_000
MOST_OUTPUT = 16_000_000
_SECONDS_BETWEEN_WEIGHINGS = 0.05


class Run(NamedTuple):
    status: Literal["ok", "crash", "timeout"]
    stdout: str = ""
    stderr: str = ""
    reason: str = ""
    """How it crashed or was stopped."""

    @property
    def last_words(self) -> str:
        """The line of stderr that most likely names the error."""
        lines = self.stderr[-10_000:].strip().splitlines()
        errors = [line for line in lines if re.search("error|exception|panic", line, re.IGNORECASE)]
        return "".join((errors or lines)[-1:]).strip()[:200]


class Setting(NamedTuple):
    """Where a process must be started."""

    group: int
    stdout: IO[bytes]
    stderr: IO[bytes]
    lifeline: int
    """A descriptor that a forked process must close."""


Poll = Callable[[], int | None]
"""A process's exit status, or None while it runs."""


def supervise(start: Callable[[Setting], Poll], seconds: float, cancelled: Event) -> Run:
    """Output goes to files, so that neither a full pipe nor an orphan can block us."""
    with TemporaryFile() as stdout, TemporaryFile() as stderr:
        with _process_group() as (group, lifeline):
            poll = start(Setting(group, stdout, stderr, lifeline))
            run = _watch(poll, group, (stdout, stderr), seconds, cancelled)
        for _ in range(1000):  # collect the body
            if poll() is not None:
                break
            time.sleep(0.001)
        return run._replace(stdout=_text(stdout), stderr=_text(stderr))


@contextmanager
def _process_group() -> Iterator[tuple[int, int]]:
    """A group whose leader waits on a pipe from us, and kills the group if we are killed."""
    command = ["/bin/sh", "-c", "read line; kill -s KILL 0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as leader:
        assert leader.stdin
        try:
            yield leader.pid, leader.stdin.fileno()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)


def _watch(
    poll: Poll, group: int, outputs: tuple[IO[bytes], ...], seconds: float, cancelled: Event
) -> Run:
    started = weighed = time.monotonic()
    while True:
        status, now = poll(), time.monotonic()
        if sum(os.fstat(output.fileno()).st_size for output in outputs) > MOST_OUTPUT:
            return Run("crash", reason=f"stopped for printing over {MOST_OUTPUT // 10**6} MB")
        if status is not None:
            return Run("crash", reason=_ending(status)) if status else Run("ok")
        if now - started > seconds or cancelled.wait(min((now - started) / 20 + 0.001, 0.01)):
            return Run("timeout", reason=f"still running after {seconds:g} s")
        if now - weighed > _SECONDS_BETWEEN_WEIGHINGS:
            weighed = now
            if _memory_of(group) > MOST_MEMORY:
                return Run(
                    "crash", reason=f"stopped for using over {MOST_MEMORY // 10**9} GB of memory"
                )


def _ending(status: int) -> str:
    if status > 0:
        return f"exit status {status}"
    return f"killed by signal {-status} ({signal.strsignal(-status)})"


def _memory_of(group: int) -> int:
    """Resident bytes, on Linux. A limit on address space would keep Node and Java from starting."""
    pages = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getpgid(int(process.name)) == group:
                pages += int((process / "statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE")


def _text(output: IO[bytes]) -> str:
    output.seek(0)
    return "".join(decoded([output.read(MOST_OUTPUT)]))
