import sys
from typing import Any

import click
from click.core import ParameterSource

from csp_aoc.api import measuring
from csp_aoc.base.errors import UsageError
from csp_aoc.base.files import format_of
from csp_aoc.base.numerals import parse_integer
from csp_aoc.cli import common
from csp_aoc.views.table import PICTURES


@click.command()
@click.argument("sweeps", nargs=-1)
@common.solvers_option
@click.option("--sizes", default="", metavar="N,N,...", help="The values of one sweep's parameter.")
@click.option("--font", metavar="FONT", help="For the sweeps lines, glyphs and hardness.")
@click.option("--instances", type=int, metavar="N", help="Lines, files or tables at each size.")
@click.option("--metric", metavar="time|effort", help="What to show and plot.  [default: time]")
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
@click.option("--from", "saved", type=common.INPUT_FILE, metavar="SAVED.json", help="Run nothing.")
@common.outputs_option(".json, .csv or .md")
@click.option("--plot", type=click.Path(), help="Draw the curves in a .svg, .png or .pdf file.")
@common.json_option
def bench(
    saved: str | None,
    metric: str | None,
    outputs: tuple[str, ...],
    plot: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Time the solvers as a parameter grows.

    The SWEEPS are lines, bytes, glyphs, hardness and segments for day 8, and steps and alphabet for
    day 14. All take about two minutes. The exit status is 1 if any answer is wrong or missing.

    \b
      csp-aoc bench --plot curves.svg -o results.json
      csp-aoc bench hardness --solver csp/fc,csp/ac --metric effort
      csp-aoc bench --from results.json -o samples.csv
    """
    if plot is not None:
        format_of(plot, PICTURES)
        outputs += (plot,)
    source_of = click.get_current_context().get_parameter_source
    if saved and any(
        source_of(name) is ParameterSource.COMMANDLINE and options[name] != () for name in options
    ):
        raise UsageError("--from runs nothing, so it takes only --metric, -o, --plot and --json")
    stored = measuring.load_result(saved, metric=metric) if saved else None
    common.check_outputs("Benchmark", outputs)
    options["sizes"] = map(parse_integer, options["sizes"].replace(",", " ").split())
    benchmark = stored or measuring.bench(metric=metric or "time", **options)
    common.emit(benchmark, as_json, outputs)
    sys.exit(0 if benchmark.ok else 1)
