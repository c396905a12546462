from typing import Any

import click

from csp_aoc.api import explaining
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option(
    "--line", type=int, metavar="N", help="Only this line, with its deduction step by step."
)
@common.faults_option
@common.font_option
@common.json_option
def explain(file: File, as_json: bool, **options: Any) -> None:
    """Give the verdict on each day 8 line, and the reasons.

    An impossible line gets its conflict and the changes that would mend it. An ambiguous one gets
    two wirings, and the glyphs that would settle it. The exit status is 0 whatever the verdicts.

    \b
      csp-aoc explain day08.txt --line 1
      csp-aoc explain day08.txt --faults 1
    """
    common.emit(explaining.explain(file, **options), as_json)
