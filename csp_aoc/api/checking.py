"""Someone else's solver against ours."""

import os
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom

from csp_aoc.api.loading import DAYS, day_numbered
from csp_aoc.base.errors import UsageError
from csp_aoc.base.files import PathLike
from csp_aoc.base.numerals import check_seconds
from csp_aoc.judge.results import Judgement
from csp_aoc.judge.running.command import Command
from csp_aoc.judge.running.function import Function
from csp_aoc.judge.running.program import Program
from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.routing import find_route
from csp_aoc.judge.running.scratch import survey
from csp_aoc.judge.trial import Examiner
from csp_aoc.judge.verdict import Judge

CHECK_SECONDS = 12.0


@dataclass(frozen=True, repr=False)
class CheckResult(Judgement):
    day: int
    runs: int
    seed: int
    parts: tuple[int, ...] = field(repr=False)
    """The parts that were asked for."""
    input_files: tuple[str, ...] = field(repr=False)
    """Those that cases replaced in the copy, relative to the folder."""
    is_function: bool = field(repr=False)
    reproduce: str = field(repr=False)

    @property
    def ok(self) -> bool:
        """Did it pass, with no failure beyond the puzzle's shape if those were tried?"""
        return self.verdict == "pass" and not self.strict


def check(
    program: Callable[[str], object] | Sequence[str | PathLike] | str,
    day: int | None = None,
    *,
    part: int | None = None,
    strict: bool = False,
    seed: int | None = None,
    time_limit: float = CHECK_SECONDS,
    pattern: str | None = None,
    input_file: PathLike | None = None,
    build: str | None = None,
    folder: PathLike = ".",
) -> CheckResult:
    """Test a solver on many inputs. A failure is shrunk and, if it is a known fault, named.

    `program` is a function from a file's text to the two answers, which needs `day`; or a
    command, which runs in a copy of `folder`. The other options are those of `csp-aoc check`.
    """
    if os.name != "posix":
        raise UsageError("check needs Linux, macOS or WSL")
    if part not in (None, 1, 2):
        raise UsageError(f"the parts are 1 and 2, not {part!r}")
    check_seconds(time_limit)
    parts, regex = (part,) if part else (1, 2), _compiled(pattern)
    days = [day_numbered(number) for number in (DAYS if day is None else [day])]
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    root = Path(folder).resolve()
    options = {
        "seed": seed,
        "day": day,
        "part": part,
        "strict": strict or None,
        "time_limit": None if time_limit == CHECK_SECONDS else time_limit,
        "pattern": pattern,
        "input_file": input_file,
        "build": build,
    }
    given = {name: value for name, value in options.items() if value is not None}

    with ExitStack() as stack:
        subject: Program
        if callable(program):
            if day is None:
                raise UsageError("to check a function, give its day: check(function, day=14)")
            subject, route = Function(program, time_limit), Route(days[0])
            arguments = (f"{name}={value!r}" for name, value in given.items())
            reproduce = (
                f"csp_aoc.check({getattr(program, '__name__', 'function')}, {', '.join(arguments)})"
            )
        else:
            words = (
                shlex.split(program)
                if isinstance(program, str)
                else [os.fspath(word) for word in program]
            )
            if not words or not root.is_dir():
                raise UsageError("check needs a command, and a folder to run it in")
            subject = stack.enter_context(Command(words, build, survey(root), time_limit))
            route = find_route(subject, days, input_file, seed)
            reproduce = shlex.join(["csp-aoc", "check", *_flags(given), "--", *words])
        judgement = Judge(Examiner(subject, route, regex), parts, seed).judge(strict)
    return CheckResult(
        **vars(judgement),
        day=route.day.number,
        runs=subject.runs,
        seed=seed,
        parts=parts,
        input_files=tuple(os.path.relpath(path, root) for path in route.paths),
        is_function=callable(program),
        reproduce=reproduce,
    )


def _flags(options: Mapping[str, object]) -> list[str]:
    flags = ((f"--{name.replace('_', '-')}", value) for name, value in options.items())
    return [
        word for flag, value in flags for word in ([flag] if value is True else [flag, str(value)])
    ]


def _compiled(pattern: str | None) -> re.Pattern[str] | None:
    try:
        return None if pattern is None else re.compile(pattern, re.MULTILINE)
    except re.error as error:
        raise UsageError(f"the pattern is no regular expression: {error}") from None
