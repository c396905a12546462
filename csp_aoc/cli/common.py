"""The options that commands share, and how a result is printed and saved."""

import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from csp_aoc.base.errors import CspAocError, InputError
from csp_aoc.base.numerals import abridged, decimal, parse_integer
from csp_aoc.base.text import File
from csp_aoc.cli.status import status_line
from csp_aoc.views import terminal
from csp_aoc.views.showing import describe, to_json

F = TypeVar("F", bound=Callable[..., Any])


def _input_file(name: str) -> File:
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    return sys.stdin.buffer if name == "-" else name


def _integer(text: str | int) -> int:
    try:
        return text if isinstance(text, int) else parse_integer(text)
    except CspAocError as error:
        raise click.BadParameter(str(error)) from None


def _rules(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    rules = {}
    for rule in (rule for text in texts for rule in text.split(",")):
        pair, arrow, letter = (part.strip() for part in rule.partition("->"))
        if not arrow:
            raise click.BadParameter(f"{rule!r} is no rule: write 'AB->C', in quotes")
        rules[pair.upper()] = letter
    return rules


INPUT_FILE, INTEGER = click.types.FuncParamType(_input_file), click.types.FuncParamType(_integer)
INTEGER.name = "n"

file_argument = click.argument("file", type=INPUT_FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
font_option = click.option(
    "--font",
    default="digits",
    metavar="FONT",
    help="Day 8: digits (the default), hex, alnum14, alnum16, tails-..., random:..., or a file.",
)
faults_option = click.option(
    "--faults",
    type=int,
    default=0,
    metavar="K",
    help="Day 8: up to 1 or 2 wires may be dead or stuck.",
)
partial_option = click.option(
    "--partial", is_flag=True, help="Day 14: leave a pair that has no rule as it is."
)
set_option = click.option(
    "--set",
    "rules",
    multiple=True,
    callback=_rules,
    metavar="'AB->C'",
    help="Day 14: change or add a rule. It can be repeated.",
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
    help="Only these solvers, such as csp/no-cuts, mine.py or mine.py:dual/ac. "
    "Repeat it, or use commas.",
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


def check_outputs(kind: str, outputs: Iterable[str]) -> None:
    """Before the work, and after its inputs are read."""
    from csp_aoc.views.saving import checked_format
    from csp_aoc.views.table import VIEWS

    for output in outputs:
        checked_format(VIEWS[kind], output)


def emit(result: object, as_json: bool, outputs: Iterable[str] = ()) -> None:
    """Huge numbers are abridged only for a person, at a terminal."""
    for output in outputs:
        from csp_aoc.views.saving import save

        save(result, output)
    if as_json:
        print_json(to_json(result))
    else:
        status_line.end()
        terminal.write(describe(result, abridged if sys.stdout.isatty() else decimal), sys.stdout)


def announce_file(output: str, as_json: bool) -> None:
    if as_json:
        print_json({"output": output})
    else:
        emit(f"Wrote {output}", as_json)


def print_json(data: object) -> None:
    import json

    status_line.end()
    json.dump(data, sys.stdout, indent=2)
    print(flush=True)
