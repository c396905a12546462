"""From what a user names as solvers to rows of a day's table."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from csp_aoc.api.days import module_of
from csp_aoc.base.errors import SolverError, UsageError
from csp_aoc.base.user_code import UserCode, found_in, role_of
from csp_aoc.contract import Solver

SECONDS_TO_IMPORT = 30
_IN_A_FILE = re.compile(r"(.*\.py)(?::([^/:]*))?((?:/[\w-]*)*)", re.DOTALL)


class Variant(NamedTuple):
    """A solver's name or a user's function, with switches."""

    base: str | UserCode
    switches: tuple[str, ...] = ()
    is_optional: bool = False
    """Is it only one of all that a file holds, so that it may be for another day?"""


Choice = str | os.PathLike[str] | Callable[..., Any] | Variant
Choices = Choice | Iterable[Choice]


def variant(model: Callable[..., Any], switches: str) -> Variant:
    """A marked model with switches, such as "ac/wdeg", to pass wherever a solver's name goes."""
    return Variant(_code_of(model), tuple(switches.strip("/").split("/")))


def chosen(choices: Choices, days: Sequence[int]) -> dict[int, list[Solver]]:
    """The solvers of each of the days, each once. One that is for none of them is refused."""
    found: dict[int, dict[str, Solver]] = {day: {} for day in days}
    wanted = list(_variants(choices))
    for base, switches, is_optional in wanted:
        owners = [day for day in days if _is_for(day, base)]
        if not owners and isinstance(base, UserCode) and not is_optional:
            raise UsageError(f"{base.name} is a {base.role}, which does not apply here")
        for day in owners or days[: isinstance(base, str)]:  # the first says what it does know
            solver = module_of(day).choose(base, switches)
            if found[day].setdefault(solver.name, solver) != solver:
                raise UsageError(f"two different solvers are named {solver.name}")
    if wanted and not any(found.values()):
        raise UsageError(f"no marked function there is for day {' or '.join(map(str, days))}")
    return {day: list(solvers.values()) for day, solvers in found.items()}


def _is_for(day: int, base: str | UserCode) -> bool:
    own = module_of(day)
    if isinstance(base, UserCode):
        return base.role in own.ROLES
    return base in own.PREFIXES or any(solver.name == base for solver in own.SOLVERS)


def _variants(choices: object) -> Iterator[Variant]:
    if isinstance(choices, Variant):
        yield choices
    elif callable(choices):
        yield Variant(_code_of(choices))
    elif isinstance(choices, str | os.PathLike):
        text = os.fspath(choices)
        is_one = (match := _IN_A_FILE.fullmatch(text)) and os.path.isfile(match[1])
        for name in [text] if is_one else filter(None, map(str.strip, text.split(","))):
            yield from _named(name)
    elif isinstance(choices, Iterable) and not isinstance(choices, bytes):
        for choice in choices:
            yield from _variants(choice)
    else:
        raise UsageError(f"a solver is a name or a marked function, not {type(choices).__name__}")


def _named(text: str) -> Iterator[Variant]:
    if not (match := _IN_A_FILE.fullmatch(text)):
        name, *switches = text.split("/")
        yield Variant(name, tuple(switches))
        return
    path, name, switches = match[1], match[2], match[3].split("/")[1:]
    codes = _marked_in(path)
    if name is None:
        # Switches are for the models of a file, and leave its other functions as they are.
        for code in codes:
            yield Variant(code, tuple(switches * (code.role == "day8_model")), is_optional=True)
    elif named := [code for code in codes if code.name == name]:
        yield Variant(named[0], tuple(switches))
    else:
        known = ", ".join(code.name for code in codes)
        raise UsageError(f"{path} has no marked function {name!r}: choose from {known}")


def _marked_in(path: str) -> list[UserCode]:
    from csp_aoc.base.files import note_input
    from csp_aoc.base.worker import Worker

    if not os.path.isfile(path):
        raise UsageError(f"there is no file {path}")
    note_input(os.stat(path), path)
    with Worker() as worker:
        try:
            codes = worker.call(found_in, os.path.abspath(path), seconds=SECONDS_TO_IMPORT)
        except TimeoutError:
            raise SolverError(
                f"{path} is still being imported after {SECONDS_TO_IMPORT} s"
            ) from None
        except SolverError as error:
            raise SolverError(f"{path} cannot be imported:\n{error}") from None
    if not codes:
        raise UsageError(f"no function in {path} is marked: {_HOW_TO_MARK}")
    return codes


_HOW_TO_MARK = "use @csp_aoc.day8_model, @csp_aoc.day8_solver or @csp_aoc.day14_solver"


def _code_of(function: Callable[..., Any]) -> UserCode:
    name = getattr(function, "__name__", type(function).__name__)
    if not (role := role_of(function)):
        raise UsageError(f"{name} is not marked as a solver: {_HOW_TO_MARK}")
    return UserCode(name, role, function)
