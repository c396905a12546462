"""What the tools in `lab` and `judge` need to know of a day, and nothing more."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from csp_aoc.base import extras
from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import Brief
from csp_aoc.base.text import NumberedLine

if TYPE_CHECKING:
    from random import Random

P = TypeVar("P")
"""A day's frozen puzzle value."""


AUTO = "auto"
"""In place of a solver's name: the fastest solver that applies."""


class Solver(NamedTuple):
    """One row of a day's table of solvers. Its module is imported only when it is used."""

    name: str
    kind: Literal["generic", "specialised"]
    module: str
    applies_to: str
    needs: str | None = None
    options: Mapping[str, Any] = {}

    @property
    def is_installed(self) -> bool:
        return self.needs is None or extras.is_installed(self.needs)

    def load(self) -> ModuleType:
        if self.needs:
            extras.require(f"the solver {self.name}", self.needs)
        return import_module(self.module)


def solver_named(name: str, solvers: Sequence[Solver]) -> Solver:
    for solver in solvers:
        if solver.name == name:
            return solver
    known = ", ".join(solver.name for solver in solvers)
    raise UsageError(f"there is no solver {name!r} here: choose from {known}")


@dataclass(frozen=True, repr=False)
class Answers(Brief):
    """The puzzle's two parts or, in a font that is not the decimal digits, each line's reading."""

    day: int
    solvers: tuple[str, ...]
    part1: int | None = None
    part2: int | None = None
    readings: list[str] | None = None

    @property
    def parts(self) -> tuple[int, int]:
        if self.part1 is None or self.part2 is None:
            raise UsageError("only the decimal digits give the two parts: use the readings")
        return self.part1, self.part2


class Request(NamedTuple):
    """What to work out. With no steps it is the puzzle's own two parts."""

    steps: tuple[int, ...] = ()
    modulus: int | None = None


Findings = dict[int, Any]
"""A solver's result at each place that it reached: a reading by line, or counts by step."""


class Summary(NamedTuple):
    """Findings as a user reads them: {"part1": 514, "part2": None}, and why answers are lacking."""

    answers: dict[str, int | None]
    objection: str | None = None


class Family(NamedTuple, Generic[P]):
    """Inputs that `verify` checks together. `exhaustive` says that no member is left out."""

    name: str
    exhaustive: bool
    jobs: Callable[[Random], Iterable[tuple[P, Request]]]
    reference: str
    """The solver that the others must match: the definition, wherever that can reach."""


class Sweep(NamedTuple, Generic[P]):
    """A parameter that `bench` varies, with the job to time at each of its values."""

    name: str
    about: str
    sizes: tuple[int, ...]
    job: Callable[[int, int], tuple[P, Request]]
    """From a size and a seed."""
    confirms: Callable[[P, Request, Findings], bool]
    """An untimed check of findings that no second solver got to in time."""


class Case(NamedTuple, Generic[P]):
    """An input for someone else's solver, and the corner that it aims at."""

    about: str
    puzzle: P


class KnownFault(NamedTuple, Generic[P]):
    """A known mistake. Each variant gives the answers of one program that makes it."""

    name: str
    fix: str
    variants: Sequence[Callable[[P], tuple[float, float]]]


class Trials(NamedTuple, Generic[P]):
    """What `check` needs of a day."""

    cases: Callable[[Random], list[Case[P]]]
    """Inputs of the real puzzle's shape. The first few are ordinary ones."""
    strict_cases: Callable[[Random], list[Case[P]]]
    controls: Callable[[Random], list[P]]
    """A few small inputs, of which a program with no built-in sizes should get one right."""
    simplifications: Callable[[P], Iterable[P]]
    """Inputs like the given one, as valid as it is, the boldest first."""
    small_cases: Callable[[Random], Iterable[P]]
    """Tiny inputs to try when no simplification fails, in order of size."""
    size: Callable[[P], tuple[int, ...]]
    faults: Sequence[KnownFault[P]]


class Day(Protocol[P]):
    @property
    def number(self) -> int: ...

    @property
    def solvers(self) -> Sequence[Solver]: ...

    @property
    def search_variants(self) -> Sequence[Solver]:
        """Rows of the table again, with other settings of their search."""

    def parse(self, lines: Iterator[NumberedLine]) -> P: ...

    def format(self, puzzle: P) -> str:
        """The puzzle as a clean file, which parses to an equal puzzle."""

    def answers(self, puzzle: P) -> tuple[int, int]:
        """Parts 1 and 2, by the default solver."""

    def job(self, solver: Solver, puzzle: P, request: Request) -> Callable[[Effort], Findings]:
        """The work to time: as much of the request as is in the solver's reach.

        Imports and checks of limits happen here, before the clock starts.
        """

    def summarise(self, puzzle: P, request: Request, findings: Findings) -> Summary: ...

    def scope(self, places: Sequence[int]) -> str:
        """Say what has been compared, when results at these places have."""

    def difference(self, place: int, results: Mapping[str, Any]) -> str:
        """Say how the named solvers' results at one place differ."""

    def closer_look(self, agreed: int, differs: int, request: Request) -> Request | None:
        """A request for places between the last that agreed and one that differs, if any exist."""

    def families(self) -> Sequence[Family[P]]: ...

    def sweeps(self) -> Sequence[Sweep[P]]: ...

    def trials(self) -> Trials[P]: ...
