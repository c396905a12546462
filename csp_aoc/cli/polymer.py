import click

from csp_aoc.api import exploring, loading
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import parse_integer
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option("--steps", type=common.INTEGER, help="The step, such as 1000 or 10**100.")
@click.option(
    "--slice", "span", metavar="A:B", help="Print the letters from A up to B, counting from 0."
)
@click.option("--counts", is_flag=True, help="With --slice: count its letters, however many.")
@click.option(
    "--word", metavar="W", help="Count this word, and find the step at which it first appears."
)
@click.option("--mod", type=common.INTEGER, metavar="M", help="With --word: count modulo M.")
@click.option(
    "--complexity",
    type=common.INTEGER,
    metavar="K",
    help="Count the different words of 1 to K letters that ever appear.",
)
@common.partial_option
@common.set_option
@common.json_option
def polymer(
    file: File,
    steps: int | None,
    span: str | None,
    counts: bool,
    word: str | None,
    mod: int | None,
    complexity: int | None,
    partial: bool,
    rules: dict[str, str],
    as_json: bool,
) -> None:
    """Read the day 14 polymer without building it.

    \b
      csp-aoc polymer day14.txt --steps 1000 --slice 1e300:1e300+40
      csp-aoc polymer day14.txt --steps 200 --slice 1e50:1e60 --counts
      csp-aoc polymer day14.txt --steps 40 --word BNB
      csp-aoc polymer day14.txt --complexity 100
    """
    is_one = [span, word, complexity].count(None) == 2
    if not is_one or (mod is not None and word is None) or (counts and span is None):
        raise UsageError("give one of --slice A:B [--counts], --word W [--mod M] or --complexity K")
    if (steps is None) == (complexity is None):
        raise UsageError("--slice and --word need --steps, and --complexity is over all steps")
    puzzle = loading.load(file, partial=partial, rules=rules)
    if steps is None:
        common.emit(exploring.complexity(puzzle, complexity or 0), as_json)
    elif word is not None:
        common.emit(exploring.find_word(puzzle, word, steps, mod=mod), as_json)
    else:
        start, _, stop = (span or "").partition(":")
        if not stop:
            raise UsageError("a slice is written A:B, such as 0:40")
        read = exploring.polymer_counts if counts else exploring.polymer_slice
        common.emit(read(puzzle, steps, parse_integer(start or "0"), parse_integer(stop)), as_json)
