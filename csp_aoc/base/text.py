"""From a file to its numbered lines, in constant memory."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import BinaryIO

import webencodings

from csp_aoc.base.errors import InputError, PlacedError

File = str | os.PathLike[str] | BinaryIO | io.TextIOBase
NumberedLine = tuple[int, str]
"""A physical line without its line end: (3, "AB -> C")."""

CHUNK_BYTES = 1 << 16
LONGEST_LINE = 20_000_000


@contextmanager
def opened(file: File) -> Iterator[BinaryIO]:
    """Open a file, and put its name on any error that arises from its content."""
    name = os.fspath(file) if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    try:
        try:
            if isinstance(file, str | os.PathLike):
                with open(file, "rb", buffering=CHUNK_BYTES) as stream:
                    yield stream
            else:
                yield io.BytesIO(file.read().encode()) if isinstance(file, io.TextIOBase) else file
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror or error}") from None
    except PlacedError as error:
        error.source = error.source or (name and str(name))
        raise


def chunks_of(stream: BinaryIO) -> Iterator[bytes]:
    return iter(partial(stream.read, CHUNK_BYTES), b"")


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


def printable(text: str) -> str:
    """Keep a user's text from steering a terminal."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
