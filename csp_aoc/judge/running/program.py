"""What the judge needs of a solver, be it a command or a Python function."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple, Self

from csp_aoc.judge.running.copying import CopyPlan
from csp_aoc.judge.running.routes import Route
from csp_aoc.judge.running.scratch import Scratch
from csp_aoc.judge.running.supervision import Limit, Run


class Limits(NamedTuple):
    seconds: float
    memory: int
    jobs: int
    """How many runs may go at once."""


class Job(NamedTuple):
    route: Route
    text: str
    """A clean puzzle file, which is put into the route's form."""


class Program(ABC):
    """Runs go in numbered slots, each of which takes one at a time."""

    def __init__(self, plan: CopyPlan, limits: Limits) -> None:
        self.plan, self.limits, self.runs = plan, limits, 0
        self.is_isolated = False
        """If so, runs go one at a time, and share as little as they can."""
        self.stopped = Event()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            folder = TemporaryDirectory(prefix="csp-aoc-", ignore_cleanup_errors=True)
            self._temporary = Path(stack.enter_context(folder))
            self.scratch = Scratch(self._temporary / "0", self.plan.root)
            self.scratch.fill(self.plan)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def width(self) -> int:
        return 1 if self.is_isolated else self.limits.jobs

    def run(self, jobs: Sequence[Job], limit: Limit, *, past_timeouts: bool = False) -> list[Run]:
        """In order, and by default ending at a timeout: more of those would only take time."""
        slots, cancelled, runs = SimpleQueue[int](), Event(), list[Run]()
        width = min(self.width, len(jobs))
        for slot in range(width):
            self._prepare(slot)
            slots.put(slot)

        def in_a_slot(job: Job) -> Run:
            slot = slots.get()
            try:
                is_over = cancelled.is_set() or self.stopped.is_set()
                return Run("timeout") if is_over else self._run(slot, job, limit, cancelled)
            finally:
                slots.put(slot)

        with ThreadPoolExecutor(max(width, 1)) as pool:
            try:
                for run in pool.map(in_a_slot, jobs):
                    runs.append(run)
                    if run.status == "timeout" and not past_timeouts:
                        break
            finally:
                cancelled.set()
        if self.stopped.is_set():
            raise KeyboardInterrupt
        self.runs += len(runs)
        return runs

    @abstractmethod
    def _prepare(self, slot: int) -> None:
        """Nothing is running while this is called."""

    @abstractmethod
    def _run(self, slot: int, job: Job, limit: Limit, cancelled: Event) -> Run: ...
