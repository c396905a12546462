"""The puzzle files in a user's folder, and the form in which they are saved."""

import codecs
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from csp_aoc.base.errors import CspAocError, InputError
from csp_aoc.base.text import decoded, is_filler, numbered_lines
from csp_aoc.contract import JudgeDay

_LARGEST_FILE = 1_000_000
_RELATIVE = r"(?:[\w.-]+/)*"
_NO_SUCH_FILE = re.compile("no such file|ENOENT|NoSuchFile|NotFound|cannot open", re.IGNORECASE)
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

    def plainer(self) -> dict[str, "Form"]:
        """The forms that a program might expect in place of this one."""
        forms = {
            "LF line ends and a final newline": Form(),
            "LF line ends and no final newline": Form(final_line_ends=0),
            "CRLF line ends": Form("\r\n", min(self.final_line_ends, 1)),
        }
        return {about: form for about, form in forms.items() if form != self}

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

    day: JudgeDay[Any]
    paths: tuple[Path, ...] = ()
    form: Form = Form()


def absolute(root: Path, path: str | os.PathLike[str]) -> Path:
    """Links are kept, but for those that lead to the root itself."""
    whole = Path(os.path.normpath(root / path))
    entrance = next(
        (up for up in reversed(whole.parents) if os.path.realpath(up) == str(root)), None
    )
    return root / whole.relative_to(entrance) if entrance else whole


class InputFile(NamedTuple):
    route: Route
    content: bytes
    puzzle: Any

    def answers(self) -> tuple[int, ...]:
        with suppress(CspAocError):
            return self.route.day.answers(self.puzzle)
        return ()

    def describe(self, root: Path) -> str:
        return f"{os.path.relpath(self.route.paths[0], root)} (day {self.route.day.NUMBER})"


def input_file(path: Path, days: Sequence[JudgeDay[Any]]) -> InputFile | None:
    """If it parses as a puzzle."""
    content = _small_file(path)
    text = "".join(decoded([content])) if b"|" in content or b">" in content else ""
    for day in days if not all(map(is_filler, text.splitlines())) else ():
        with suppress(InputError):
            puzzle = day.parse(numbered_lines([text]))
            return InputFile(Route(day, (path,), Form.of(content)), content, puzzle)
    return None


def input_files(paths: Iterable[Path], days: Sequence[JudgeDay[Any]]) -> list[InputFile]:
    """Links to one file count as one file."""
    files = (input_file(path, days) for path in paths)
    return list({os.path.realpath(own.route.paths[0]): own for own in files if own}.values())


def named_in(root: Path, words: Iterable[str]) -> list[Path]:
    """The files in a command. An interpreter elsewhere must stay, to find its libraries."""
    paths = (absolute(root, word) for word in words if "\0" not in word)
    files = (path for path in paths if os.path.isfile(path))
    return [path for path in files if path.is_relative_to(root) or path.suffix[1:2].isalpha()]


def mentioned_in(root: Path, files: Iterable[Path]) -> list[Path]:
    """The relative paths that sources quote, such as "../inputs/14.txt". They need not exist."""
    quoted = rf"""["']({_RELATIVE}(?:[\w.-]*\.(?:txt|in|dat)|input[\w.-]*))["']"""
    paths = (
        absolute(root, base / name)
        for file in files
        for name in re.findall(quoted, small_text(file))[:20]
        for base in (root, file.parent)
    )
    return list(dict.fromkeys(paths))


def missing_in(root: Path, output: str) -> list[Path]:
    """The paths on the lines of an error that says a file was not found."""
    lines = (line[:1000] for line in output.splitlines()[-50:] if _NO_SUCH_FILE.search(line))
    words = (word for line in lines for word in re.findall(rf"/?{_RELATIVE}[\w.-]*\w", line))
    names = (word for word in words if re.search(r"\.(txt|in|dat)$|input|/.*\d$", word))
    paths = (absolute(root, name) for name in names)
    return [path for path in paths if path.is_relative_to(root.parent.parent)]


def small_text(path: Path) -> str:
    return "".join(decoded([_small_file(path)]))


def _small_file(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
            return path.read_bytes()
    return b""
