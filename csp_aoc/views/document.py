"""What a view says, apart from how a terminal, a notebook or a web page shows it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from csp_aoc.base.numerals import decimal


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str


class Verbatim(NamedTuple):
    """Lines that keep their spaces and are never wrapped."""

    text: str


class Table(NamedTuple):
    columns: Sequence[str]
    """A name that begins with > makes a column of numbers, aligned to the right."""
    rows: Sequence[Sequence[str]]

    @property
    def names(self) -> list[str]:
        return [column.removeprefix(">") for column in self.columns]

    @property
    def are_numbers(self) -> list[bool]:
        return [column.startswith(">") for column in self.columns]


Block = Heading | Text | Verbatim | Table
Blocks = Iterator[Block]
Numerals = Callable[[int], str]
"""How to write a number that may be huge: `decimal` or `abridged`."""
Json = dict[str, Any]


def digits_or_null(number: int | None) -> str | None:
    return None if number is None else decimal(number)


def duration(seconds: float) -> str:
    """A time to three digits.

    >>> duration(0.000412), duration(0.0153), duration(12.0)
    ('0.412 ms', '15.3 ms', '12 s')
    """
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.1f}x"


def listed(items: Sequence[str], last: str = "and") -> str:
    """Items in a sentence.

    >>> listed("235", "or")
    '2, 3 or 5'
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def as_keys(effort: dict[str, int]) -> dict[str, int]:
    return {name.replace(" ", "_"): count for name, count in effort.items()}


def effort_of(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items())
