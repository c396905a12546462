"""Grades as CSV: a row for each submission."""

from collections.abc import Iterator

from csp_aoc.judge.grade import Grades
from csp_aoc.views.exports.spreadsheet import as_csv
from csp_aoc.views.results.grades import sentence

_COLUMNS = ("name", "verdict", "part1", "part2", "seconds", "ratio", "sentence")


def _csv(grades: Grades) -> Iterator[str]:
    rows = (
        (own.name, own.verdict, *own.parts.values(), own.seconds, grades.ratio(own), sentence(own))
        for own in grades.submissions
    )
    return as_csv(_COLUMNS, (dict(zip(_COLUMNS, row)) for row in rows))


WRITERS = {"csv": _csv}
