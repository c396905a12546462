"""A Python process that calls functions for us, so that even native code can be stopped.

It is a fresh interpreter, not one from `multiprocessing`, which would either fork a process that
has threads or run the user's script a second time.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import TIMEOUT_MAX, Thread
from typing import IO, Any, Self, TypeVar

from csp_aoc.base.errors import CspAocError

T = TypeVar("T")

_START = "import sys; sys.path[:] = sys.argv[1:]; from csp_aoc.base.worker import serve; serve()"


class ChildFailedError(CspAocError):
    """The function raised an error that is not one of ours, or the process died."""


class Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._replies = _inbox(self._process.stdout, lambda: None)

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        """Call a module-level function. After a `TimeoutError` the child is only fit to close."""
        assert self._process.stdin
        if self._process.poll() is not None:
            raise ChildFailedError("the process for this work has ended")
        with suppress(BrokenPipeError, ValueError):  # the inbox reports a death
            _send(self._process.stdin, (function, arguments))
        try:
            reply = self._replies.get(timeout=seconds and min(seconds, TIMEOUT_MAX))
        except Empty:
            raise TimeoutError from None
        if reply is None:
            status = self._process.wait()
            raise ChildFailedError(f"the work died with status {status}, perhaps out of memory")
        error, value = reply
        if error:
            raise error
        result: T = value
        return result

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(BrokenPipeError):
            assert self._process.stdin
            self._process.stdin.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def serve() -> None:
    """The child's whole life. It ends when the parent does, even in the middle of a call."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not garble a reply
    requests = _inbox(sys.stdin.buffer, lambda: os._exit(0))
    while True:
        function, arguments = requests.get()
        try:
            _send(replies, (None, function(*arguments)))
        except CspAocError as error:
            _send(replies, (error, None))
        except Exception as error:
            _send(replies, (ChildFailedError(f"{type(error).__name__}: {error}"), None))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _inbox(pipe: IO[bytes] | None, at_end: Callable[[], None]) -> SimpleQueue[Any]:
    """The messages that come down a pipe, followed by None."""
    assert pipe
    messages: SimpleQueue[Any] = SimpleQueue()

    def receive() -> None:
        try:
            with pipe, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    messages.put(pickle.load(pipe))
        finally:
            at_end()
            messages.put(None)

    Thread(target=receive, daemon=True).start()
    return messages
