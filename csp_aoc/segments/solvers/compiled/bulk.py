"""Running the kernel over a whole file, on all cores and in constant memory."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice, pairwise

from csp_aoc.base.progress import announce
from csp_aoc.base.text import NumberedLine, decoded, is_utf8, numbered_lines
from csp_aoc.base.worker import cores
from csp_aoc.segments.solvers.compiled.kernel import EASY, sift, workspace

SHARE_BYTES = 1 << 24
BUFFER_BYTES = 1 << 19
"""Small enough to stay in a core's own cache, and for its readings to sum to less than EASY."""
MOST_THREADS = 12


@dataclass
class _Leftover:
    """Bytes for the ordinary parser, and how many lines the kernel took after them."""

    content: bytes
    lines_taken: int = 0


@dataclass
class _Sifted:
    part1: int = 0
    part2: int = 0
    leftovers: list[_Leftover] = field(default_factory=list)


class Bulk:
    """Iterating gives the lines that are not plain. `part1` and `part2` sum all the others."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path, self._bounds = path, _bounds_of_shares(path)
        self.part1 = self.part2 = 0

    @property
    def applies(self) -> bool:
        return bool(self._bounds)

    def __iter__(self) -> Iterator[NumberedLine]:
        number = 1
        for share in self._sifted_shares():
            self.part1 += share.part1
            self.part2 += share.part2
            for leftover in share.leftovers:
                # Only at the start of the file may bytes pass for a byte order mark.
                lead = b"\n" * (number > 1)
                lines = numbered_lines(decoded([lead + leftover.content]), number - len(lead))
                for line in lines:
                    yield line
                number = line[0] + leftover.lines_taken
            announce(f"line {number:,}")

    def _sifted_shares(self) -> Iterator[_Sifted]:
        threads = min(cores(), MOST_THREADS)
        with ThreadPoolExecutor(threads) as pool:
            jobs = (pool.submit(self._sift_share, *bounds) for bounds in pairwise(self._bounds))
            running = deque(islice(jobs, threads + 2))
            while running:
                running.extend(islice(jobs, 1))
                yield running.popleft().result()

    def _sift_share(self, at: int, end: int) -> _Sifted:
        content, text, readings, starts = workspace(BUFFER_BYTES)
        share, is_trusted = _Sifted(), False
        with open(self._path, "rb", buffering=0) as file:
            while at < end:
                file.seek(at)
                filled = file.readinto(memoryview(content)[: min(BUFFER_BYTES, end - at)])
                size = content.rfind(b"\n", 0, filled) + 1
                if not size:  # a line too long for the buffer, or the last one has no end
                    file.seek(at)
                    share.leftovers.append(_Leftover(file.read(end - at)))
                    break
                total, kept, taken, is_trusted = sift(text, size, readings, starts, is_trusted)
                share.part1 += total // EASY
                share.part2 += total % EASY
                if kept:
                    share.leftovers.append(_Leftover(bytes(content[:kept])))
                share.leftovers[-1].lines_taken += taken
                at += size
        return share


def _bounds_of_shares(path: str | os.PathLike[str]) -> list[int]:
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
