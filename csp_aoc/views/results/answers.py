from string import digits

from csp_aoc.base.numerals import counted, decimal
from csp_aoc.contract import Answers
from csp_aoc.views.document import Blocks, Json, Numerals, Text, Verbatim, listed
from csp_aoc.views.look_alikes import look_alikes_data, look_alikes_told


def blocks(answers: Answers, numerals: Numerals) -> Blocks:
    lines = answers.readings or [f"Part {k}: {numerals(n)}" for k, n in enumerate(answers.parts, 1)]
    yield Verbatim("\n".join([f"Day {answers.day}, by {listed(answers.solvers)}", *lines]))
    notes = look_alikes_told(answers.look_alikes, answers.readings or digits)
    if answers.settled_by_cuts is not None:
        notes.append(
            f"The cuts settled {counted(answers.settled_by_cuts, 'line')} before any search."
        )
    if notes:
        yield Text("\n".join(notes))


def data(answers: Answers) -> Json:
    found: Json = {"day": answers.day, "solvers": list(answers.solvers)}
    if answers.readings:
        found["readings"] = answers.readings
    else:
        found |= zip(("part1", "part2"), map(decimal, answers.parts))
    if answers.day == 8:
        found["look_alikes"] = look_alikes_data(answers.look_alikes)
        found["settled_by_cuts"] = answers.settled_by_cuts
    return found
