"""The first run, made as the author makes it. It warms any build, and shows which file is read."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from csp_aoc.base.errors import UsageError
from csp_aoc.base.progress import announce
from csp_aoc.contract import JudgeDay
from csp_aoc.judge.reading.numbers import numbers_in
from csp_aoc.judge.running import routes
from csp_aoc.judge.running.command import BUILD_FAILED, Command
from csp_aoc.judge.running.program import Job, Program
from csp_aoc.judge.running.routes import InputFile, Route
from csp_aoc.judge.running.scratch import CASE_FILE
from csp_aoc.judge.running.supervision import Limit, Run, fixed

SECONDS_FOR_A_COLD_START = 16.0
MOST_FILES_PROBED = 20
_LINES_OF_A_REAL_INPUT = 90
_MOST_MISSING_FILES = 3


class Opening(NamedTuple):
    route: Route
    run: Run
    puzzle: Any
    """The one that the run was on."""
    is_own: bool
    """Is that the user's own input, and not a generated one?"""


def open_function(function: Program, day: JudgeDay[Any]) -> Opening:
    route, puzzle = Route(day), day.ordinary(Random(0))
    (run,) = function.run([Job(route, day.format(puzzle))], fixed(function.limits.seconds))
    return Opening(route, run, puzzle, is_own=False)


def open_command(
    command: Command,
    days: Sequence[JudgeDay[Any]],
    input_file: Path | None,
    mentioned: Sequence[Path],
    may_be_cold: bool = True,
) -> Opening:
    """`days` has one member if the user named the day. The source quotes the `mentioned` paths."""
    announce("running it once, as it is")
    opener = _Opener(command, days, mentioned, may_be_cold)
    return opener.find() if input_file is None else opener.by_name(input_file)


