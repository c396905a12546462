"""Summing a large file straight from its bytes, on many cores and in constant memory.

A sifter takes the plain lines of a buffer, and keeps all the others for the ordinary parser. So
both ways give the same answers, and the same errors.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import NamedTuple, Self

from csp_aoc.base.errors import InputError
from csp_aoc.base.files import PathLike, fingerprint
from csp_aoc.base.progress import announce
from csp_aoc.base.text import CHANGED, NumberedLine, decoded, is_utf8, numbered_lines

SHARE_BYTES = 1 << 23
BUFFER_BYTES = 1 << 18
"""Small enough to stay in a core's own cache."""


class Sifted(NamedTuple):
    part1: int
    part2: int
    kept: bytes
    """Lines for the parser, with a blank one in place of each that was taken between them."""
    lines_taken: int
    """After those."""
    is_trusted: bool
    """Was the last line plain? Only then may the next be taken: the parser alone knows if a wrapped
    line is waiting, or if the file's lines have four outputs."""


Sifter = Callable[[int], tuple[bytearray, Callable[[int, bool], Sifted]]]
"""Makes a buffer for up to some size, and a function that sifts so many bytes, given the trust."""


@dataclass
class _Share:
    part1: int = 0
    part2: int = 0
    leftovers: list[bytes] = field(default_factory=list)
    lines_taken_after: list[int] = field(default_factory=list)


class Bulk:
    """`leftovers` are the lines that are not plain. `part1` and `part2` sum all the others."""

    def __init__(self, path: PathLike, sifter: Sifter, threads: int) -> None:
        self._path, self._sifter, self._threads = path, sifter, threads
        self._version = fingerprint(os.stat(path))
        self._bounds = _bounds_of_shares(path)
        self.part1 = self.part2 = 0

    @property
    def applies(self) -> bool:
        return bool(self._bounds)

    def __enter__(self) -> Self:
        # The pool is not left to a generator, whose end might come in any thread, at any time.
        self._pool = ThreadPoolExecutor(self._threads)
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def leftovers(self) -> Iterator[NumberedLine]:
        number = 1
        jobs = (self._pool.submit(self._sift, *bounds) for bounds in pairwise(self._bounds))
        running = deque(islice(jobs, self._threads + 2))
        while running:
            running.extend(islice(jobs, 1))
            share = running.popleft().result()
            self.part1 += share.part1
            self.part2 += share.part2
            for content, taken in zip(share.leftovers, share.lines_taken_after):
                # Only at the start of the file may bytes pass for a byte order mark.
                lead = b"\n" * (number > 1)
                for line in numbered_lines(decoded([lead + content]), number - len(lead)):
                    yield line
                number = line[0] + taken
            announce(f"line {number:,}")

    def _sift(self, at: int, end: int) -> _Share:
        (buffer, sift), share, is_trusted = self._sifter(BUFFER_BYTES), _Share(), False
        with open(self._path, "rb", buffering=0) as file:
            while at < end:
                file.seek(at)
                filled = file.readinto(memoryview(buffer)[: min(BUFFER_BYTES, end - at)])
                if size := buffer.rfind(b"\n", 0, filled) + 1:
                    part1, part2, kept, taken, is_trusted = sift(size, is_trusted)
                else:  # a line too long for the buffer, or the last one has no end
                    file.seek(at)
                    part1, part2, kept, taken, size = 0, 0, file.read(end - at), 0, end - at
                share.part1 += part1
                share.part2 += part2
                if kept or not share.leftovers:
                    share.leftovers.append(kept)
                    share.lines_taken_after.append(0)
                share.lines_taken_after[-1] += taken
                at += size
            if fingerprint(os.fstat(file.fileno())) != self._version:
                raise InputError(CHANGED)
        return share


def _bounds_of_shares(path: PathLike) -> list[int]:
    """Offsets of line starts, about evenly spaced; none if lines do not end in the byte LF."""
    with open(path, "rb") as file:
        if not is_utf8(file.read(BUFFER_BYTES)):
            return []
        bounds, size = [0], file.seek(0, os.SEEK_END)
        while bounds[-1] + SHARE_BYTES < size:
            file.seek(bounds[-1] + SHARE_BYTES)
            if len(file.readline(BUFFER_BYTES)) == BUFFER_BYTES:
                return []
            bounds.append(file.tell())
        return [*bounds, size]
