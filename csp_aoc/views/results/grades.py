from csp_aoc.base.numerals import counted
from csp_aoc.base.text import printable
from csp_aoc.judge.grade import Grades, Submission
from csp_aoc.views.document import Blocks, Json, Numerals, Table, Text, duration, times
from csp_aoc.views.results.check import example_data, headline, observations_data


def blocks(grades: Grades, numerals: Numerals) -> Blocks:
    passed = sum(own.verdict == "pass" for own in grades.submissions)
    total = counted(len(grades.submissions), "submission")
    yield Text(f"Day {grades.day}: {passed} of {total} passed, on the cases of seed {grades.seed}.")
    rows = [
        [
            printable(own.name),
            own.verdict,
            *own.parts.values(),
            duration(own.seconds) if own.seconds else "",
            times(ratio) if (ratio := grades.ratio(own)) else "",
            sentence(own),
        ]
        for own in grades.submissions
    ]
    yield Table(["name", "verdict", "part 1", "part 2", ">time", ">ratio", "what is wrong"], rows)
    yield Text("Each ran in a copy of itself, with all your rights: this is no sandbox.")


def sentence(submission: Submission) -> str:
    """The most telling thing that is known of a failure."""
    example = submission.counterexample
    if submission.verdict == "pass":
        return ""
    told = [own.text for own in submission.observations]
    told = [submission.diagnosis] if submission.diagnosis else told
    if submission.reason:
        told = [f"{submission.reason[0].upper()}{submission.reason[1:].rstrip('.')}.", *told]
        told += [hint for hint in submission.hints if "--" not in hint]
    if not told and example and submission.verdict == "wrong":
        told = [
            f"On a case with {example.about}, part {part} is "
            f"{'missing' if got is None else got}, not {expected}."
            for part, got, expected in zip("12", example.got, example.expected)
            if submission.parts[part] == "wrong" and got != expected
        ][-1:]
    return " ".join(told) or headline(submission.verdict, submission.parts).capitalize()


def data(grades: Grades) -> Json:
    return {
        "day": grades.day,
        "seed": grades.seed,
        "submissions": [
            {
                "name": own.name,
                "verdict": own.verdict,
                "parts": own.parts,
                "seconds": own.seconds,
                "ratio": grades.ratio(own),
                "sentence": sentence(own) or None,
                "diagnosis": own.diagnosis,
                "observations": observations_data(own.observations),
                "counterexample": example_data(own.counterexample),
            }
            for own in grades.submissions
        ],
    }
