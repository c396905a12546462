"""A line on the terminal that says what long work is doing."""

import os
import sys
import time
from contextlib import ExitStack
from threading import Event, Thread

from csp_aoc.base.progress import listening
from csp_aoc.base.text import printable

_QUIET_SECONDS, _REFRESH_SECONDS = 0.7, 0.2
_ERASE = "\r\x1b[K"


class _StatusLine:
    def __init__(self) -> None:
        self._activity, self._running = "working", ExitStack()

    def __enter__(self) -> None:
        if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
            done = Event()
            painter = Thread(target=self._paint, args=(done,), daemon=True)
            painter.start()
            self._running.enter_context(listening(self._note))
            self._running.callback(painter.join)
            self._running.callback(done.set)

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self) -> None:
        """Clear the line for good, before anything else is printed."""
        self._running.close()

    def _note(self, activity: str) -> None:
        self._activity = activity

    def _paint(self, done: Event) -> None:
        import shutil

        started = time.monotonic()
        if done.wait(_QUIET_SECONDS):
            return
        while not done.is_set():
            text = f"{time.monotonic() - started:.0f} s: {self._activity}"
            print(
                _ERASE + printable(text)[: shutil.get_terminal_size().columns - 1],
                end="",
                file=sys.stderr,
                flush=True,
            )
            done.wait(_REFRESH_SECONDS)
        print(_ERASE, end="", file=sys.stderr, flush=True)


status_line = _StatusLine()
