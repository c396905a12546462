"""A benchmark as CSV: a row for each raw sample, and one for each cell that has none."""

from collections.abc import Iterator

from csp_aoc.lab.benchmarking import Benchmark
from csp_aoc.views.document import as_keys
from csp_aoc.views.exports.spreadsheet import as_csv

_COLUMNS = "sweep day size solver kind status round seconds peak_bytes".split()


def _csv(benchmark: Benchmark) -> Iterator[str]:
    rows = [
        dict(zip(_COLUMNS, (*head, cell.status, *sample, cell.peak_bytes))) | as_keys(cell.effort)
        for sweep in benchmark.sweeps
        for cell in sweep.cells
        for head in [(sweep.name, sweep.day, cell.size, cell.solver, sweep.kinds[cell.solver])]
        for sample in list(enumerate(cell.samples, 1)) or [(None, None)]  # type: ignore[list-item]
    ]
    return as_csv(list(dict.fromkeys(key for row in rows for key in row)), rows)


WRITERS = {"csv": _csv}
