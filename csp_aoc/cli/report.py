from typing import Any

import click

from csp_aoc.api import reporting
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@click.argument("files", nargs=-1, required=True, type=common.INPUT_FILE)
@click.option("-o", "--output", required=True, type=click.Path(), help="The HTML file to write.")
@common.time_limit_option(reporting.REPORT_SECONDS, "each solver")
@common.font_option
@common.partial_option
@common.set_option
@common.json_option
def report(files: tuple[File, ...], output: str, as_json: bool, **options: Any) -> None:
    """Write one self-contained web page on some puzzles.

    It has the answers, the solvers compared, pictures, and a deduction or a rule graph to explore.

    \b
      csp-aoc report day08.txt day14.txt -o report.html
    """
    reporting.report(files, output, **options)
    common.announce_file(output, as_json)
