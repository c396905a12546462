"""A survey as CSV: a row for each table."""

from collections.abc import Iterator
from statistics import fmean

from csp_aoc.polymer.dynamics.survey import Survey, SurveyRow
from csp_aoc.views.exports.spreadsheet import as_csv
from csp_aoc.views.results.survey import rules_of

_COLUMNS = "rules stands_for rate power recurrence_order second_eigenvalue period".split()
_OF_LEADERS = [
    f"{end}_common{key}" for end in ("most", "least") for key in ("", "_letters", "_from")
]


def _csv(survey: Survey) -> Iterator[str]:
    limits = [f"limit_{letter}" for letter in survey.letters]
    return as_csv([*_COLUMNS, *_OF_LEADERS, *limits], map(_row, survey.tables))


def _row(row: SurveyRow) -> dict[str, object]:
    """A limit that oscillates is given as its mean."""
    head = rules_of(row), row.stands_for, *row.growth[:2], row.recurrence_order
    leaders = (
        value
        for own in (row.most_common, row.least_common)
        for value in (own.status, own.letters, own.from_step)
    )
    cells = dict(
        zip(_COLUMNS + _OF_LEADERS, (*head, row.second_eigenvalue, len(row.limits), *leaders))
    )
    return cells | {f"limit_{a}": fmean(own[a].value for own in row.limits) for a in row.limits[0]}


WRITERS = {"csv": _csv}
