from csp_aoc.lab.comparing import Comparison, SolverResult
from csp_aoc.views.document import (
    Blocks,
    Json,
    Numerals,
    Table,
    Text,
    digits_or_null,
    duration,
    effort_of,
    times,
)


def blocks(comparison: Comparison, numerals: Numerals) -> Blocks:
    names, rows = comparison.answer_names, comparison.solvers
    # One that stopped short of the last answer had less to do, so it is given no ratio.
    reach = max(map(_answers_given, rows))
    full = {row.name: row.seconds for row in rows if row.seconds and _answers_given(row) == reach}
    answers = [f">{name.replace('part', 'part ')}" for name in names]
    table = [["solver", "kind", *answers, ">time", ">ratio", "effort"]]
    for row in rows:
        time = duration(row.seconds) if row.seconds else row.status
        ratio = times(full[row.name] / min(full.values())) if row.name in full else "-"
        cells = [_answer(row.answers.get(name), numerals) for name in names]
        table.append([row.name, row.kind, *cells, time, ratio, effort_of(row.effort)])
    width = None if any(row.effort for row in rows) else -1
    yield Table(table[0][:width], [row[:width] for row in table[1:]])

    if phases := [
        [row.name, duration(row.build_seconds), duration(row.seconds - row.build_seconds)]
        for row in rows
        if row.seconds and row.build_seconds
    ]:
        yield Table(["solver", ">building the model", ">searching"], phases)
    if notes := [f"{row.name}: {row.note}" for row in rows if row.status != "ok"]:
        yield Text("\n".join(notes))
    yield Text(_conclusion(comparison))


def _answers_given(row: SolverResult) -> int:
    return sum(answer is not None for answer in row.answers.values())


def _answer(answer: int | None, numerals: Numerals) -> str:
    return "-" if answer is None else numerals(answer)


def _conclusion(comparison: Comparison) -> str:
    finished = sum(row.status == "ok" for row in comparison.solvers)
    if comparison.agree is None:
        return "Nothing is cross-checked, because fewer than two solvers finished."
    if not comparison.agree:
        return f"The solvers DISAGREE, first at {comparison.disagreement}."
    who = "all" if finished == len(comparison.solvers) else "the other"
    agreement = f"Day {comparison.day}: {who} {finished} solvers agree on {comparison.scope}."
    return agreement + (
        f" There are no answers: {comparison.objection}." if comparison.objection else ""
    )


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
                "seconds": row.seconds,
                "build_seconds": row.build_seconds,
                "effort": {name.replace(" ", "_"): count for name, count in row.effort.items()},
                "note": row.note,
            }
            for row in comparison.solvers
        ],
    }
