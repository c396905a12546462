"""Running a Python function on cases, in workers."""

import os
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Event
from typing import IO

from csp_aoc.base.errors import CspAocError, UsageError
from csp_aoc.base.text import decoded
from csp_aoc.base.worker import Worker, packed
from csp_aoc.judge.running import calling, supervision
from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.program import Job, Limits, Program
from csp_aoc.judge.running.scratch import Scratch
from csp_aoc.judge.running.supervision import Limit, Run

_SECONDS_TO_IMPORT = 120


class Function(Program):
    """A worker serves many calls, unless the function proves to keep state between them."""

    def __init__(self, function: Callable[[str], object], plan: CopyPlan, limits: Limits) -> None:
        super().__init__(plan, limits)
        self._function = packed(function)
        self._callers: dict[int, _Caller] = {}

    def _prepare(self, slot: int) -> None:
        if slot not in self._callers:
            output = self._cleanup.enter_context(TemporaryFile("a+b", 0))  # noqa: SIM115
            self._callers[slot] = _Caller(self._function, self.scratch, output)
            self._cleanup.callback(self._callers[slot].close)

    def _run(self, slot: int, job: Job, limit: Limit, cancelled: Event) -> Run:
        caller = self._callers[slot]
        if self.is_isolated:
            caller.close()
        worker = caller.start(job.route.form.text(job.text))
        run = supervision.supervise(worker.process, caller, limit, self.limits.memory, cancelled)
        printed = "".join(decoded([caller.printed]))
        if run.status == "timeout" or run.reason not in ("", calling.RAISED):
            caller.close()
        # What the function prints is dropped, unless that is how it answers.
        return run._replace(stdout=run.stdout or printed)


class _Caller:
    def __init__(self, function: bytes, scratch: Scratch, output: IO[bytes]) -> None:
        self._function, self._scratch, self._output = function, scratch, output
        self._worker: Worker | None = None

    def start(self, text: str) -> Worker:
        if not self._worker:
            folder, environment = self._scratch.folder, self._scratch.environment()
            self._worker = Worker(cwd=folder, env=environment, stderr=self._output)
            try:
                self._worker.call(calling.load, self._function, seconds=_SECONDS_TO_IMPORT)
            except (CspAocError, TimeoutError) as error:
                raise UsageError(
                    f"the function cannot be loaded in a new process: {error}"
                ) from None
        self._output.truncate(0)
        self._worker.send(calling.call, text)
        return self._worker

    @property
    def printed(self) -> bytes:
        return os.pread(self._output.fileno(), min(self.size(), supervision.MOST_OUTPUT), 0)

    def size(self) -> int:
        return os.fstat(self._output.fileno()).st_size

    def wait(self, seconds: float) -> Run | None:
        assert self._worker
        with suppress(TimeoutError):
            try:
                answers, error = self._worker.receive(seconds)
            except CspAocError as death:
                return Run("crash", str(death))
            return Run("crash" if error else "ok", calling.RAISED * bool(error), answers, error)
        return None

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()
