"""Running a command on cases, in copies of the user's folder."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from typing import Self

from csp_aoc.base.errors import UsageError
from csp_aoc.base.worker import cores
from csp_aoc.judge.running.program import Job, until_timeout
from csp_aoc.judge.running.routes import absolute
from csp_aoc.judge.running.scratch import Scratch, Survey
from csp_aoc.judge.running.supervision import Poll, Run, Setting, supervise

SECONDS_TO_BUILD = 300


class Command:
    def __init__(
        self, words: Sequence[str], build: str | None, folder: Survey, seconds: float
    ) -> None:
        self._words, self._build, self.folder, self._seconds = words, build, folder, seconds
        self.runs, self.width = 0, cores()
        self._idle: SimpleQueue[Scratch] = SimpleQueue()
        paths = [absolute(folder.root, word) for word in words]
        # An interpreter outside the folder must stay where it is, to find its libraries.
        self.named = [
            path
            for path in paths
            if os.path.isfile(path)
            and (path.is_relative_to(folder.root) or path.suffix[1:2].isalpha())
        ]

    def __enter__(self) -> Self:
        self._temporary = TemporaryDirectory(prefix="csp-aoc-", ignore_cleanup_errors=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._temporary.cleanup()

    def run(self, jobs: Sequence[Job]) -> list[Run]:
        cancelled = Event()
        with ThreadPoolExecutor(self.width) as pool:
            try:
                runs = list(until_timeout(pool.map(partial(self._run, cancelled), jobs)))
            finally:
                cancelled.set()
        self.runs += len(runs)
        return runs

    def _run(self, cancelled: Event, job: Job) -> Run:
        if cancelled.is_set():
            return Run("timeout")
        try:
            scratch = self._idle.get_nowait()
        except Empty:
            scratch = Scratch(Path(mkdtemp(dir=self._temporary.name)), self.folder, self.named)
        try:
            run = self._build_and_run(scratch, job, cancelled)
        finally:
            self._idle.put(scratch)
        # Errors should name the user's own paths, not those of the copy.
        return run._replace(stderr=run.stderr.replace(str(scratch.copy_of(Path("/"))), ""))

    def _build_and_run(self, scratch: Scratch, job: Job, cancelled: Event) -> Run:
        paths = job.route.paths
        case = scratch.put_case(job.route.form.content(job.text), paths)
        if self._build:
            words = ["/bin/sh", "-c", scratch.redirected(self._build, paths)]
            built = supervise(partial(_start, words, scratch, case), SECONDS_TO_BUILD, cancelled)
            if built.status != "ok":
                return built._replace(reason=f"the build failed: {built.reason}")
        words = [scratch.redirected(word, [*paths, *self.named]) for word in self._words]
        return supervise(partial(_start, words, scratch, case), self._seconds, cancelled)


def _start(words: Sequence[str], scratch: Scratch, case: Path, setting: Setting) -> Poll:
    # Python would otherwise write bytecode into an environment that is only linked.
    environment = os.environ | {"PWD": str(scratch.folder), "PYTHONDONTWRITEBYTECODE": "1"}
    with case.open("rb") as stdin:
        try:
            return subprocess.Popen(
                [word.replace("{}", str(case)) for word in words],
                cwd=scratch.folder,
                env=environment,
                stdin=stdin,
                stdout=setting.stdout,
                stderr=setting.stderr,
                process_group=setting.group,
            ).poll
        except OSError as error:
            name = words[0].replace(str(scratch.folder), ".")
            raise UsageError(f"cannot run {name}: {error.strerror}") from None
