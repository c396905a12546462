import sys
from typing import Any

import click

from csp_aoc.api import loading, measuring
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@common.solvers_option
@click.option(
    "--ablate", is_flag=True, help="Day 8: go from the textbook model to ours, a change at a time."
)
@click.option(
    "--vary-search",
    is_flag=True,
    help="Day 8: run each search of python-constraint, with forward checking on and off.",
)
@click.option("--details", is_flag=True, help="Split the times, and name the hardest lines.")
@common.steps_option
@common.mod_option
@common.time_limit_option(measuring.COMPARE_SECONDS, "each solver")
@common.font_option
@common.partial_option
@common.set_option
@common.outputs_option("each line's result (.csv), a cactus plot (.svg, .png, .pdf), .md or .json")
@common.json_option
def compare(
    file: File,
    font: str,
    partial: bool,
    rules: dict[str, str],
    outputs: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Cross-check solvers, and show what each costs.

    Every line's reading and every letter's count is compared. The exit status is 1 if solvers
    disagree, one crashes, or they agree that a line has no single reading. It is 2 if fewer than
    two finish.

    \b
      csp-aoc compare input.txt
      csp-aoc compare day08.txt --ablate
      csp-aoc compare day08.txt --solver mine.py,csp -o cactus.png
    """
    puzzle = loading.load(file, font=font, partial=partial, rules=rules)
    common.check_outputs("Comparison", outputs)
    comparison = measuring.compare(puzzle, **options)
    common.emit(comparison, as_json, outputs)
    sys.exit(2 if comparison.agree is None else int(not comparison.ok))