class _Opener:
    def __init__(
        self,
        command: Command,
        days: Sequence[JudgeDay[Any]],
        mentioned: Sequence[Path],
        may_be_cold: bool,
    ) -> None:
        self._command, self._days, self._mentioned = command, days, mentioned
        self._cold_seconds = SECONDS_FOR_A_COLD_START * may_be_cold
        self._plan, self._scratch = command.plan, command.scratch
        self._is_built = False
        self._read: list[Path] = []
        self._read_by_the_build: list[Path] = []

    def by_name(self, path: Path) -> Opening:
        name = os.path.relpath(path, self._plan.root)
        if path.is_dir():
            raise UsageError(f"the input file {name} is a folder")
        own = routes.input_file(path, self._days)
        if not own and len(self._days) > 1:
            fault = "is no complete puzzle of either day" if path.exists() else "does not exist"
            raise UsageError(f"{name} {fault}: name the day with --day")
        file = own or self._generated([path])
        return self._opening(file, self._run(file, replacing=True), is_own=bool(own))

    def find(self) -> Opening:
        plan = self._plan
        near = (p for p in plan.files if p.is_relative_to(plan.root) or p in self._mentioned)
        candidates = self._input_files([*near, *filter(os.path.isfile, plan.links)])
        guess = candidates[0] if candidates else None
        is_generated = not guess and len(self._days) == 1
        if is_generated:
            guess = self._generated(self._free([plan.root / "input.txt", *self._mentioned]))
        run = self._run(guess, replacing=is_generated)

        read = self._input_files(self._read) or self._input_files(self._read_by_the_build)
        if not self._scratch.shows_reads:
            read = candidates
        if read:
            return self._among(read, run)
        if not guess:
            raise UsageError(
                "no file under this folder parses as a puzzle, and the program reads none nearby: "
                "name its file with --input-file, or just the day with --day"
            )
        if CASE_FILE in self._read and not is_generated:
            return self._on_stdin(candidates, run)
        return self._with_missing_files(guess, run, is_generated)

    def _run(self, file: InputFile | None, *, replacing: bool = False) -> Run:
        """With that file on stdin and, if `replacing`, at its paths."""
        command, scratch = self._command, self._scratch
        paths = file.route.paths if file and replacing else ()
        watched = [*self._plan.files, *paths, CASE_FILE]
        scratch.put_case(file.content if file else b"", paths)
        if not self._is_built:
            scratch.forget_reads(watched)
            if failure := command.build(scratch, paths, command.stopped):
                return failure
            self._read_by_the_build, self._is_built = scratch.read_among(watched), True
        scratch.forget_reads(watched)
        run = command.start(scratch, paths, self._limit(file), command.stopped)
        self._read = scratch.read_among(watched)
        command.runs += 1
        return run

    def _limit(self, file: InputFile | None) -> Limit:
        """Until it has printed an answer, it may be building itself."""
        seconds, answers = self._command.limits.seconds, file.answers() if file else ()
        answered_at: list[float] = []

        def limit(printed: bytes, when: float) -> float:
            if not answered_at and any(b"%d" % n in printed for n in answers):
                answered_at.append(when)
            return answered_at[0] + seconds if answered_at else max(seconds, self._cold_seconds)

        return limit

    def _among(self, files: list[InputFile], run: Run) -> Opening:
        """Of several that it reads, small ones are taken for examples in a self-test."""
        real = [own for own in files if own.content.count(b"\n") >= _LINES_OF_A_REAL_INPUT] or files
        if len(real) > 1 and not run.is_endless:
            announce("finding the file that matters")
            self._command.rebuilds = not self._reads(real[0])
            probed = (own for own in real[:MOST_FILES_PROBED] if self._has_an_effect(own, run))
            if found := next(probed, None):
                return self._opening(found, run)
            if run.status == "ok" and self._scratch.shows_reads:
                names = ", ".join(own.describe(self._plan.root) for own in real[:MOST_FILES_PROBED])
                raise UsageError(
                    f"cannot tell which of these the program reads: {names}. "
                    "Name one with --input-file"
                )
        return self._opening(real[0], run)

    def _has_an_effect(self, file: InputFile, before: Run) -> bool:
        day = file.route.day
        job = Job(file.route, day.format(day.ordinary(Random(0))))
        runs = self._command.run([job, job], fixed(self._command.limits.seconds))
        old, new, again = (
            {at: own.value for at, own in numbers_in(run).items()}
            for run in (before, runs[0], runs[-1])
        )
        return any(old.get(at) != value == again.get(at) for at, value in new.items())

    def _on_stdin(self, candidates: list[InputFile], run: Run) -> Opening:
        """The likeliest file may be of the wrong day."""
        tried = [(candidates[0], run)]
        other = next(
            (own for own in candidates if own.route.day is not candidates[0].route.day), None
        )
        if other and not run.is_endless and not _is_answered(*tried[0]):
            tried.append((other, self._run(other)))
        file, run = max(tried, key=lambda own: (_is_answered(*own), own[1].status == "ok"))
        return self._opening(file._replace(route=file.route._replace(paths=())), run)

    def _with_missing_files(self, file: InputFile, run: Run, is_generated: bool) -> Opening:
        """A program that has no input here says, as it fails, where it looked for one."""
        for _ in range(_MOST_MISSING_FILES * (len(self._days) == 1)):
            wanted = routes.missing_in(self._plan.root, run.stdout + run.stderr)
            known = file.route.paths if is_generated else ()
            if run.status != "crash" or not (new := self._free(set(wanted) - set(known))):
                break
            file, is_generated = self._generated([*known, *new]), True
            run = self._run(file, replacing=True)
        return self._opening(file, run, is_own=not is_generated)

    def _opening(self, file: InputFile, run: Run, is_own: bool = True) -> Opening:
        self._command.rebuilds = not self._reads(file) and not run.reason.startswith(BUILD_FAILED)
        return Opening(file.route, run, file.puzzle, is_own)

    def _reads(self, file: InputFile) -> bool:
        """Is it proved that the input is read when the program runs, and so not compiled in?"""
        names = {os.path.realpath(path) for path in (*file.route.paths, CASE_FILE)}
        was_needed = any(os.path.realpath(path) in names for path in self._read_by_the_build)
        is_read = any(os.path.realpath(path) in names for path in self._read)
        return self._scratch.shows_reads and (is_read or not was_needed)

    def _input_files(self, paths: Iterable[Path]) -> list[InputFile]:
        """The likeliest first: quoted in the source, of the day that is hinted at, and large."""
        command = self._command
        named = " ".join(path.name for path in (self._plan.root, *command.named))
        known = (p for p in paths if p in self._plan.files or p in self._plan.links)

        def likelihood(file: InputFile) -> tuple[bool, bool, int]:
            is_quoted = any(path in (*self._mentioned, *command.named) for path in file.route.paths)
            return is_quoted, str(file.route.day.NUMBER) in named, len(file.content)

        return sorted(routes.input_files(known, self._days), key=likelihood, reverse=True)

    def _generated(self, paths: Iterable[Path]) -> InputFile:
        day = self._days[0]
        puzzle = day.ordinary(Random(0))
        return InputFile(Route(day, tuple(paths)), day.format(puzzle).encode(), puzzle)

    def _free(self, paths: Iterable[Path]) -> list[Path]:
        """Those at which a case hides nothing of the program's own."""
        return [
            path
            for path in dict.fromkeys(paths)
            if not self._scratch.copy_of(path).is_dir()
            and not any(self._scratch.copy_of(up).is_file() for up in path.parents)
            and path not in self._plan.left_out
            and not (path in self._plan.files and path.stat().st_size)
        ]


def _is_answered(file: InputFile, run: Run) -> bool:
    return not {own.value for own in numbers_in(run).values()}.isdisjoint(file.answers())
