from csp_aoc.base.numerals import decimal
from csp_aoc.contract import Answers
from csp_aoc.views.document import Blocks, Json, Numerals, Verbatim, listed


def blocks(answers: Answers, numerals: Numerals) -> Blocks:
    lines = answers.readings or [f"Part {k}: {numerals(n)}" for k, n in enumerate(answers.parts, 1)]
    yield Verbatim("\n".join([f"Day {answers.day}, by {listed(answers.solvers)}", *lines]))


def data(answers: Answers) -> Json:
    head: Json = {"day": answers.day, "solvers": list(answers.solvers)}
    if answers.readings:
        return head | {"readings": answers.readings}
    return head | dict(zip(("part1", "part2"), map(decimal, answers.parts)))
