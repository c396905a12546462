"""What a check finds."""

from dataclasses import dataclass, field

from csp_aoc.base.numerals import Brief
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
class Judgement(Brief):
    verdict: str
    counterexample: Counterexample | None
    diagnosis: str | None
    parts_checked: tuple[int, ...]
    cases: int
    cases_finished: int = field(repr=False)
    answer_lines: tuple[str, ...] = field(repr=False)
    """The lines of output that were read as the answers, on the first case."""
    flaky: int = field(repr=False)
    """How many failures did not happen again, and so were not believed."""
    strict: tuple[Failure, ...] | None = field(repr=False)
    """The failures beyond the puzzle's shape, if those were tried. The verdict ignores them."""
