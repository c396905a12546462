"""The options that check and grade share."""

import re

import click

from csp_aoc.api import checking
from csp_aoc.cli import common


def _megabytes(text: str | int) -> int:
    match = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?(?:([mg])i?b?)?", str(text).lower())
    if not match:
        raise click.BadParameter(f"{text!r} is no size: write it like 500, 500MB or 4GB")
    return round(float(match[1]) * (1000 if match[2] == "g" else 1))


part_option = click.option(
    "--part", metavar="1|2|both", help="Demand this.  [default: judge the parts that it prints]"
)
time_limit_option = common.time_limit_option(checking.CHECK_SECONDS, "each run")
memory_limit_option = click.option(
    "--memory-limit",
    type=click.types.FuncParamType(_megabytes),
    default=checking.CHECK_MEGABYTES,
    show_default=True,
    metavar="MB",
    help="For each run. 4GB can be written too.",
)
jobs_option = click.option(
    "--jobs", type=int, metavar="N", help="Runs at once.  [default: one more than the cores]"
)
