"""From a file to its numbered lines, in constant memory."""

import io
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

import webencodings

from csp_aoc.base.errors import InputError, PlacedError
from csp_aoc.base.files import fingerprint, note_input

File = str | os.PathLike[str] | BinaryIO | io.TextIOBase
NumberedLine = tuple[int, str]
"""A physical line without its line end: (3, "AB -> C")."""

CHUNK_BYTES = 1 << 16
LONGEST_LINE = 20_000_000
CHANGED = "the file changed while it was being read"


@contextmanager
def opened(file: File) -> Iterator[BinaryIO]:
    """Open a file, and put its name on any error that arises from its content."""
    path = os.fspath(file) if isinstance(file, str | os.PathLike) else None
    name = getattr(file, "name", None) if path is None else path
    try:
        try:
            with ExitStack() as stack:
                stream: Any = file if path is None else stack.enter_context(open(path, "rb"))
                stack.enter_context(_unchanged(stream, name if isinstance(name, str) else None))
                yield _as_bytes(stream)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror or error}") from None
    except PlacedError as error:
        error.source = error.source or (name and str(name))
        raise


def _as_bytes(stream: Any) -> BinaryIO:
    try:
        is_text = isinstance(stream.read(0), str)
        return io.BytesIO(stream.read().encode(errors="surrogatepass")) if is_text else stream
    except ValueError as error:  # it is closed, or is not in the encoding that it was opened with
        raise InputError(f"cannot be read: {error}") from None


@contextmanager
def _unchanged(stream: BinaryIO, path: str | None) -> Iterator[None]:
    """Part of one version of a file would give a wrong answer, and look like a right one."""
    try:
        before = os.fstat(stream.fileno())
    except (AttributeError, OSError, ValueError):  # it is in memory, or closed
        before = None
    if not before or not stat.S_ISREG(before.st_mode):
        yield
        return
    note_input(before, path)
    try:
        yield
    finally:
        if fingerprint(os.fstat(stream.fileno())) != fingerprint(before):
            raise InputError(CHANGED)


def lines_of(stream: BinaryIO) -> Iterator[NumberedLine]:
    return numbered_lines(decoded(iter(partial(stream.read, CHUNK_BYTES), b"")))


def decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    """Bytes that are no text become U+FFFD, which a parser then refuses at its exact place."""
    pieces: Iterator[str] = webencodings.iter_decode(chunks, webencodings.UTF8, "replace")[0]
    return pieces


def is_utf8(head: bytes) -> bool:
    """Would `decoded` read a file that begins like this as UTF-8?"""
    return bool(webencodings.iter_decode([head], webencodings.UTF8, "replace")[1].name == "utf-8")


def numbered_lines(pieces: Iterable[str], first: int = 1) -> Iterator[NumberedLine]:
    """Split text at LF, CRLF or CR. What follows the last line end is a line too, if empty."""
    return enumerate(chain.from_iterable(_runs_of_lines(pieces, first)), first)


def _runs_of_lines(pieces: Iterable[str], number: int) -> Iterator[list[str]]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for piece in pieces:
        lines = newlines.decode(piece).split("\n")
        unfinished += lines[0]
        if len(unfinished) > LONGEST_LINE:
            raise InputError(f"the line is past the limit of {LONGEST_LINE:,} characters", number)
        if len(lines) > 1:
            lines[0], unfinished = unfinished, lines.pop()
            number += len(lines)
            yield lines
    yield [unfinished]


def is_filler(text: str) -> bool:
    """Is this a blank line or a comment?"""
    return text.lstrip()[:1] in "#"


def described(character: str) -> str:
    """Name a character in an error message, even one that does not show."""
    if character == "\ufffd":
        return "a byte that is not UTF-8 text"
    if character == "\0":
        return "a NUL byte (save the file as UTF-8)"
    return repr(character) if character.isascii() else f"{character!r} (U+{ord(character):04X})"


def printable(text: str, kept: str = "") -> str:
    """Keep a user's text from steering a terminal or breaking a line, but for `kept`."""
    if text.replace(kept, "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == kept else ascii(c)[1:-1] for c in text)
