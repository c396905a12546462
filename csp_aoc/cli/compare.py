import sys
from typing import Any

import click

from csp_aoc.api import loading, measuring
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@common.solvers_option
@common.steps_option
@common.mod_option
@click.option(
    "--vary-search",
    is_flag=True,
    help="Day 8: run each search of python-constraint, with forward checking on and off.",
)
@common.time_limit_option(measuring.COMPARE_SECONDS, "each solver")
@common.font_option
@common.partial_option
@common.json_option
def compare(file: File, font: str, partial: bool, as_json: bool, **options: Any) -> None:
    """Cross-check all solvers, and show what each costs.

    Every line's reading and every letter's count is compared. The exit status is 1 if solvers
    disagree, or agree that a line has no single reading, and 2 if fewer than two finish.

    \b
      csp-aoc compare input.txt
      csp-aoc compare day08.txt --solver csp,csp-plain --vary-search
    """
    comparison = measuring.compare(loading.load(file, font=font, partial=partial), **options)
    common.emit(comparison, as_json)
    sys.exit(
        2 if comparison.agree is None else int(not comparison.agree or bool(comparison.objection))
    )
