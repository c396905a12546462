import click

from csp_aoc.api import solving
from csp_aoc.base.text import File
from csp_aoc.cli import common
from csp_aoc.contract import AUTO


@click.command()
@common.file_argument
@click.option(
    "--solver",
    default=AUTO,
    metavar="NAME",
    help="One that compare lists, such as csp or matrix.  [default: the fastest that applies]",
)
@common.steps_option
@common.mod_option
@common.font_option
@common.partial_option
@common.json_option
def solve(
    file: File,
    solver: str,
    steps: int | None,
    mod: int | None,
    font: str,
    partial: bool,
    as_json: bool,
) -> None:
    """Print a puzzle's answers.

    Every day 8 line is proved to have one reading. If one has not, the exit status is 1.

    \b
      csp-aoc solve input.txt
      csp-aoc solve day14.txt --steps 1e100 --mod 1e9+7
    """
    common.emit(
        solving.solve(file, solver, steps=steps, mod=mod, font=font, partial=partial), as_json
    )
