"""What the judge needs of a solver, be it a command or a Python function."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.supervision import Run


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


def until_timeout(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        yield run
        if run.status == "timeout":
            return
