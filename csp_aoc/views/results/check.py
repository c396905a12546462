from csp_aoc.api.checking import CheckResult
from csp_aoc.judge.judging import Counterexample
from csp_aoc.numerals import counted
from csp_aoc.views.document import Blocks, Heading, Json, Numerals, Table, Text, Verbatim, listed

_MOST_LINES_SHOWN, _WIDEST_LINE = 24, 200


def blocks(result: CheckResult, numerals: Numerals) -> Blocks:
    yield Text(f"{result.verdict.upper()}: {_headline(result)}")
    example = result.counterexample
    if example and result.verdict in ("no-answer", "ignores-input"):
        yield Text("On the first case, it printed:")
        yield Verbatim(_shortened(example.output[-1000:]) or "    (nothing)")
    elif example:
        yield from _failure(example, result.diagnosis, result.parts)
    if result.strict is not None:
        yield from _strict(result)
    files = f"{listed(result.input_files)} and " if result.input_files else ""
    way = "" if result.reproduce.startswith("csp_aoc") else f", by {files}stdin"
    flaky = f" {counted(result.flaky, 'failure')} did not happen again." if result.flaky else ""
    yield Text(
        f"Day {result.day}: {counted(result.cases, 'case')} "
        f"in {counted(result.runs, 'run')}{way}.{flaky}"
    )
    yield Verbatim(f"To repeat: {result.reproduce}")


def _headline(result: CheckResult) -> str:
    missing = [str(part) for part in result.parts if part not in result.parts_checked]
    if result.verdict == "pass":
        return f"part {' and part '.join(map(str, result.parts))}: right on every case."
    if result.verdict == "ignores-input":
        return (
            "no number in the output changes with the input. If the program reads another file, "
            "name it with --input-file; if it compiles the input in, use --build."
        )
    if result.verdict == "no-answer":
        hint = (
            f"If it solves only that part, use --part {result.parts_checked[0]}"
            if result.parts_checked
            else "If it solves one part, use --part; if it prints oddly, use --pattern"
        )
        other = (
            f" Part {result.parts_checked[0]} is right on every case."
            if result.parts_checked
            else ""
        )
        return f"the output never holds part {listed(missing, 'or')}.{other} {hint}."
    assert result.counterexample
    advice = " (--time-limit allows more)" if result.verdict == "timeout" else ""
    return f"found on a case with {result.counterexample.about}{advice}."


def _failure(example: Counterexample, diagnosis: str | None, parts: tuple[int, ...]) -> Blocks:
    yield Text(
        "The smallest failing input found:"
        if example.is_shrunk
        else "No smaller input failed in the same way:"
    )
    yield Verbatim(_shortened(example.input))
    rows = [
        [f"part {part}", _shown(example.expected[part - 1]), _shown(example.got[part - 1])]
        for part in parts
    ]
    yield Table(["", ">expected", ">got"], rows)
    if example.reason:
        yield Text(f"The run ended: {example.reason}")
    if diagnosis:
        yield Text(f"Its answers match a known fault on every case. {diagnosis}")


def _strict(result: CheckResult) -> Blocks:
    if not result.strict:
        yield Text("It is also right on every input beyond the puzzle's shape.")
    for failure in result.strict or ():
        yield Heading(
            f"Beyond the puzzle's shape: {failure.counterexample.about} ({failure.verdict})"
        )
        yield from _failure(failure.counterexample, failure.diagnosis, result.parts)


def _shown(answer: object) -> str:
    return "none" if answer is None else str(answer)


def _shortened(text: str) -> str:
    lines = [
        line if len(line) <= _WIDEST_LINE else f"{line[:60]}... ({len(line):,} in all)"
        for line in text.splitlines()
    ]
    if len(lines) > _MOST_LINES_SHOWN:
        lines[6:] = [f"... and {len(lines) - 6:,} more lines (--save writes a failing input whole)"]
    return "\n".join(f"    {line}".rstrip() for line in lines)


def data(result: CheckResult) -> Json:
    return {
        "verdict": result.verdict,
        "day": result.day,
        "seed": result.seed,
        "cases": result.cases,
        "runs": result.runs,
        "flaky": result.flaky,
        "parts_checked": list(result.parts_checked),
        "input_files": list(result.input_files),
        "counterexample": result.counterexample and _example_data(result.counterexample),
        "diagnosis": result.diagnosis,
        "strict": result.strict
        and [
            {
                "verdict": f.verdict,
                "counterexample": _example_data(f.counterexample),
                "diagnosis": f.diagnosis,
            }
            for f in result.strict
        ],
        "reproduce": result.reproduce,
    }


def _example_data(example: Counterexample) -> Json:
    return {
        "input": example.input,
        "expected": [None if answer is None else str(answer) for answer in example.expected],
        "got": [None if answer is None else str(answer) for answer in example.got],
        "about": example.about,
        "shrunk": example.is_shrunk,
        "reason": example.reason or None,
    }
