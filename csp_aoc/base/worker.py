"""A Python process that calls functions for us, so that even native code can be stopped.

It is a fresh interpreter. A fork would inherit dead thread pools and the parent's memory, and one
from `multiprocessing` would run the user's script a second time.
"""

import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, Self, TypeVar

import cloudpickle

from csp_aoc.base.errors import CspAocError, UsageError
from csp_aoc.base.processes import Process, ending

T = TypeVar("T")

_START = "import sys; sys.path[:] = sys.argv[1:]; from csp_aoc.base.worker import serve; serve()"
_LOCKS = {type(threading.Lock()): threading.Lock, type(threading.RLock()): threading.RLock}


class WorkerFailedError(CspAocError):
    """The function raised an error that is not one of ours, or the process died."""


class Worker:
    """`options` go to its `Process`. What it prints goes to `stderr`, by default nowhere."""

    def __init__(self, **options: Any) -> None:
        self.process = Process(
            [sys.executable, "-c", _START, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **{"stderr": subprocess.DEVNULL, **options},
        )
        self._replies: SimpleQueue[tuple[CspAocError | None, Any]] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self.process.popen.poll() is None

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        self.send(function, *arguments)
        result: T = self.receive(seconds)
        return result

    def send(self, function: Callable[..., Any], *arguments: Any) -> None:
        message, pipe = packed((function, arguments)), self.process.popen.stdin
        assert pipe
        with suppress(OSError, ValueError):  # `receive` reports a death
            pickle.dump(message, pipe)
            pipe.flush()

    def receive(self, seconds: float | None = None) -> Any:
        """The result of the last call. After a `TimeoutError` it may still come."""
        try:
            error, value = self._replies.get(
                timeout=seconds and min(seconds, threading.TIMEOUT_MAX)
            )
        except Empty:
            raise TimeoutError from None
        if error:
            raise error
        return value

    def _listen(self) -> None:
        popen = self.process.popen
        assert popen.stdout
        with popen.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(popen.stdout))
        self._replies.put((WorkerFailedError(f"its process ended: {ending(popen.wait())}"), None))

    def close(self) -> None:
        self.process.close()
        with suppress(OSError):
            assert self.process.popen.stdin
            self.process.popen.stdin.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        """A pool or a lock cannot travel, but a new one serves as well."""
        if isinstance(value, Executor):
            return type(value), (getattr(value, "_max_workers", None),)
        if type(value) in _LOCKS:
            return _new_lock, (list(_LOCKS).index(type(value)),)
        return super().reducer_override(value)


def _new_lock(kind: int) -> object:
    return list(_LOCKS.values())[kind]()


def packed(value: object) -> bytes:
    """A pickle, even of a closure or of a function from a notebook's cell."""
    content = io.BytesIO()
    try:
        _Packer(content).dump(value)
    except (TypeError, pickle.PicklingError, NotImplementedError, RuntimeError) as error:
        raise UsageError(f"the function cannot be sent to another process: {error}") from None
    return content.getvalue()


def serve() -> None:
    """The worker's whole life. Nothing that it calls can read a request or garble a reply."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv[1:] = []
    if os.name != "posix":
        threading.Thread(target=_end_with_the_parent, daemon=True).start()
    while requests.peek(1):
        replies.write(_reply_to(requests))
        replies.flush()


def _reply_to(requests: IO[bytes]) -> bytes:
    try:
        function, arguments = pickle.loads(pickle.load(requests))
        return pickle.dumps((None, function(*arguments)))
    except CspAocError as error:
        return pickle.dumps((error, None))
    except Exception as error:
        return pickle.dumps((WorkerFailedError(f"{type(error).__name__}: {error}"), None))


def _end_with_the_parent() -> None:
    """Not by waiting on stdin: on Windows, that can stall the import of NumPy."""
    import psutil

    psutil.Process(os.getppid()).wait()
    os._exit(0)
