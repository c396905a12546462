"""From files and text to puzzles, and the table of the two days."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from csp_aoc.base.errors import InputError, UsageError
from csp_aoc.base.text import (
    File,
    NumberedLine,
    chunks_of,
    decoded,
    is_filler,
    numbered_lines,
    opened,
)

if TYPE_CHECKING:
    from csp_aoc.contract import Day
    from csp_aoc.polymer.rules import Polymer
    from csp_aoc.segments.fonts.built_in import FontChoice
    from csp_aoc.segments.line import Displays

Puzzle: TypeAlias = "Displays | Polymer"
Source: TypeAlias = "Puzzle | File"
"""A puzzle, a path, an open file, or a file's text (a string that has a line end)."""

DAYS = (8, 14)

_WEB_PAGE = (
    r"(?i)\s*[<{]|[^|]*(log in|not found|server error|bad request|bad gateway|repeatedly request"
    r"|inputs differ|\b[45]\d\d:? [a-z]{2})[^|]*$"
)


def day_numbered(number: int, font: FontChoice = "digits", partial: bool = False) -> Day[Any]:
    if number == 8:
        from csp_aoc.segments.day import Day8
        from csp_aoc.segments.fonts.built_in import find_font

        return Day8(find_font(font))
    if number == 14:
        from csp_aoc.polymer.day import Day14

        return Day14(partial)
    raise UsageError(f"the days are 8 and 14, not {number!r}")


def load(file: File, *, font: FontChoice = "digits", partial: bool = False) -> Puzzle:
    """Read a puzzle of either day from a path or an open file.

    `font` is a built-in font's name or a TOML file. `partial` lets day 14 rules be missing.
    """
    if not is_file(file):
        raise UsageError("load takes a path or an open file: for text, use parse")
    with opened(file) as stream:
        return _parse(numbered_lines(decoded(chunks_of(stream))), font, partial)


def parse(text: str, *, font: FontChoice = "digits", partial: bool = False) -> Puzzle:
    """Read a puzzle of either day from text.

    >>> parse("AB\\nAB -> A", partial=True)
    Polymer(template='AB', rules={'AB': 'A'}, day=14)
    """
    return _parse(numbered_lines([text.removeprefix("\ufeff")]), font, partial)


def _parse(lines: Iterator[NumberedLine], font: FontChoice, partial: bool) -> Puzzle:
    number, lines = recognise(lines)
    return cast("Puzzle", day_numbered(number, font, partial).parse(lines))


def recognise(lines: Iterator[NumberedLine]) -> tuple[int, Iterator[NumberedLine]]:
    """The day of a file, by its first entry, and its lines from there on."""
    first = next((line for line in lines if not is_filler(line[1])), None)
    if first is None:
        raise InputError("the file is empty, apart from any comments")
    number, text = first[0], first[1][:10_000]
    words = text.split(maxsplit=1)
    if text.startswith("{\\rtf"):
        raise InputError("this is rich text: save the file as plain text", number, 1)
    if not text.strip().isalnum() and re.match(_WEB_PAGE, text[:300]):
        raise InputError(
            "this is a saved login or error page, not a puzzle: "
            "log in, and download the input again",
            number,
            1,
        )
    is_day_14 = "|" not in text and (len(words) <= 1 or "->" in text or text.isupper())
    return 14 if is_day_14 else 8, chain([first], lines)


def is_file(source: Source) -> bool:
    if isinstance(source, str):
        return "\n" not in source
    return isinstance(source, os.PathLike) or hasattr(source, "read")


def as_puzzle(source: Source, font: FontChoice = "digits", partial: bool = False) -> Puzzle:
    if is_file(source):
        return load(cast("File", source), font=font, partial=partial)
    if isinstance(source, str):
        return parse(source, font=font, partial=partial)
    if getattr(source, "day", None) not in DAYS:
        raise UsageError(f"expected a puzzle, a path or a file's text, not {type(source).__name__}")
    if font != "digits" and hasattr(source, "font"):
        raise UsageError("this puzzle has its font already: give font= to load or parse")
    return cast("Puzzle", source)


def as_displays(source: Source, purpose: str) -> Displays:
    return cast("Displays", _of_day(8, source, purpose))


def as_polymer(source: Source, purpose: str) -> Polymer:
    return cast("Polymer", _of_day(14, source, purpose))


def _of_day(number: int, source: Source, purpose: str) -> Puzzle:
    puzzle = as_puzzle(source)
    if puzzle.day != number:
        raise UsageError(f"{purpose} is for day {number}, but this is a day {puzzle.day} puzzle")
    return puzzle
