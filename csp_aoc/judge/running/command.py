"""Running a command on cases, in copies of the user's folder."""

import os
import select
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import IO

from csp_aoc.base.errors import UsageError
from csp_aoc.base.processes import Process, ending
from csp_aoc.base.text import decoded
from csp_aoc.judge.running import supervision
from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.program import Job, Limits, Program
from csp_aoc.judge.running.scratch import CASE_FILE, Scratch
from csp_aoc.judge.running.supervision import Limit, Run

BUILD_FAILED = "the build failed"
_MEMORY_TO_BUILD = 8_000_000_000


class Command(Program):
    """`named` are the files that the command mentions."""

    def __init__(
        self,
        words: Sequence[str],
        build: str | None,
        named: Sequence[Path],
        plan: CopyPlan,
        limits: Limits,
    ) -> None:
        super().__init__(plan, limits)
        self.words, self.build_command, self.named = words, build, named
        self.rebuilds = False
        """Is the input compiled in?"""
        self._clones: dict[int, Scratch] = {}

    def _prepare(self, slot: int) -> None:
        if slot and slot not in self._clones:
            self._clones[slot] = self.scratch.clone(self._temporary / str(slot))

    def _run(self, slot: int, job: Job, limit: Limit, cancelled: Event) -> Run:
        scratch, paths = self._clones.get(slot, self.scratch), job.route.paths
        scratch.put_case(job.route.form.content(job.text), paths)
        if self.rebuilds and (failure := self.build(scratch, paths, cancelled)):
            return failure
        return self.start(scratch, paths, limit, cancelled)

    def build(self, scratch: Scratch, paths: Iterable[Path], cancelled: Event) -> Run | None:
        """Its failure, if it fails."""
        if not self.build_command:
            return None
        words = ["/bin/sh", "-c", scratch.redirected(self.build_command, paths)]
        limit = supervision.fixed(supervision.SECONDS_TO_BUILD)
        run = _execute(words, scratch, limit, _MEMORY_TO_BUILD, cancelled)
        if run.status == "ok":
            return None
        return Run("crash", f"{BUILD_FAILED}: {run.reason}", stderr=run.stdout + run.stderr)

    def start(self, scratch: Scratch, paths: Iterable[Path], limit: Limit, cancelled: Event) -> Run:
        words = [scratch.redirected(word, [*paths, *self.named]) for word in self.words]
        return _execute(words, scratch, limit, self.limits.memory, cancelled)


def _execute(
    words: Sequence[str], scratch: Scratch, limit: Limit, memory: int, cancelled: Event
) -> Run:
    """Its stdout is a terminal, as for its author: most languages hold back what goes to a pipe."""
    import termios
    import tty

    with ExitStack() as stack:
        ours, theirs = (stack.enter_context(open(end, "r+b", buffering=0)) for end in os.openpty())
        tty.setraw(theirs.fileno())
        termios.tcsetwinsize(theirs, (1000, 1000))
        stdin = stack.enter_context(scratch.copy_of(CASE_FILE).open("rb"))
        stderr = stack.enter_context(TemporaryFile())
        options = {"cwd": scratch.folder, "env": scratch.environment(), "stderr": stderr}
        try:
            process = Process(words, stdin=stdin, stdout=theirs, **options)
        except (OSError, ValueError) as error:
            name = scratch.as_outside(words[0].replace(str(scratch.folder), "."))
            raise UsageError(f"cannot run {name}: {getattr(error, 'strerror', error)}") from None
        theirs.close()
        with process:
            capture = _Terminal(process.popen, ours, stderr)
            run = supervision.supervise(process, capture, limit, memory, cancelled)
        stderr.seek(0)
        texts = capture.printed, stderr.read(supervision.MOST_OUTPUT)
    stdout, errors = (scratch.as_outside("".join(decoded([text]))) for text in texts)
    return run._replace(stdout=stdout, stderr=errors)


class _Terminal:
    def __init__(self, popen: subprocess.Popen[bytes], ours: IO[bytes], stderr: IO[bytes]) -> None:
        self._popen, self._ours, self._stderr = popen, ours, stderr
        self._printed, self._is_open = bytearray(), True
        self._poller = select.poll()
        self._poller.register(ours, select.POLLIN)

    @property
    def printed(self) -> bytes:
        return bytes(self._printed)

    def size(self) -> int:
        return len(self._printed) + os.fstat(self._stderr.fileno()).st_size

    def wait(self, seconds: float) -> Run | None:
        self._read(seconds, chunks=64)
        with suppress(subprocess.TimeoutExpired):
            status = self._popen.wait(0 if self._is_open else seconds)
            self._read(seconds, chunks=1000)  # bounded, since an orphan may still be printing
            return Run("crash", ending(status)) if status else Run("ok")
        return None

    def _read(self, seconds: float, chunks: int) -> None:
        for index in range(chunks):
            if not (self._is_open and self._poller.poll(0 if index else 1000 * seconds)):
                return
            try:
                chunk = self._ours.read(1 << 16)
            except OSError:  # how Linux says that the other end has closed
                chunk = b""
            self._printed += chunk
            self._is_open = bool(chunk)
