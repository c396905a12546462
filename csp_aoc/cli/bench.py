import sys
from typing import Any

import click

from csp_aoc.api import measuring
from csp_aoc.base.files import check_output, format_of
from csp_aoc.base.numerals import parse_integer
from csp_aoc.cli import common
from csp_aoc.views.drawing import PICTURES
from csp_aoc.views.saving import checked_format, save


@click.command()
@click.argument("sweeps", nargs=-1)
@common.solvers_option
@click.option("--sizes", default="", metavar="N,N,...", help="The values of one sweep's parameter.")
@click.option(
    "--repeats",
    type=int,
    default=measuring.BENCH_REPEATS,
    show_default=True,
    metavar="N",
    help="Timed rounds.",
)
@common.time_limit_option(measuring.BENCH_SECONDS, "one run of a solver")
@common.seed_option
@common.outputs_option(".json, .csv or .md")
@click.option(
    "--plot", type=click.Path(), help="Draw the scaling curves in a .svg, .png or .pdf file."
)
@common.json_option
def bench(
    sizes: str, outputs: tuple[str, ...], plot: str | None, as_json: bool, **options: Any
) -> None:
    """Time the solvers as a parameter grows.

    The SWEEPS are lines, glyphs and segments for day 8, and steps and alphabet for day 14. All
    five take about a minute. The exit status is 1 if any answer is wrong.

    \b
      csp-aoc bench --plot curves.svg -o results.json
      csp-aoc bench steps --sizes 10,1e3,1e5 --solver matrix,recurrence
    """
    if plot is not None:
        format_of(plot, PICTURES)
        outputs += (plot,)
    for output in outputs:
        check_output(output)
        checked_format("Benchmark", output)
    benchmark = measuring.bench(
        sizes=map(parse_integer, sizes.replace(",", " ").split()), **options
    )
    for output in outputs:
        save(benchmark, output)
    common.emit(benchmark, as_json)
    sys.exit(0 if benchmark.ok else 1)
