"""Other people's programs against ours."""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from typing import Any, Literal

from csp_aoc.api.days import PACKAGES, module_of
from csp_aoc.base.errors import UsageError
from csp_aoc.base.files import PathLike
from csp_aoc.base.numerals import check_seconds, check_whole
from csp_aoc.base.processes import cleaning_up_if_stopped, cores
from csp_aoc.contract import JudgeDay
from csp_aoc.judge import grade as grading
from csp_aoc.judge.opening import Opening, open_command, open_function
from csp_aoc.judge.results import CheckResult
from csp_aoc.judge.running import routes
from csp_aoc.judge.running.command import Command
from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.function import Function
from csp_aoc.judge.running.languages import LANGUAGES, split_command
from csp_aoc.judge.running.program import Limits, Program
from csp_aoc.judge.trial import Examiner
from csp_aoc.judge.verdict import Judge

CHECK_SECONDS, CHECK_MEGABYTES = 12.0, 2000
MOST_JOBS = 64
_MOST_SOURCES_READ = 200

Part = Literal[1, 2, "both"] | None


def check(
    program: Callable[[str], object] | Sequence[str | PathLike] | str,
    day: int | None = None,
    *,
    part: Part = None,
    strict: bool = False,
    seed: int | None = None,
    time_limit: float = CHECK_SECONDS,
    memory_limit: int = CHECK_MEGABYTES,
    jobs: int | None = None,
    pattern: str | None = None,
    input_file: PathLike | None = None,
    build: str | None = None,
    folder: PathLike = ".",
) -> CheckResult:
    """Test a solver on many inputs. A failure is shrunk, experimented on and, if known, named.

    `program` is a function from a file's text to the answers, which needs `day`; or a command.
    Either runs in a copy of `folder`. The other options are those of `csp-aoc check`.
    """
    limits, demanded = _limits(time_limit, memory_limit, jobs), _demanded(part)
    regex, root = _compiled(pattern), Path(folder).resolve()
    days = [module_of(number, "for_judge") for number in (PACKAGES if day is None else [day])]
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    if not root.is_dir():
        raise UsageError(f"there is no folder {folder} to run the program in")
    options = {
        "seed": seed,
        "day": day,
        "part": part,
        "strict": strict or None,
        "time_limit": None if time_limit == CHECK_SECONDS else time_limit,
        "memory_limit": None if memory_limit == CHECK_MEGABYTES else memory_limit,
        "pattern": pattern,
        "input_file": input_file,
        "build": build,
    }
    given = {name: value for name, value in options.items() if value is not None}

    with cleaning_up_if_stopped(), ExitStack() as stack:
        subject: Program
        if callable(program):
            if day is None:
                raise UsageError("to check a function, give its day: check(function, day=14)")
            plan = CopyPlan(root)
            plan.add_folder(in_full=False)
            subject = stack.enter_context(Function(program, plan, limits))
            opening = open_function(subject, days[0])
            arguments = ", ".join(f"{name}={value!r}" for name, value in given.items())
            reproduce = f"csp_aoc.check({getattr(program, '__name__', 'function')}, {arguments})"
        else:
            words = split_command(program) if isinstance(program, str) else _words(program)
            subject, opening = _open(stack, words, build, root, input_file, days, limits)
            reproduce = shlex.join(["csp-aoc", "check", *_flags(given), "--", *words])
        result = Judge(Examiner(subject, opening, regex), demanded, seed).result(strict)
    return replace(result, reproduce=reproduce)


def _open(
    stack: ExitStack,
    words: list[str],
    build: str | None,
    root: Path,
    input_file: PathLike | None,
    days: Sequence[JudgeDay[Any]],
    limits: Limits,
) -> tuple[Command, Opening]:
    if not words:
        raise UsageError("check needs a command")
    plan, own = CopyPlan(root), None if input_file is None else routes.absolute(root, input_file)
    plan.add_folder()
    named = routes.named_in(root, words)
    # A built program's source is not in its command.
    sources = [file for file in plan.files if file.suffix in LANGUAGES][:_MOST_SOURCES_READ]
    has_a_script = any(file.suffix in LANGUAGES for file in named)
    mentioned = routes.mentioned_in(root, named if has_a_script else [*named, *sources])
    plan.add_named([*named, *mentioned, *filter(None, [own])])
    plan.add_neighbours()
    command = stack.enter_context(Command(words, build, named, plan, limits))
    return command, open_command(command, days, own, mentioned)


def grade(
    paths: PathLike | Iterable[PathLike],
    day: int,
    *,
    run: str | None = None,
    build: str | None = None,
    part: Part = None,
    seed: int = 0,
    time_limit: float = CHECK_SECONDS,
    memory_limit: int = CHECK_MEGABYTES,
    jobs: int | None = None,
) -> grading.Grades:
    """Check many submissions on the same cases. Each is a source file or a folder.

    This is no sandbox. In `run` and `build`, {source} stands for a submission's main file.
    """
    limits, demanded = _limits(time_limit, memory_limit, jobs), _demanded(part)
    names = _words([paths] if isinstance(paths, str | os.PathLike) else paths)
    if not names or (run is not None and not split_command(run)):
        raise UsageError("grade needs at least one submission, and a --run that is not empty")
    for name in names:
        if not os.path.exists(name):
            raise UsageError(f"there is no file or folder {name}")
    marking = grading.Marking(module_of(day, "for_judge"), demanded, seed, limits, run, build)
    with cleaning_up_if_stopped():
        return grading.grade(names, marking)


def _limits(seconds: float, megabytes: int, jobs: int | None) -> Limits:
    if os.name != "posix":
        raise UsageError("check and grade need Linux, macOS or WSL")
    check_seconds(seconds)
    memory = check_whole("the memory limit, in MB,", megabytes, 1) * 10**6
    # One more than the cores keeps them busy while a run starts, ends or sleeps.
    jobs = min(cores() + 1, MOST_JOBS // 4) if jobs is None else jobs
    return Limits(seconds, memory, check_whole("jobs", jobs, 1, MOST_JOBS))


def _demanded(part: Part) -> tuple[int, ...]:
    choices: dict[str, tuple[int, ...]] = {"None": (), "1": (1,), "2": (2,), "both": (1, 2)}
    if str(part) not in choices:
        raise UsageError(f"the part is 1, 2 or both, not {part!r}")
    return choices[str(part)]


def _words(words: Iterable[PathLike]) -> list[str]:
    try:
        return [os.fsdecode(word) for word in words]
    except TypeError:
        raise UsageError("expected a function, or a list of strings or paths") from None


def _flags(options: Mapping[str, object]) -> list[str]:
    flags = ((f"--{name.replace('_', '-')}", value) for name, value in options.items())
    return [
        word for flag, value in flags for word in ([flag] if value is True else [flag, str(value)])
    ]


def _compiled(pattern: str | None) -> re.Pattern[str] | None:
    try:
        return None if pattern is None else re.compile(pattern, re.MULTILINE)
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(f"the pattern is no regular expression: {error}") from None
