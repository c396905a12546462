import click

from csp_aoc.api import explaining
from csp_aoc.cli import common


@click.command()
@click.argument("name_or_file", default="digits")
@common.json_option
def font(name_or_file: str, as_json: bool) -> None:
    """Draw a font, and find its symmetries and a plan to read it.

    The built-in fonts are digits, hex, alnum14, alnum16, and the digits with tails on none or
    some of 6, 7 and 9: tails-none, tails-6, ..., tails-679. A seeded one is written like
    random:segments=16,glyphs=30,lit=3,seed=1. A font file is TOML:

    \b
      segments = "abc"
      [glyphs]
      "x" = "a"
      "y" = 0b011
    """
    common.emit(explaining.analyse_font(name_or_file), as_json)
