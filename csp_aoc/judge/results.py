"""What a check finds."""

from dataclasses import dataclass, field

from csp_aoc.base.brief import Brief
from csp_aoc.contract import Observation
from csp_aoc.judge.reading.numbers import Number


@dataclass(frozen=True, repr=False)
class Counterexample(Brief):
    """`expected` and `got` hold parts 1 and 2. None stands for no answer."""

    input: str
    expected: tuple[int | None, int | None]
    got: tuple[Number | None, Number | None]
    about: str = field(repr=False)
    """The corner that the input aimed at, before it was shrunk."""
    is_shrunk: bool = field(repr=False)
    content: bytes = field(repr=False)
    """The input as the program received it."""
    reason: str = field(repr=False)
    """How a crash or a timeout ended."""
    stdout: str = field(repr=False)
    stderr: str = field(repr=False)


@dataclass(frozen=True, repr=False)
class Failure(Brief):
    verdict: str
    counterexample: Counterexample
    diagnosis: str | None


@dataclass(frozen=True, repr=False)
class CheckResult(Brief):
    verdict: str
    parts: dict[str, str]
    """For "1" and "2": a verdict, or "absent"."""
    counterexample: Counterexample | None
    diagnosis: str | None
    observations: tuple[Observation, ...]
    day: int
    cases: int
    runs: int
    seed: int
    seconds: float | None = field(repr=False)
    """Of a run on a puzzle-sized case."""
    parts_checked: tuple[int, ...] = field(repr=False)
    """Those that were asked for, and found."""
    parts_demanded: tuple[int, ...] = field(repr=False)
    cases_finished: int = field(repr=False)
    answer_lines: tuple[str, ...] = field(repr=False)
    """The lines of output that were read as the answers, on the first case."""
    flaky: int = field(repr=False)
    """How many failures did not happen again, and so were not believed."""
    strict: tuple[Failure, ...] | None = field(repr=False)
    """The failures beyond the puzzle's shape, if those were tried. The verdict ignores them."""
    hints: tuple[str, ...] = field(repr=False)
    input_files: tuple[str, ...] = field(repr=False)
    """Those that cases replaced in the copy, relative to the folder."""
    left_out: tuple[str, ...] = field(repr=False)
    """Of the copy, for their size, if the program failed and may have needed them."""
    is_function: bool = field(repr=False)
    reproduce: str = field(default="", repr=False)

    @property
    def ok(self) -> bool:
        """Did it pass, with no failure beyond the puzzle's shape if those were tried?"""
        return self.verdict == "pass" and not self.strict
