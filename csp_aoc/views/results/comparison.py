from csp_aoc.base import extras
from csp_aoc.base.effort import SETTLED_BY_CUTS
from csp_aoc.lab.comparing import Comparison, SolverResult
from csp_aoc.views.document import (
    Blocks,
    Json,
    Numerals,
    Table,
    Text,
    as_keys,
    digits_or_null,
    duration,
    effort_of,
    listed,
    times,
)

Columns = dict[str, list[str]]


def blocks(comparison: Comparison, numerals: Numerals) -> Blocks:
    yield Text(verdict(comparison))
    yield from table_and_notes(comparison, numerals)


def verdict(comparison: Comparison) -> str:
    rows = [row for row in comparison.solvers if not row.needs]
    finished = sum(row.status == "ok" for row in rows)
    crashed = [row.name for row in rows if row.status == "error"]
    crashes = f" But {listed(crashed)} CRASHED." if crashed else ""
    if comparison.agree is None:
        return f"Nothing is cross-checked, because fewer than two solvers finished.{crashes}"
    if not comparison.agree:
        return f"The solvers DISAGREE, first at {comparison.disagreement}."
    who = f"all {finished} solvers" + " that finished" * (finished < len(rows))
    objection = f" There are no answers: {comparison.objection}." if comparison.objection else ""
    return f"Day {comparison.day}: {who} agree on {comparison.scope}.{objection}{crashes}"


def table_and_notes(comparison: Comparison, numerals: Numerals) -> Blocks:
    rows = [row for row in comparison.solvers if not row.needs]
    columns = {"solver": [row.name for row in rows]}
    if comparison.changes:
        columns["change"] = [comparison.changes.get(row.name, "") for row in rows]
    if not (comparison.changes and comparison.agree):
        for name in comparison.answer_names:
            answers = (row.answers.get(name) for row in rows)
            cells = ["-" if answer is None else numerals(answer) for answer in answers]
            columns[f">{name.replace('part', 'part ')}"] = cells
    columns |= _times(rows) | (_details(comparison, rows) if comparison.with_details else {})
    if comparison.changes:
        for name in dict.fromkeys(name for row in rows for name in row.effort):
            columns[f">{name}"] = [f"{r.effort[name]:,}" if name in r.effort else "" for r in rows]
    else:
        columns["kind"] = [row.kind for row in rows]
        columns["effort"] = [effort_of(row.effort) for row in rows]
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    if rows:
        yield Table(list(columns), list(zip(*columns.values())))

    notes = [f"{row.name}: {row.note}{_so_far(row)}" for row in rows if row.status != "ok"]
    if absent := {row.name: row.needs for row in comparison.solvers if row.needs}:
        notes.append(f"For {listed(list(absent))}, {extras.advice(*absent.values())}.")
    if notes:
        yield Text("\n".join(notes))


def _times(rows: list[SolverResult]) -> Columns:
    def reach(row: SolverResult) -> int:
        return sum(answer is not None for answer in row.answers.values())

    def spread(row: SolverResult) -> str:
        half = (max(row.samples) - min(row.samples)) / 2 if len(row.samples) > 1 else None
        return f"±{half / row.seconds:.0%}" if half is not None and row.seconds else ""

    # One that stopped short of the last answer had less to do, so it is given no ratio.
    most = max(map(reach, rows), default=0)
    full = {row.name: row.seconds for row in rows if row.seconds and reach(row) == most}
    return {
        ">time": [duration(row.seconds) if row.seconds else row.status for row in rows],
        ">range": list(map(spread, rows)),
        ">ratio": [
            times(full[r.name] / min(full.values())) if r.name in full else "-" for r in rows
        ],
    }


def _details(comparison: Comparison, rows: list[SolverResult]) -> Columns:
    phases = [
        (duration(row.build_seconds), duration(row.seconds - row.build_seconds))
        if row.seconds and row.build_seconds
        else ("", "")
        for row in rows
    ]
    return {
        ">building": [building for building, _ in phases],
        ">solving": [solving for _, solving in phases],
        f">hardest {comparison.place_name}": [str(row.hardest or "") for row in rows],
    }


def _so_far(row: SolverResult) -> str:
    return f" ({row.answered:,} of {len(row.places):,} answered)" if row.answered else ""


def data(comparison: Comparison) -> Json:
    return {
        "day": comparison.day,
        "agree": comparison.agree,
        "disagreement": comparison.disagreement,
        "objection": comparison.objection,
        "solvers": [
            {
                "name": row.name,
                "kind": row.kind,
                "status": row.status,
                **{name: digits_or_null(row.answers.get(name)) for name in comparison.answer_names},
                "answered": row.answered,
                "seconds": row.seconds,
                "samples": list(row.samples),
                "build_seconds": row.build_seconds,
                "effort": as_keys(row.effort),
                "settled_by_cuts": row.effort.get(SETTLED_BY_CUTS),
                "hardest": row.hardest,
                "change": comparison.changes.get(row.name),
                "note": row.note,
            }
            for row in comparison.solvers
        ],
    }
