"""A benchmark back from the JSON in which it was saved."""

import json
import math
from typing import Any, TypeVar

from csp_aoc.base.errors import InputError
from csp_aoc.base.text import File, decoded, opened
from csp_aoc.lab.benchmarking import METRICS, Benchmark, Cell, SweepResult
from csp_aoc.lab.runner import PlaceResult

T = TypeVar("T")

FORMAT_VERSION = 1
"""Keys may be added within a version, so a reader gives the newer ones a default."""


def read_benchmark(file: File) -> Benchmark:
    with opened(file) as stream:
        try:
            data = json.loads("".join(decoded([stream.read()])))
        except (ValueError, RecursionError) as error:
            raise InputError(f"this is not the JSON that bench saves: {error}") from None
        if not isinstance(data, dict) or "format_version" not in data:
            raise InputError("this is not the JSON that bench saves: it has no format_version")
        if data["format_version"] != FORMAT_VERSION:
            raise InputError(f"format_version {data['format_version']!r} needs a newer csp-aoc")
        try:
            return _benchmark(data)
        except KeyError as error:
            raise InputError(f"the saved benchmark lacks the key {error}") from None
        except (TypeError, ValueError, AttributeError) as error:
            raise InputError(f"the saved benchmark is damaged: {error}") from None


def _benchmark(data: dict[str, Any]) -> Benchmark:
    metric = data.get("metric", "time")
    if metric not in METRICS or not data["sweeps"]:
        raise ValueError("it has no sweeps, or an unknown metric")
    return Benchmark(
        tuple(map(_sweep, data["sweeps"])),
        _a(int, data["seed"]),
        _a(int, data["repeats"]),
        _positive(data["time_limit"]),
        {key: data["machine"][key] for key in ("processor", "cores", "python")} | data["machine"],
        _a(dict, data["versions"]),
        metric,
    )


def _sweep(data: dict[str, Any]) -> SweepResult:
    cells, sizes = tuple(map(_cell, data["cells"])), tuple(map(_positive, data["sizes"]))
    kind_of = {cell["solver"]: _a(str, cell["kind"]) for cell in data["cells"]}
    kinds = {solver: kind_of[solver] for solver in data["growth"]}  # in the order of the rows
    grid = sorted((solver, size) for solver in kinds for size in set(sizes))
    if sorted((cell.solver, cell.size) for cell in cells) != grid or len(set(sizes)) < len(sizes):
        raise ValueError("a sweep needs one cell for each solver and size")
    name, about = _a(str, data["name"]), _a(str, data["about"])
    return SweepResult(name, _a(int, data["day"]), about, sizes, kinds, cells)


def _cell(data: dict[str, Any]) -> Cell:
    samples = tuple(map(_positive, data["samples"]))
    if data["status"] == "ok" and not samples:
        raise ValueError("a cell that is ok has no samples")
    return Cell(
        _a(str, data["solver"]),
        data["size"],
        _a(str, data["status"]),  # type: ignore[arg-type]
        samples,
        _effort(data["effort"]),
        data["peak_bytes"] and _a(int, data["peak_bytes"]),
        data["note"] and _a(str, data["note"]),
        tuple(map(_instance, data.get("instances", ()))),
        _a(int, data.get("unchecked", 0)),
    )


def _instance(data: dict[str, Any]) -> PlaceResult:
    seconds = data["seconds"] and _positive(data["seconds"])
    number, status = _a(int, data["instance"]), _a(str, data["status"])
    return PlaceResult(number, status, seconds, _effort(data["effort"]))


def _effort(data: dict[str, Any]) -> dict[str, int]:
    return {name.replace("_", " "): _a(int, count) for name, count in data.items()}


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def _positive(value: Any) -> Any:
    if not isinstance(value, int | float) or not 0 < value < math.inf:
        raise ValueError(f"expected a positive number, not {str(value)[:40]}")
    return value
