import click

from csp_aoc.api import exploring, loading
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import parse_integer
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option(
    "--steps", type=common.INTEGER, required=True, help="The step, such as 1000 or 10**100."
)
@click.option(
    "--slice", "span", metavar="A:B", help="Print the letters from A up to B, counting from 0."
)
@click.option(
    "--word", metavar="W", help="Count this word, and find the step at which it first appears."
)
@click.option("--mod", type=common.INTEGER, metavar="M", help="With --word: count modulo M.")
@common.partial_option
@common.json_option
def polymer(
    file: File,
    steps: int,
    span: str | None,
    word: str | None,
    mod: int | None,
    partial: bool,
    as_json: bool,
) -> None:
    """Read the day 14 polymer without building it.

    \b
      csp-aoc polymer day14.txt --steps 1000 --slice 1e300:1e300+40
      csp-aoc polymer day14.txt --steps 40 --word BNB
    """
    if (span is None) == (word is None) or (mod is not None and word is None):
        raise UsageError("give either --slice A:B, or --word W with or without --mod M")
    puzzle = loading.load(file, partial=partial)
    if word is not None:
        common.emit(exploring.find_word(puzzle, word, steps, mod=mod), as_json)
        return
    start, _, stop = (span or "").partition(":")
    if not stop:
        raise UsageError("a slice is written A:B, such as 0:40")
    letters = exploring.polymer_slice(
        puzzle, steps, parse_integer(start or "0"), parse_integer(stop)
    )
    common.emit(letters, as_json)
