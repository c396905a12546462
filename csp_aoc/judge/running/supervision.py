"""Watching one run of a stranger's code, within limits on time, memory and output."""

import time
from collections.abc import Callable
from threading import Event
from typing import Literal, NamedTuple, Protocol

from csp_aoc.base.processes import Process

MOST_OUTPUT = 16_000_000
SECONDS_TO_BUILD = 300
_SECONDS_BETWEEN_WEIGHINGS = 0.1
_SECONDS_OF_LAST_WORDS, _SECONDS_OF_A_SLOW_DEATH = 0.5, 1.0
_SLOWEST_MACHINE = 10
_GROWTH_IN_BYTES = 15_000_000
_COMPILERS = {"cc1", "cc1plus", "clang", "compile", "ghc", "javac", "ld", "link", "rustc", "swiftc"}


class Run(NamedTuple):
    status: Literal["ok", "crash", "timeout"]
    reason: str = ""
    """How it crashed or was stopped."""
    stdout: str = ""
    stderr: str = ""
    seconds: float = 0.0
    printed_by: float = 0.0
    """When it last printed anything but the words with which it crashed."""
    kept_growing: bool = False
    """Was its memory still rising steeply when it was stopped?"""

    @property
    def is_endless(self) -> bool:
        """Did only the lack of time or memory end it, and so late that it is dear to repeat?"""
        is_slow = self.seconds - self.printed_by > _SECONDS_OF_A_SLOW_DEATH
        return self.status == "timeout" or (self.kept_growing and is_slow)


Limit = Callable[[bytes, float], float]
"""The seconds allowed, given what it has printed, and when it last did."""


def fixed(seconds: float) -> Limit:
    return lambda printed, when: seconds


class Capture(Protocol):
    """A running program's output, and its end."""

    @property
    def printed(self) -> bytes: ...

    def size(self) -> int: ...

    def wait(self, seconds: float) -> Run | None:
        """How it ended, if it does so soon."""


def supervise(
    process: Process, capture: Capture, limit: Limit, most_memory: int, cancelled: Event
) -> Run:
    clock, size, printings = _Clock(process), 0, [0.0]
    allowed = limit(b"", 0.0)
    while not cancelled.is_set():
        ended, seconds = capture.wait(0.01), clock.seconds()
        if capture.size() != size:
            size = capture.size()
            printings.append(seconds)
            allowed = limit(capture.printed, seconds) if size < 100_000 else allowed
        if size > MOST_OUTPUT:
            ended = Run("crash", f"stopped for printing over {MOST_OUTPUT // 10**6} MB")
        elif not ended and clock.memory[-1] > most_memory:
            ended = Run("crash", f"stopped for using over {most_memory // 10**6:,} MB of memory")
        elif not ended and seconds > allowed:
            ended = Run("timeout", f"still running after {round(allowed, 1):g} s")
        if ended:
            growing = ended.status != "ok" and clock.has_kept_growing()
            last = seconds - _SECONDS_OF_LAST_WORDS * (ended.status == "crash")
            printed_by = max((when for when in printings if when <= last), default=0.0)
            return ended._replace(seconds=clock.wall(), printed_by=printed_by, kept_growing=growing)
    return Run("timeout")


class _Clock:
    """Counts neither the wait for a busy processor, nor a compiler's work."""

    def __init__(self, process: Process) -> None:
        self._process, self._started = process, time.monotonic()
        self._weighed = self._cpu_seconds = self._waited = self._compiling = 0.0
        self.memory = [0]

    def wall(self) -> float:
        return time.monotonic() - self._started

    def seconds(self) -> float:
        wall = self.wall()
        if (passed := wall - self._weighed) > _SECONDS_BETWEEN_WEIGHINGS:
            usage = self._process.usage()
            if usage.names & _COMPILERS:
                self._compiling = min(self._compiling + passed, SECONDS_TO_BUILD)
            elif usage.is_runnable:
                self._waited += passed - max(usage.cpu_seconds - self._cpu_seconds, 0)
            self._weighed, self._cpu_seconds = wall, usage.cpu_seconds
            self.memory.append(0 if usage.names & _COMPILERS else usage.resident_bytes)
        running = wall - self._compiling
        return max(running - max(self._waited, 0), running / _SLOWEST_MACHINE)

    def has_kept_growing(self) -> bool:
        """Is the peak of the last two thirds of its run far above that of the first?"""
        third = max(len(self.memory) // 3, 2)
        early, late = max(self.memory[:third]), max(self.memory[third:], default=0)
        return late > max(1.3 * early, early + _GROWTH_IN_BYTES)
