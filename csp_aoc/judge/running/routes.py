"""The puzzle files in a user's folder, and the form in which they are saved."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from csp_aoc.base.errors import InputError
from csp_aoc.base.text import decoded, is_filler, numbered_lines
from csp_aoc.contract import Day
from csp_aoc.judge.running.scratch import Survey

_LARGEST_FILE = 1_000_000
_MOST_LINKED_FILES = 1000
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Form(NamedTuple):
    line_end: str = "\n"
    final_line_ends: int = 1
    byte_order_mark: bytes = b""

    @classmethod
    def of(cls, content: bytes) -> "Form":
        text = "".join(decoded([content]))
        line_end = match[0] if (match := re.search("\r\n|\r|\n", text)) else "\n"
        mark = next(filter(content.startswith, _MARKS), b"")
        return cls(line_end, text[len(text.rstrip()) :].count(line_end), mark)

    def text(self, clean: str) -> str:
        return (
            clean.rstrip("\n").replace("\n", self.line_end) + self.line_end * self.final_line_ends
        )

    def content(self, clean: str) -> bytes:
        return self.byte_order_mark + self.text(clean).encode(
            _MARKS.get(self.byte_order_mark, "utf-8")
        )

    def others(self) -> dict[str, "Form"]:
        forms = {
            "LF line ends": self._replace(line_end="\n"),
            "CRLF line ends": self._replace(line_end="\r\n"),
            "no final newline": self._replace(final_line_ends=0),
            "a final newline": self._replace(final_line_ends=1),
            "a blank line at the end": self._replace(final_line_ends=2),
        }
        return {about: form for about, form in forms.items() if form != self}


class Route(NamedTuple):
    """How cases reach a program: always on stdin and by {}, and also in place of these files."""

    day: Day[Any]
    paths: tuple[Path, ...] = ()
    form: Form = Form()


def absolute(root: Path, path: str | os.PathLike[str]) -> Path:
    """Links are kept, but for those that lead to the root itself."""
    whole = Path(os.path.normpath(root / path))
    entrance = next(
        (up for up in reversed(whole.parents) if os.path.realpath(up) == str(root)), None
    )
    return root / whole.relative_to(entrance) if entrance else whole


def route_to(path: Path, days: Sequence[Day[Any]]) -> Route | None:
    """The route by way of a file, if it parses as a puzzle."""
    if content := _small_file(path):
        text = "".join(decoded([content]))
        for day in days if not all(map(is_filler, text.split("\n"))) else ():
            with suppress(InputError):
                day.parse(numbered_lines([text]))
                return Route(day, (path,), Form.of(content))
    return None


def routes_in(folder: Survey, mentioned: Iterable[Path], days: Sequence[Day[Any]]) -> list[Route]:
    """A route for each puzzle file. Links to one file count as one route."""
    linked = (path for link in folder.links for path in _through(link))
    routes: dict[str, Route] = {}
    for path in dict.fromkeys([*folder.files, *linked, *mentioned]):
        if route := route_to(path, days):
            known = routes.get(os.path.realpath(path), route._replace(paths=()))
            routes[os.path.realpath(path)] = known._replace(paths=(*known.paths, path))
    return list(routes.values())


def mentioned_in(root: Path, files: Iterable[Path]) -> list[Path]:
    """The relative paths that scripts quote, such as "../inputs/14.txt". They need not exist."""
    quoted = r"""["']((?:[\w.-]+/)*[\w.-]*(?:\.txt|\.in|input[\w.-]*))["']"""
    return [
        absolute(root, base / name)
        for file in files
        for name in re.findall(quoted, "".join(decoded([_small_file(file)])))[:20]
        for base in dict.fromkeys((root, file.parent))
    ]


def _through(link: Path) -> Iterator[Path]:
    yield link
    seen = 0
    for folder, _, names in os.walk(link):
        yield from (Path(folder, name) for name in sorted(names)[:_MOST_LINKED_FILES])
        seen += 1 + len(names)
        if seen > _MOST_LINKED_FILES:
            return


def _small_file(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
            return path.read_bytes()
    return b""
