"""What runs inside the worker that calls a function under check."""

import multiprocessing
import pickle
import sys
import traceback
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

RAISED = "it raised an exception"

_function: Any = None


def load(packed: bytes) -> None:
    global _function
    _function = pickle.loads(packed)
    # A process pool finds the helpers of a script or a notebook by their names in __main__.
    multiprocessing.set_start_method("fork", force=True)
    names = getattr(getattr(_function, "func", _function), "__globals__", {})
    if names.get("__name__") == "__main__":
        vars(sys.modules["__main__"]).update(names)


def call(text: str) -> tuple[str, str]:
    """Its answers as a program would print them, and its traceback if it fails."""
    lines: list[str] = []
    try:
        result = _function(text)
        if hasattr(result, "part1") and hasattr(result, "part2"):
            result = result.part1, result.part2
        if isinstance(result, Iterator):
            for part, answer in enumerate(islice(result, 2), 1):  # it may fail after the first
                lines.append(f"Part {part}: {answer}")
        else:
            lines = _as_lines(result)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        return "\n".join(lines), "".join(traceback.format_exception(type(error), error, frames))
    return "\n".join(lines), ""


def _as_lines(result: object) -> list[str]:
    if isinstance(result, tuple | list) and len(result) == 2:
        result = {"Part 1": result[0], "Part 2": result[1]}
    if isinstance(result, Mapping):
        return [f"{name}: {value}" for name, value in result.items()]
    return [] if result is None else [str(result)]
