"""The two kinds of solver that can be judged: a command, and a Python function."""

import os
import subprocess
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from typing import NamedTuple, Protocol, Self

from csp_aoc.child import cores
from csp_aoc.errors import UsageError
from csp_aoc.judge.inputs import Route, absolute
from csp_aoc.judge.runs import Poll, Run, Setting, supervise
from csp_aoc.judge.scratch import Scratch, Survey

SECONDS_TO_BUILD = 300


class Job(NamedTuple):
    route: Route
    text: str
    """A clean puzzle file, which is put into the route's form."""


class Program(Protocol):
    runs: int
    width: int
    """How many runs can go at once."""

    def run(self, jobs: Sequence[Job]) -> list[Run]:
        """In order, and ending early at a timeout: more of those would only take time."""


def _until_timeout(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        yield run
        if run.status == "timeout":
            return


class Command:
    def __init__(
        self, words: Sequence[str], build: str | None, folder: Survey, seconds: float
    ) -> None:
        self._words, self._build, self.folder, self._seconds = words, build, folder, seconds
        self.runs, self.width = 0, cores()
        self._idle: SimpleQueue[tuple[Scratch, set[Path]]] = SimpleQueue()
        paths = (absolute(folder.root, word) for word in words)
        self.named = [
            path
            for at, (word, path) in enumerate(zip(words, paths))
            if os.path.exists(path)
            and (
                path.is_relative_to(folder.root)
                or not os.path.isabs(word)
                or (at and _is_script(path))
            )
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
                runs = list(_until_timeout(pool.map(partial(self._run, cancelled), jobs)))
            finally:
                cancelled.set()
        self.runs += len(runs)
        return runs

    def _run(self, cancelled: Event, job: Job) -> Run:
        if cancelled.is_set():
            return Run("timeout")
        try:
            scratch, replaced = self._idle.get_nowait()
        except Empty:
            scratch, replaced = (
                Scratch(Path(mkdtemp(dir=self._temporary.name)), self.folder, self.named),
                set(),
            )
        try:
            paths, content = job.route.paths, job.route.form.content(job.text)
            for path in {*replaced, *paths}:
                scratch.write(path, content if path in paths else None)
            replaced = set(paths)
            case = scratch.copy_of(Path("/csp-aoc-case.txt"))
            scratch.write(Path("/csp-aoc-case.txt"), content)
            if self._build:
                words = ["/bin/sh", "-c", scratch.redirected(self._build, paths)]
                built = supervise(
                    partial(_start, words, scratch, case), SECONDS_TO_BUILD, cancelled
                )
                if built.status != "ok":
                    return _as_if_at_home(built, scratch)._replace(
                        reason=f"the build failed: {built.reason}"
                    )
            words = [scratch.redirected(word, [*paths, *self.named]) for word in self._words]
            run = supervise(partial(_start, words, scratch, case), self._seconds, cancelled)
            return _as_if_at_home(run, scratch)
        finally:
            self._idle.put((scratch, replaced))


def _as_if_at_home(run: Run, scratch: Scratch) -> Run:
    """Errors name the user's own paths, not those of the copy."""
    return run._replace(stderr=run.stderr.replace(str(scratch.copy_of(Path("/"))), ""))


def _is_script(path: Path) -> bool:
    """An interpreter, unlike a script, must stay where it is to find its libraries."""
    return path.is_file() and bool(path.suffix[1:2].isalpha())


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


class Function:
    """Each call is made in a fork, which a closure or a notebook's function survives."""

    def __init__(self, function: Callable[[str], object], seconds: float) -> None:
        self._function, self._seconds = function, seconds
        self.runs, self.width = 0, 1

    def run(self, jobs: Sequence[Job]) -> list[Run]:
        texts = (job.route.form.text(job.text) for job in jobs)
        runs = list(
            _until_timeout(supervise(partial(self._fork, t), self._seconds, Event()) for t in texts)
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
