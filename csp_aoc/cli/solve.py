from typing import Any

import click

from csp_aoc.api import solving
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option(
    "--solver",
    default=solving.AUTO,
    metavar="NAME",
    help="Such as csp, matrix or mine.py:dual.  [default: the fastest that applies]",
)
@common.steps_option
@common.mod_option
@common.font_option
@common.faults_option
@common.partial_option
@common.set_option
@common.json_option
def solve(file: File, as_json: bool, **options: Any) -> None:
    """Print a puzzle's answers.

    Every day 8 line is proved to have one reading. If one has not, the exit status is 1.

    \b
      csp-aoc solve input.txt
      csp-aoc solve day14.txt --steps 1e100 --mod 1e9+7
    """
    common.emit(solving.solve(file, **options), as_json)
