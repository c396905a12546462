"""A user's own solver functions: marking them, finding them in a file, and calling them."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeVar

from csp_aoc.base.errors import OutOfBudgetError, SolverError

F = TypeVar("F", bound=Callable[..., Any])
Role = Literal["day8_model", "day8_solver", "day14_solver"]

_MARK = "csp_aoc_role"
_FRAMES_SHOWN = 2
_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


def day8_model(function: F) -> F:
    """Mark `function(segments, glyphs, patterns)`, which returns a `constraint.Problem`.

    The problem has a variable for each wire, whose values are segments. For another viewpoint,
    return `(problem, to_wiring)`. None declines the line.
    """
    setattr(function, _MARK, "day8_model")
    return function


def day8_solver(function: F) -> F:
    """Mark `function(segments, glyphs, patterns, outputs)`, which returns the reading or None."""
    setattr(function, _MARK, "day8_solver")
    return function


def day14_solver(function: F) -> F:
    """Mark `function(template, rules, steps)`, which returns the letter counts or None."""
    setattr(function, _MARK, "day14_solver")
    return function


def role_of(function: object) -> Role | None:
    role: Role | None = getattr(function, _MARK, None) if callable(function) else None
    return role if isinstance(role, str) else None


class UserCode(NamedTuple):
    """A marked function. One from a file is looked up in whichever process will call it."""

    name: str
    role: Role
    source: Callable[..., Any] | str

    def load(self) -> Callable[..., Any]:
        if isinstance(self.source, str):
            return _marked_in(self.source, os.stat(self.source).st_mtime_ns)[self.name]
        return self.source


def found_in(path: str) -> list[UserCode]:
    """This runs the file."""
    marked = _marked_in(path, os.stat(path).st_mtime_ns)
    return [UserCode(name, role, path) for name, own in marked.items() if (role := role_of(own))]


@lru_cache(8)
def _marked_in(path: str, version: int) -> dict[str, Callable[..., Any]]:
    import runpy

    if (folder := os.path.dirname(path)) not in sys.path:
        sys.path.insert(0, folder)  # as when it is run as a script
    with guarded():
        names = runpy.run_path(path)
    return {name: value for name, value in names.items() if role_of(value)}


@contextmanager
def guarded() -> Iterator[None]:
    """An exception becomes the last lines of its traceback, and prints stay out of our output."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (OutOfBudgetError, SolverError):
        raise
    except (Exception, SystemExit) as error:
        import traceback

        frames = [
            f"{os.path.basename(frame.filename)}, line {frame.lineno}, in {frame.name}"
            + (f": {frame.line}" if frame.line else "")
            for frame in traceback.extract_tb(error.__traceback__)
            if not frame.filename.startswith((_PACKAGE, "<frozen", "constraint/"))
            and frame.name != "__exit__"
        ]
        message = "".join(traceback.format_exception_only(error)).strip()[:1000]
        raise SolverError("\n".join([*frames[-_FRAMES_SHOWN:], message])) from None
