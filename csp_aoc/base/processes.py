"""The one way to start a process: with its descendants, it can be weighed and ended."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    import psutil

# It leads the process group, and ends it when our pipe closes: even if we are killed outright.
_GUARD = ["/bin/sh", "-c", "read line; kill -s KILL 0"]


class Usage(NamedTuple):
    """Of a process and all its descendants."""

    resident_bytes: int
    cpu_seconds: float
    is_runnable: bool
    names: frozenset[str]


class Process:
    """`options` are those of `subprocess.Popen`."""

    def __init__(self, words: Sequence[str], **options: Any) -> None:
        self._guard, self._family = None, list["psutil.Process"]()
        if os.name == "posix":
            self._guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
            options["process_group"] = self._guard.pid
        try:
            self.popen = subprocess.Popen(words, **options)
        except BaseException:
            self._end_group()
            raise

    def usage(self) -> Usage:
        import psutil

        memory, seconds, is_runnable, names = 0, 0.0, False, set()
        with suppress(psutil.Error):
            head = psutil.Process(self.popen.pid)
            self._family = [head, *head.children(recursive=True)]
        for member in self._family:
            with suppress(psutil.Error), member.oneshot():
                memory += member.memory_info().rss
                seconds += sum(member.cpu_times()[:4])
                is_runnable |= member.status() == psutil.STATUS_RUNNING
                names.add(member.name())
        return Usage(memory, seconds, is_runnable, frozenset(names))

    def close(self) -> None:
        self._end_group()
        self.popen.kill()
        self.popen.wait()
        if self._family:  # some may have left the group
            import psutil

            for member in self._family:
                with suppress(psutil.Error):
                    member.kill()

    def _end_group(self) -> None:
        if self._guard and self._guard.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.__exit__(None, None, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ending(status: int) -> str:
    """An exit status in words."""
    if status >= 0:
        return f"exit status {status}"
    return f"killed by signal {-status} ({signal.strsignal(-status)})"


@contextmanager
def cleaning_up_if_stopped() -> Iterator[None]:
    """Let a request to terminate unwind the stack, so that no temporary file is left."""
    stops = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]
    is_main = threading.current_thread() is threading.main_thread()
    stops = [stop for stop in stops if is_main and signal.getsignal(stop) == signal.SIG_DFL]
    for stop in stops:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)
