"""For use in a user's own tests."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from csp_aoc.api.checking import Part, check
from csp_aoc.base.numerals import abridged
from csp_aoc.views import terminal
from csp_aoc.views.showing import describe


def assert_solves(
    program: Callable[[str], object] | Sequence[str] | str,
    day: int | None = None,
    *,
    part: Part = "both",
    seed: int = 0,
    **options: Any,
) -> None:
    """Like `check`, with a fixed seed and both parts demanded. A failure shows the shrunk case."""
    __tracebackhide__ = True  # pytest then points at the caller
    result = check(program, day, part=part, seed=seed, **options)
    if not result.ok:
        message = io.StringIO()
        terminal.write(describe(result, abridged), message)
        raise AssertionError(message.getvalue())
