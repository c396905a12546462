from csp_aoc.base.numerals import counted
from csp_aoc.contract import Observation
from csp_aoc.judge.results import CheckResult, Counterexample
from csp_aoc.views.document import (
    Blocks,
    Heading,
    Json,
    Numerals,
    Table,
    Text,
    Verbatim,
    duration,
    listed,
)

_MOST_LINES_SHOWN, _WIDEST_LINE = 24, 200
_OF_A_PART = {
    "pass": "is right on every case",
    "wrong": "is wrong",
    "crash": "is lost in a crash",
    "timeout": "does not come in time",
    "absent": "is absent",
    "ignores-input": "is absent",
}


def blocks(result: CheckResult, numerals: Numerals) -> Blocks:
    yield Text(f"{result.verdict.upper()}: {headline(result.verdict, result.parts)}")
    if result.observations:
        yield Text("\n".join(own.text for own in result.observations))
    if result.diagnosis:
        yield _diagnosis(result.diagnosis)
    example = result.counterexample
    if example and result.verdict in ("no-answer", "ignores-input"):
        yield Text("On the first case, it printed:")
        yield Verbatim(_tail(example) or "    (nothing)")
    elif example and not (
        result.cases_finished or example.is_shrunk or "wrong" in result.parts.values()
    ):
        yield from _ending(example)
    elif example:
        yield from _failure(example, result.parts_checked or (1, 2))
    if advice := _advice(result):
        yield Text("\n".join(advice))
    if result.answer_lines and not result.diagnosis and not result.is_function:
        yield Text("Answers were read from lines like these (--pattern can choose others):")
        yield Verbatim(_shortened("\n".join(result.answer_lines)))
    if result.strict is not None:
        yield from _strict(result)
    files = f"{listed(result.input_files)} and " if result.input_files else ""
    way = "" if result.is_function else f", by {files}stdin"
    speed = f" A run takes {duration(result.seconds)}." if result.seconds else ""
    flaky = f" {counted(result.flaky, 'failure')} did not happen again." if result.flaky else ""
    effort = f"{counted(result.cases, 'case')} in {counted(result.runs, 'run')}"
    yield Text(f"Day {result.day}: {effort}{way}.{speed}{flaky}")
    yield Verbatim(f"To repeat: {result.reproduce}")


def headline(verdict: str, parts: dict[str, str]) -> str:
    if verdict == "ignores-input":
        return "no number in the output changes with the input."
    one, other = (_OF_A_PART[parts[part]] for part in "12")
    both = f"part 1 {one}, and part 2 {other}"
    if one == other:
        both = "neither part comes in time" if parts["1"] == "timeout" else f"each part {one}"
    is_only_its_end = verdict in ("crash", "timeout") and verdict not in parts.values()
    end = "then it crashes" if verdict == "crash" else "it does not end"
    return both + f", but {end}" * is_only_its_end + "."


def _diagnosis(diagnosis: str) -> Text:
    return Text(f"Its answers match a known fault on every case. {diagnosis}")


def _advice(result: CheckResult) -> list[str]:
    lacking = (
        f"The copy that it ran in leaves out, as too large or too many: {listed(result.left_out)}."
    )
    return [*result.hints, *[lacking] * bool(result.left_out)]


def _failure(example: Counterexample, parts: tuple[int, ...]) -> Blocks:
    how = "The smallest failing input found" if example.is_shrunk else "A failing input, not shrunk"
    yield Text(f"{how}, from a case with {example.about}:")
    yield Verbatim(_shortened(example.input))
    rows = [
        [f"part {part}", _shown(example.expected[part - 1]), _shown(example.got[part - 1])]
        for part in parts
    ]
    yield Table(["", ">expected", ">got"], rows)
    if example.expected == (None, None):
        yield Text("No wiring fits this input, so a program should refuse it.")
    yield from _ending(example)


def _ending(example: Counterexample) -> Blocks:
    if example.reason:
        yield Text(f"The run ended: {example.reason}")
        if printed := _tail(example):
            yield Verbatim(printed)


def _last_lines(example: Counterexample) -> list[str]:
    lines = [line for own in (example.stdout, example.stderr) for line in own.splitlines()]
    return [line for line in lines if line.strip()][-8:]


def _tail(example: Counterexample) -> str:
    return _shortened("\n".join(_last_lines(example)))


def _strict(result: CheckResult) -> Blocks:
    if not result.strict:
        yield Text("It is also right on every input beyond the puzzle's shape.")
    for failure in result.strict or ():
        yield Heading(
            f"Beyond the puzzle's shape: {failure.counterexample.about} ({failure.verdict})"
        )
        yield from _failure(failure.counterexample, result.parts_checked)
        if failure.diagnosis:
            yield _diagnosis(failure.diagnosis)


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
    strict = [
        {
            "verdict": own.verdict,
            "counterexample": example_data(own.counterexample),
            "diagnosis": own.diagnosis,
        }
        for own in result.strict or ()
    ]
    return {
        "verdict": result.verdict,
        "headline": headline(result.verdict, result.parts),
        "parts": result.parts,
        "day": result.day,
        "seed": result.seed,
        "cases": result.cases,
        "runs": result.runs,
        "seconds": result.seconds,
        "flaky": result.flaky,
        "parts_checked": list(result.parts_checked),
        "answer_lines": list(result.answer_lines),
        "input_files": list(result.input_files),
        "counterexample": example_data(result.counterexample),
        "diagnosis": result.diagnosis,
        "observations": observations_data(result.observations),
        "hints": _advice(result),
        "left_out": list(result.left_out),
        "strict": None if result.strict is None else strict,
        "reproduce": result.reproduce,
    }


def observations_data(observations: tuple[Observation, ...]) -> list[Json]:
    return [own._asdict() for own in observations]


def example_data(example: Counterexample | None) -> Json | None:
    if not example:
        return None
    return {
        "input": example.input,
        "expected": [None if answer is None else str(answer) for answer in example.expected],
        "got": [None if answer is None else str(answer) for answer in example.got],
        "about": example.about,
        "shrunk": example.is_shrunk,
        "reason": example.reason or None,
        "output": _last_lines(example),
    }
