"""The options that commands share, and how a result is printed."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from csp_aoc.base.errors import CspAocError
from csp_aoc.base.numerals import abridged, decimal, parse_integer
from csp_aoc.base.text import File
from csp_aoc.cli.status import status_line
from csp_aoc.views import terminal
from csp_aoc.views.showing import describe, to_json

F = TypeVar("F", bound=Callable[..., Any])


def _input_file(name: str) -> File:
    return sys.stdin.buffer if name == "-" else name


def _integer(text: str | int) -> int:
    try:
        return text if isinstance(text, int) else parse_integer(text)
    except CspAocError as error:
        raise ValueError(error) from None  # Click then names the option


INPUT_FILE, INTEGER = click.types.FuncParamType(_input_file), click.types.FuncParamType(_integer)
INTEGER.name = "n"

file_argument = click.argument("file", type=INPUT_FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
font_option = click.option(
    "--font",
    default="digits",
    metavar="NAME_OR_FILE",
    help="Day 8: digits (the default), hex, alnum14, alnum16, tails-..., or a TOML file.",
)
partial_option = click.option(
    "--partial", is_flag=True, help="Day 14: leave a pair that has no rule as it is."
)
steps_option = click.option(
    "--steps", type=INTEGER, help="Day 14: count at this step, such as 1000, 1e6 or 10**100."
)
mod_option = click.option("--mod", type=INTEGER, metavar="M", help="With --steps: count modulo M.")
seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="Fixes all that is random."
)
solvers_option = click.option(
    "--solver",
    "solvers",
    multiple=True,
    metavar="NAME",
    help="Only these solvers. Repeat it, or use commas.",
)
force_option = click.option(
    "--force", is_flag=True, help="Write the puzzle over a file that exists."
)


def outputs_option(of_what: str) -> Callable[[F], F]:
    description = f"Also write {of_what}. It can be repeated."
    return click.option(
        "-o", "--output", "outputs", multiple=True, type=click.Path(), help=description
    )


def time_limit_option(default: float, of_what: str) -> Callable[[F], F]:
    return click.option(
        "--time-limit",
        type=float,
        default=default,
        show_default=True,
        metavar="SECONDS",
        help=f"For {of_what}.",
    )


def emit(result: object, as_json: bool) -> None:
    """Huge numbers are abridged only for a person, at a terminal."""
    if as_json:
        print_json(to_json(result))
    else:
        blocks = describe(result, abridged if sys.stdout.isatty() else decimal)
        status_line.end()
        terminal.write(blocks, sys.stdout)


def print_json(data: object) -> None:
    import json

    status_line.end()
    print(json.dumps(data, indent=2), flush=True)
