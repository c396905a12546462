import re
import sys
from collections.abc import Iterator
from typing import Any

import click

from csp_aoc.api.generating import generate_pieces
from csp_aoc.base.files import check_output, write_whole
from csp_aoc.base.progress import announce
from csp_aoc.base.stretches import batches
from csp_aoc.cli import common
from csp_aoc.cli.status import status_line


@click.command()
@click.argument("day", type=int)
@common.seed_option
@click.option("--lines", type=common.INTEGER, help="Day 8: how many lines.  [default: 200]")
@click.option(
    "--glyphs", type=common.INTEGER, help="Day 8: how many each line shows.  [default: all]"
)
@click.option("--outputs", type=common.INTEGER, help="Day 8: how many on a line.  [default: 4]")
@common.font_option
@click.option(
    "--alphabet",
    metavar="N_OR_LETTERS",
    help="Day 14: a size, or the letters.  [default: BCFHKNOPSV]",
)
@click.option("--length", type=common.INTEGER, help="Day 14: of the template.  [default: 20]")
@click.option(
    "--rule-share", type=float, metavar="0..1", help="Day 14: of pairs with a rule.  [default: 1]"
)
@click.option("-o", "--output", type=click.Path(), help="Write to this file.")
@common.force_option
@common.json_option
def generate(
    day: int,
    seed: int,
    font: str,
    alphabet: str | None,
    output: str | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Print a seeded puzzle for DAY, 8 or 14, shaped like a real one.

    \b
      csp-aoc generate 14 --seed 7 -o day14.txt
      csp-aoc generate 8 --font alnum16 --glyphs 8 --lines 20
    """
    is_size = alphabet is not None and re.fullmatch("[1-9][0-9]?", alphabet)
    size_or_letters = int(alphabet) if alphabet and is_size else alphabet
    pieces = _batched(generate_pieces(day, seed, font=font, alphabet=size_or_letters, **options))
    output = None if output == "-" else output
    if output is not None:
        check_output(output, replace=force)
        write_whole(output, pieces)
    if as_json:
        where = {"text": "".join(pieces)} if output is None else {"output": output}
        common.print_json({"day": day, "seed": seed, **where})
    elif output is None:
        if sys.stdout.isatty():
            status_line.end()
        sys.stdout.writelines(pieces)
        sys.stdout.flush()


def _batched(pieces: Iterator[str]) -> Iterator[str]:
    done = 0
    for batch in batches(pieces, 1000):
        done += len(batch)
        announce(f"{done:,} lines written")
        yield "".join(batch)
