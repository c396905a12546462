"""One day 8 line as a model to take away: a `Problem`, or a file for another solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

from csp_aoc.api.choosing import Choice, chosen
from csp_aoc.api.loading import Source, one_line
from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import LimitError, NotApplicableError, OutOfBudgetError, UsageError
from csp_aoc.base.files import PathLike, check_output, format_of, write_whole
from csp_aoc.csp.exports import WRITERS
from csp_aoc.segments.fonts.choosing import FontChoice
from csp_aoc.segments.solvers import is_a_model, zero_one

if TYPE_CHECKING:
    from constraint import Problem


def model(
    puzzle: Source, line: int | None = None, variant: Choice = "csp", *, font: FontChoice = "digits"
) -> Problem:
    """The problem that a variant searches for one line, by default the first.

    It has one solution for each wiring. Its solver is the variant's, with no budget, and
    `setSolver` can put any of python-constraint's in its place.

    >>> len(model("cf acf | cf\\n").getSolutions())
    48
    """
    from csp_aoc.csp.search import Search
    from csp_aoc.segments.solvers.modelling import Reader

    displays = one_line(puzzle, line, "a model", font)
    solvers = chosen(variant, [8])[8]
    if len(solvers) != 1 or not is_a_model(solvers[0]):
        raise UsageError("name one constraint model, such as csp, csp-plain or csp/no-cuts")
    options = solvers[0].options
    if not (built := Reader(displays.font, Effort(), **options).build(displays.lines[0])):
        raise NotApplicableError(f"{solvers[0].name} declines this line")
    built.problem.setSolver(Search(options["strategy"]))
    return built.problem


def export(
    puzzle: Source, output: PathLike, *, line: int | None = None, font: FontChoice = "digits"
) -> None:
    """Write one line's 0-1 model as .cnf (DIMACS), .mzn (MiniZinc), .smt2 or .xml (XCSP3)."""
    writer = WRITERS[format_of(output, WRITERS)]
    displays = one_line(puzzle, line, "export", font)
    check_output(output)
    (entry,), segments = displays.lines, displays.font.segments
    try:
        encoded = zero_one.encode(displays.font, entry).model
    except OutOfBudgetError:
        raise LimitError("the model of this line is past the limit on its size") from None
    comments = [
        f"The wirings of: {entry.tidy()}",
        f"Variable 1 + {len(segments)}*w + s says that wire w lights segment s, "
        f"both counted from 0 in {segments}.",
        "The other variables follow from those.",
    ]
    write_whole(output, (text + "\n" for text in writer(encoded, comments)))
