"""A comparison as CSV: a row for each solver and line, or step."""

from collections.abc import Iterator

from csp_aoc.lab.comparing import Comparison
from csp_aoc.views.document import as_keys
from csp_aoc.views.exports.spreadsheet import as_csv

_COLUMNS = ("solver", "line", "status", "seconds")


def _csv(comparison: Comparison) -> Iterator[str]:
    efforts = dict.fromkeys(key for row in comparison.solvers for key in as_keys(row.effort))
    rows = (
        dict(zip(_COLUMNS, (row.name, place, status, seconds))) | as_keys(effort)
        for row in comparison.solvers
        for place, status, seconds, effort in row.places or [(None, row.status, None, {})]  # type: ignore[list-item]
    )
    return as_csv([*_COLUMNS, *efforts], rows)


WRITERS = {"csv": _csv}
