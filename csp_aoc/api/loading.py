"""From files and text to puzzles."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from csp_aoc.api.days import module_of, options_for
from csp_aoc.base.errors import InputError, UsageError
from csp_aoc.base.text import File, NumberedLine, is_filler, lines_of, numbered_lines, opened

if TYPE_CHECKING:
    from csp_aoc.polymer.rules import Polymer
    from csp_aoc.segments.fonts.choosing import FontChoice
    from csp_aoc.segments.line import Displays, Line

Puzzle: TypeAlias = "Displays | Polymer"
Source: TypeAlias = "Puzzle | File"
"""A puzzle, a path, an open file, or a file's text (a string that has a line end)."""
Rules: TypeAlias = Mapping[str, str] | None

_WEB_PAGE = (
    r"(?i)\s*<|[^|]*(log in|not found|server error|bad request|bad gateway|repeatedly request"
    r"|inputs differ|\b[45]\d\d:? [a-z]{2})[^|]*$"
)


def load(
    file: File, *, font: FontChoice = "digits", partial: bool = False, rules: Rules = None
) -> Puzzle:
    """Read a puzzle of either day from a path or an open file.

    `font` is for day 8: a built-in font's name, a recipe, a TOML file or a dict. For day 14,
    `partial` lets rules be missing, and `rules` changes or adds some.
    """
    if not is_file(file):
        raise UsageError("load takes a path or an open file: for text, use parse")
    return as_puzzle(file, font, partial, rules)


def parse(
    text: str, *, font: FontChoice = "digits", partial: bool = False, rules: Rules = None
) -> Puzzle:
    """Read a puzzle of either day from text.

    >>> parse("AB\\nAB -> A", partial=True)
    Polymer(template='AB', rules={'AB': 'A'}, day=14)
    """
    if not isinstance(text, str):
        advice = "for bytes, use load(io.BytesIO(content))"
        raise UsageError(f"parse takes text, not {type(text).__name__}: {advice}")
    return as_puzzle(text if "\n" in text else text + "\n", font, partial, rules)


def recognise(lines: Iterator[NumberedLine]) -> tuple[int, Iterator[NumberedLine]]:
    """The day of a file, by its first entry, and its lines from there on."""
    first = next((line for line in lines if not is_filler(line[1])), None)
    if first is None:
        raise InputError("the file is empty, apart from any comments")
    number, text = first[0], first[1][:10_000]
    if cause := _what_else(text):
        raise InputError(cause, number, 1)
    is_day_14 = "|" not in text and (len(text.split()) <= 1 or "->" in text or text.isupper())
    return 14 if is_day_14 else 8, chain([first], lines)


def _what_else(text: str) -> str | None:
    if text.strip().isalnum():
        return None
    if text.startswith("{\\rtf"):
        return "this is rich text: save the file as plain text"
    if text.lstrip().startswith(("{", "[")):
        return "this looks like JSON, not a puzzle (bench --from opens a saved benchmark)"
    if re.match(_WEB_PAGE, text[:300]):
        return "this is a saved login or error page, not a puzzle: log in, and download it again"
    return None


def is_file(source: Source) -> bool:
    if isinstance(source, str):
        return "\n" not in source and "\0" not in source
    return isinstance(source, os.PathLike) or hasattr(source, "read")


def as_puzzle(
    source: Source,
    font: FontChoice = "digits",
    partial: bool = False,
    rules: Rules = None,
    *,
    is_one_of_many: bool = False,
) -> Puzzle:
    """Among many puzzles, each takes the options of its own day, and passes over the others."""

    def options(day: int) -> dict[str, Any]:
        given = {"font": font, "partial": partial, "rules": rules}
        own = given.keys() & module_of(day).OPTIONS if is_one_of_many else given
        return options_for(day, **{name: given[name] for name in own})

    def parsed(lines: Iterator[NumberedLine]) -> Puzzle:
        day, lines = recognise(lines)
        return cast("Puzzle", module_of(day).parse(lines, **options(day)))

    if is_file(source):
        with opened(cast("File", source)) as stream:
            return parsed(lines_of(stream))
    if isinstance(source, str):
        return parsed(numbered_lines([source.removeprefix("\ufeff")]))
    puzzle: Any = source
    if not (hasattr(puzzle, "with_rules") or (hasattr(puzzle, "font") and hasattr(puzzle, "day"))):
        raise UsageError(f"expected a puzzle, a path or a file's text, not {type(source).__name__}")
    given = options(puzzle.day)
    if "font" in given:
        raise UsageError("this puzzle has its font already: give font= to load or parse")
    return cast("Puzzle", puzzle.with_rules(rules, partial=partial) if "rules" in given else puzzle)


def as_displays(source: Source, purpose: str, font: FontChoice = "digits") -> Displays:
    return cast("Displays", _of_day(8, as_puzzle(source, font, partial=True), purpose))


def as_polymer(source: Source, purpose: str, partial: bool) -> Polymer:
    return cast("Polymer", _of_day(14, as_puzzle(source, partial=partial), purpose))


def _of_day(day: int, puzzle: Puzzle, purpose: str) -> Puzzle:
    if puzzle.day != day:
        raise UsageError(f"{purpose} is for day {day}, but this is a day {puzzle.day} puzzle")
    return puzzle


def one_line(source: Source, number: int | None, purpose: str, font: FontChoice) -> Displays:
    """The entry that starts on a line, or the first. A file is read no further than that."""
    from csp_aoc.segments import parsing
    from csp_aoc.segments.fonts.choosing import find_font
    from csp_aoc.segments.line import Displays

    if not is_file(source):
        displays = as_displays(source, purpose, font)
        return Displays(displays.font, (_entry_on(number, iter(displays.lines)),))
    with opened(cast("File", source)) as stream:
        day, lines = recognise(lines_of(stream))
        if day != 8:
            raise UsageError(f"{purpose} is for day 8, but this is a day {day} puzzle")
        found = find_font(font)
        return Displays(found, (_entry_on(number, parsing.stream(lines, found)),))


def _entry_on(number: int | None, entries: Iterator[Line]) -> Line:
    from csp_aoc.base.numerals import check_whole

    before = entry = next(entries)
    wanted = entry.number if number is None else check_whole("the line", number, 1)
    while entry.number < wanted and (following := next(entries, None)):
        before, entry = entry, following
    if entry.number != wanted:
        nearest = min(before.number, entry.number, key=lambda own: abs(own - wanted))
        raise UsageError(f"no entry starts on line {wanted}: the nearest is on line {nearest}")
    return entry
