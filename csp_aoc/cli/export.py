from typing import Any

import click

from csp_aoc.api import modelling
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option("--line", type=int, metavar="N", help="The line to export.  [default: the first]")
@click.option(
    "-o", "--output", required=True, type=click.Path(), help="A .cnf, .mzn, .smt2 or .xml file."
)
@common.font_option
@common.json_option
def export(file: File, output: str, as_json: bool, **options: Any) -> None:
    """Write one day 8 line as a problem for another solver.

    The formats are DIMACS, MiniZinc, SMT-LIB and XCSP3. The file has one solution for each wiring.

    \b
      csp-aoc export day08.txt --line 7 -o line7.cnf
    """
    modelling.export(file, output, **options)
    common.announce_file(output, as_json)
