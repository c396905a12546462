from dataclasses import asdict

from csp_aoc.base.numerals import abridged, counted
from csp_aoc.polymer.dynamics.survey import Survey, SurveyRow
from csp_aoc.views.document import Blocks, Json, Numerals, Table, Text
from csp_aoc.views.results.dynamics import limits_data

_MOST_RULES_SHOWN = 16
_RECORDS = {
    "settles_at": ("the latest leader to settle", "step {:,}"),
    "recurrence_order": ("the longest recurrence", "order {:,}"),
    "error_ratio": ("the slowest geometric convergence", "x {:.4g} a step"),
}


def blocks(survey: Survey, numerals: Numerals) -> Blocks:
    total = sum(kind.tables for kind in survey.kinds)
    yield Text(
        f"{'A sample of ' * survey.is_a_sample}{counted(len(survey.tables), 'row')} on the letters "
        f"{survey.letters}, from the template {survey.template}. Counting the rules that never "
        f"fire, they stand for {abridged(total) if total > 10**15 else f'{total:,}'} tables."
    )
    if not survey.tables:
        return
    yield Table(
        ["length", "frequencies", "most common", "least common", ">rows", "a smallest example"],
        [[*kind.behaviour, f"{kind.rows:,}", _some_rules(kind.smallest)] for kind in survey.kinds],
    )
    records = [
        [
            title,
            value.format(getattr(survey.records[name], name)),
            _some_rules(survey.records[name]),
        ]
        for name, (title, value) in _RECORDS.items()
    ]
    yield Table(["record", ">value", "holder"], records)


def rules_of(row: SurveyRow) -> str:
    return " ".join(f"{pair}->{letter}" for pair, letter in row.rules.items())


def _some_rules(row: SurveyRow) -> str:
    rules = rules_of(row).split() or ["no rules"]
    return " ".join(
        rules[:_MOST_RULES_SHOWN] + ["... (-o has all)"] * (len(rules) > _MOST_RULES_SHOWN)
    )


def data(survey: Survey) -> Json:
    return {
        "letters": survey.letters,
        "template": survey.template,
        "sampled": survey.is_a_sample,
        "kinds": [
            {**behaviour._asdict(), "rows": rows, "stands_for": tables, "example": smallest.rules}
            for behaviour, rows, tables, smallest in survey.kinds
        ],
        "records": {
            name: {"value": getattr(row, name), "rules": row.rules}
            for name, row in survey.records.items()
        },
        "tables": list(map(_row_data, survey.tables)),
    }


def _row_data(row: SurveyRow) -> Json:
    return {
        "rules": row.rules,
        "stands_for": row.stands_for,
        "growth": row.growth._asdict(),
        "recurrence_order": row.recurrence_order,
        "second_eigenvalue": row.second_eigenvalue,
        "limits": limits_data(row.limits),
        "most_common": asdict(row.most_common),
        "least_common": asdict(row.least_common),
    }
