"""For use in a user's own tests."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from csp_aoc.api.checking import check
from csp_aoc.base.numerals import abridged
from csp_aoc.views import terminal
from csp_aoc.views.showing import describe


def assert_solves(
    program: Callable[[str], object] | Sequence[str] | str,
    day: int | None = None,
    *,
    seed: int = 0,
    **options: Any,
) -> None:
    """Like `check`, with a fixed seed. A failure raises an error that shows the shrunk case."""
    __tracebackhide__ = True  # pytest then points at the caller
    result = check(program, day, seed=seed, **options)
    if not result.ok:
        message = io.StringIO()
        terminal.write(describe(result, abridged), message)
        raise AssertionError(message.getvalue())
