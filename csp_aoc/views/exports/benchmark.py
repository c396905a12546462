"""A benchmark as CSV: a row for each raw sample, and one for each cell that has none."""

import csv
import io
from collections.abc import Iterator

from csp_aoc.lab.benchmarking import Benchmark
from csp_aoc.views.document import effort_of

_COLUMNS = "sweep day size solver kind status round seconds peak_bytes effort".split()


def _csv(benchmark: Benchmark) -> Iterator[str]:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for sweep in benchmark.sweeps:
        for cell in sweep.cells:
            head = [
                sweep.name,
                sweep.day,
                cell.size,
                cell.solver,
                sweep.kinds[cell.solver],
                cell.status,
            ]
            for sample in enumerate(cell.samples, 1) if cell.samples else [("", "")]:
                writer.writerow([*head, *sample, cell.peak_bytes, effort_of(cell.effort)])
    yield text.getvalue()


WRITERS = {"csv": _csv}
