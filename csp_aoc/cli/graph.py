import sys

import click

from csp_aoc.api import exploring, loading
from csp_aoc.base.files import check_output
from csp_aoc.base.text import File
from csp_aoc.cli import common
from csp_aoc.views.saving import checked_format, save


@click.command()
@common.file_argument
@common.outputs_option(
    "the graph (.graphml, .dot, .json), its picture (.svg, .png, .pdf) "
    "or the counts at each step (.csv)"
)
@click.option(
    "--steps",
    type=common.INTEGER,
    default=40,
    show_default=True,
    help="The step to show counts for.",
)
@common.partial_option
@common.json_option
def graph(file: File, outputs: tuple[str, ...], steps: int, partial: bool, as_json: bool) -> None:
    """Analyse a day 14 rule graph: growth, limits and leaders.

    \b
      csp-aoc graph day14.txt -o rules.graphml -o counts.csv
    """
    for output in outputs:
        check_output(output, [file])
        checked_format("Dynamics", output)
    dynamics = exploring.analyse_graph(loading.load(file, partial=partial), steps)
    for output in outputs:
        save(dynamics, output)
    common.emit(dynamics, as_json)
    sys.exit(0 if dynamics.check.agrees else 1)
