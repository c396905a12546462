"""CSV that opens as it is in pandas, and in which no text can become a spreadsheet's formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from csp_aoc.base.stretches import batches
from csp_aoc.base.text import printable


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Iterator[str]:
    """A cell that a row lacks is left empty."""
    yield ",".join(columns) + "\n"
    for batch in batches(rows, 1000):
        text = io.StringIO()
        cells = ([_inert(row.get(column)) for column in columns] for row in batch)
        csv.writer(text, lineterminator="\n").writerows(cells)
        yield text.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + printable(cell, "\n")
