from csp_aoc.api.checking import CheckResult
from csp_aoc.base.numerals import counted
from csp_aoc.judge.results import Counterexample
from csp_aoc.views.document import Blocks, Heading, Json, Numerals, Table, Text, Verbatim, listed

_MOST_LINES_SHOWN, _WIDEST_LINE = 24, 200


def blocks(result: CheckResult, numerals: Numerals) -> Blocks:
    yield Text(f"{result.verdict.upper()}: {_headline(result)}")
    example = result.counterexample
    if example and result.verdict in ("no-answer", "ignores-input"):
        yield Text("On the first case, it printed:")
        yield Verbatim(_tail(example.stdout) or "    (nothing)")
    elif example and result.verdict == "crash" and not result.cases_finished:
        yield from _ending(example)
    elif example:
        yield from _failure(example, result.diagnosis, result.parts)
    if advice := _advice(result):
        yield Text(advice)
    if result.answer_lines and not result.diagnosis and not result.is_function:
        yield Text("Answers were read from lines like these (--pattern can choose others):")
        yield Verbatim(_shortened("\n".join(result.answer_lines)))
    if result.strict is not None:
        yield from _strict(result)
    files = f"{listed(result.input_files)} and " if result.input_files else ""
    way = "" if result.is_function else f", by {files}stdin"
    flaky = f" {counted(result.flaky, 'failure')} did not happen again." if result.flaky else ""
    effort = f"{counted(result.cases, 'case')} in {counted(result.runs, 'run')}"
    yield Text(f"Day {result.day}: {effort}{way}.{flaky}")
    yield Verbatim(f"To repeat: {result.reproduce}")


def _headline(result: CheckResult) -> str:
    if result.verdict == "pass":
        return f"right on every case, in part {' and part '.join(map(str, result.parts))}."
    if result.verdict == "ignores-input":
        return "no number in the output changes with the input."
    if result.verdict == "no-answer":
        missing = [str(part) for part in result.parts if part not in result.parts_checked]
        others = "".join(f" Part {part} is right on every case." for part in result.parts_checked)
        return f"the output never holds part {listed(missing, 'or')}.{others}"
    if not result.cases_finished:
        return "it finished on none of the inputs that were tried."
    assert result.counterexample
    return f"found on a case with {result.counterexample.about}."


def _advice(result: CheckResult) -> str:
    reason = result.counterexample.reason if result.counterexample else ""
    if result.verdict == "timeout" or "of memory" in reason:
        string = "A program that builds the string cannot reach step 40. " * (result.day == 14)
        return string + "--time-limit allows a slow program more time." * (
            result.verdict == "timeout"
        )
    if result.verdict == "no-answer":
        part = "".join(f" {part}" for part in result.parts_checked)
        return f"If it solves one part only, use --part{part}. If it prints oddly, use --pattern."
    if not result.is_function and (result.verdict == "ignores-input" or "No such file" in reason):
        return (
            "If the program reads another file than those below, name it with --input-file. "
            "If it compiles the input in, use --build."
        )
    return ""


def _failure(example: Counterexample, diagnosis: str | None, parts: tuple[int, ...]) -> Blocks:
    kept = "Smaller inputs did not fail in the same way, as happens if sizes are built in:"
    yield Text("The smallest failing input found:" if example.is_shrunk else kept)
    yield Verbatim(_shortened(example.input))
    rows = [
        [f"part {part}", _shown(example.expected[part - 1]), _shown(example.got[part - 1])]
        for part in parts
    ]
    yield Table(["", ">expected", ">got"], rows)
    if example.expected == (None, None):
        yield Text("No wiring fits this input, so a program should refuse it.")
    yield from _ending(example)
    if diagnosis:
        yield Text(f"Its answers match a known fault on every case. {diagnosis}")


def _ending(example: Counterexample) -> Blocks:
    if example.reason:
        yield Text(f"The run ended: {example.reason}")
        if printed := _tail(example.stdout + example.stderr):
            yield Verbatim(printed)


def _tail(output: str) -> str:
    return _shortened("\n".join(output.strip("\n").splitlines()[-8:]))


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
        "answer_lines": list(result.answer_lines),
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
