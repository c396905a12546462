"""What a solver is, and what `lab` and `judge` each need to know of a day."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from csp_aoc.base import extras
from csp_aoc.base.brief import Brief
from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import UsageError
from csp_aoc.base.text import NumberedLine

if TYPE_CHECKING:
    from pathlib import Path
    from random import Random

P = TypeVar("P")
"""A day's frozen puzzle value."""

Kind = Literal["definition", "generic", "specialised", "user"]
"""A generic solver knows nothing of insertion, or of any one font."""


class Solver(NamedTuple):
    """One row of a day's table of solvers. Its module is imported only when it is used."""

    name: str
    kind: Kind
    module: str
    applies_to: str
    needs: str | None = None
    options: Mapping[str, Any] = {}

    @property
    def is_installed(self) -> bool:
        return self.needs is None or extras.is_installed(self.needs)

    def load(self) -> ModuleType:
        if self.needs:
            return extras.import_needing(self.needs, self.module, f"the solver {self.name}")
        return import_module(self.module)


def solver_named(name: str, solvers: Sequence[Solver]) -> Solver:
    for solver in solvers:
        if solver.name == name:
            return solver
    known = ", ".join(solver.name for solver in solvers)
    raise UsageError(f"there is no solver {name!r} here: choose from {known}, or give a .py file")


@dataclass(frozen=True, repr=False)
class Answers(Brief):
    """The puzzle's two parts or, in a font that is not the decimal digits, each line's reading."""

    day: int
    solvers: tuple[str, ...]
    part1: int | None = None
    part2: int | None = None
    readings: list[str] | None = None
    look_alikes: Mapping[str, str] = field(default_factory=dict, repr=False)
    settled_by_cuts: int | None = field(default=None, repr=False, compare=False)
    """Of the lines that a constraint model took, if any did."""

    @property
    def parts(self) -> tuple[int, int]:
        if self.part1 is None or self.part2 is None:
            raise UsageError("only the decimal digits give the two parts: use the readings")
        return self.part1, self.part2


# What `lab` needs. A place is a line of day 8, or a step of day 14.


class Request(NamedTuple):
    """What to work out. By default it is the puzzle's own two parts."""

    steps: tuple[int, ...] = ()
    modulus: int | None = None
    every_wiring: bool = False
    budget_share: float = 1
    """Of a constraint model's usual budget."""


class Gap(Enum):
    """Stands at a place for which a solver gave no result."""

    DECLINED = "declined"
    OUT_OF_BUDGET = "out of budget"
    MISSING = "missing"


class Refuted(NamedTuple):
    """A result that the puzzle itself shows to be false, such as a wiring that does not fit."""

    claim: str


Findings = dict[int, Any]
"""A solver's result at each place: a reading by line, or counts by step."""


class Task(NamedTuple):
    """The work to time. `run` owes one result for each of the places, in order."""

    places: Sequence[int]
    run: Callable[[Effort], Iterable[Any]]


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
    truth: Callable[[P, Request], Findings]
    """It shares nothing with any solver but the parsed puzzle."""
    owes: Callable[[Solver, P, int], bool]
    """Must one of our solvers answer at this place? If not, it may decline."""
    owes_some: Sequence[str] = ()
    """Solvers that must answer at least one case."""
    is_for: Callable[[Solver], bool] = lambda solver: True
    is_hard: bool = False
    """May a solver that owes no answer run out of budget?"""


class Setting(NamedTuple):
    """What a user may choose of a sweep. None stands for the sweep's own choice."""

    seed: int
    instances: int | None
    font: Any
    folder: Path
    """For files that a job needs."""


class Sweep(NamedTuple, Generic[P]):
    """A parameter that `bench` varies, with the jobs to time at each of its values."""

    name: str
    about: Callable[[Setting], str]
    sizes: Callable[[Setting], tuple[int, ...]]
    jobs: Callable[[int, Setting], list[tuple[P, Request]]]
    checker: Callable[[P, Request], Callable[[int, Any], bool | None]]
    """Is a result at a place right? None if the reference ran out of budget."""
    takes_a_font: bool = False
    gets_harder: bool = True
    has_lines_as_instances: bool = False


class LabDay(Protocol):
    NUMBER: int
    PLACE: str

    def task(self, solver: Solver, puzzle: Any, request: Request) -> Task:
        """Imports and checks of limits happen here, before the clock starts."""

    def summarise(self, puzzle: Any, request: Request, findings: Findings) -> Summary: ...

    def scope(self, places: Sequence[int]) -> str:
        """Say what has been compared, when results at these places have."""

    def difference(self, place: int, results: Mapping[str, Any]) -> str:
        """Say how the named solvers' results at one place differ."""

    def closer_look(self, agreed: int, differs: int, request: Request) -> Request | None:
        """A request for places between the last that agreed and one that differs, if any exist."""

    def example(
        self, puzzle: Any, request: Request, place: int, expected: Any, got: Any
    ) -> dict[str, Any]:
        """A failure in a form that can be run again: `input`, `font`, `options` and the results."""


# What `judge` needs.


class Case(NamedTuple, Generic[P]):
    """An input for someone else's solver, and the corner that it aims at."""

    about: str
    puzzle: P


class KnownFault(NamedTuple, Generic[P]):
    """A known mistake. Each variant gives the answers of one program that makes it."""

    name: str
    fix: str
    variants: Sequence[Callable[[P], tuple[float, float]]]


class Observation(NamedTuple):
    """What an experiment showed a failing program to do."""

    kind: str
    text: str


class Subject(Protocol[P]):
    """A failing program, as an experiment sees it: in one part that it gets wrong."""

    part: int
    random: Random
    seen: Sequence[tuple[P, int]]
    """Its answers so far, on inputs of the real shape: some of them fresh ones."""
    smallest: P
    """The smallest input that it is known to fail on."""
    is_explained: bool
    """Is it known already how its answers relate to the right ones?"""

    def answers(self, puzzles: Sequence[P]) -> list[int | None]: ...


class JudgeDay(Protocol[P]):
    NUMBER: int
    KNOWN_FAULTS: tuple[KnownFault[P], ...]

    def parse(self, lines: Iterator[NumberedLine]) -> P: ...

    def format(self, puzzle: P, /) -> str:
        """The puzzle as a clean file, which parses to an equal puzzle."""

    def answers(self, puzzle: P) -> tuple[int, int]: ...

    def cases(self, random: Random) -> list[Case[P]]:
        """Inputs of the real puzzle's shape. The first few are ordinary ones."""

    def strict_cases(self, random: Random) -> list[Case[P]]: ...

    def ordinary(self, random: Random) -> P: ...

    def controls(self, random: Random) -> list[P]:
        """A few small inputs, of which a program with no built-in sizes should get one right."""

    def simpler(self, puzzle: P, random: Random, /) -> Iterable[P]:
        """Inputs as valid as the given one and smaller, the boldest first."""

    def observe(self, subject: Subject[P]) -> Iterable[Observation]:
        """The experiments that make sense on this day alone."""
