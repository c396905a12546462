import sys
from typing import Any

import click

from csp_aoc.api import exploring, loading
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option(
    "--steps",
    type=common.INTEGER,
    default=40,
    show_default=True,
    help="The step to show counts for.",
)
@click.option("--formulas", is_flag=True, help="Add generating functions and closed forms.")
@click.option(
    "--sensitivity",
    is_flag=True,
    help="Rank every change of one rule by its effect on the spread. A picture is its heat map.",
)
@common.partial_option
@common.set_option
@common.outputs_option(
    "the graph (.graphml, .dot, .json), its picture (.svg, .png, .pdf) "
    "or the counts at each step (.csv)"
)
@common.json_option
def graph(
    file: File,
    partial: bool,
    rules: dict[str, str],
    outputs: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Analyse a day 14 rule graph: growth, limits and leaders.

    \b
      csp-aoc graph day14.txt -o rules.graphml -o counts.csv
      csp-aoc graph day14.txt --set 'BN->C' --sensitivity
    """
    puzzle = loading.load(file, partial=partial, rules=rules)
    common.check_outputs("Dynamics", outputs)
    dynamics = exploring.analyse_graph(puzzle, **options)
    common.emit(dynamics, as_json, outputs)
    sys.exit(0 if dynamics.check.agrees else 1)
