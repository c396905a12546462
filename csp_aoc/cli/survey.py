from typing import Any

import click

from csp_aoc.api import exploring
from csp_aoc.cli import common


@click.command()
@click.option("--letters", type=int, required=True, metavar="K", help="How many: A, B, C, ...")
@click.option(
    "--template", default="AB", show_default=True, metavar="LETTERS", help="To start from."
)
@click.option("--partial", is_flag=True, help="Take in the tables that lack rules.")
@click.option("--sample", type=common.INTEGER, help="Draw so many tables at random.")
@common.seed_option
@common.outputs_option("every table (.csv, .json) or the summary (.md)")
@common.json_option
def survey(outputs: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Sort all day 14 tables on a few letters by what they do.

    \b
      csp-aoc survey --letters 3 -o tables.csv
      csp-aoc survey --letters 5 --sample 1000
    """
    common.check_outputs("Survey", outputs)
    common.emit(exploring.survey(**options), as_json, outputs)
