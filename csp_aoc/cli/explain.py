import click

from csp_aoc.api import exploring, loading
from csp_aoc.base.text import File
from csp_aoc.cli import common


@click.command()
@common.file_argument
@click.option(
    "--line", type=int, metavar="N", help="Only this line, with its deduction step by step."
)
@common.font_option
@common.json_option
def explain(file: File, line: int | None, font: str, as_json: bool) -> None:
    """Give the verdict on each day 8 line, and the reasons.

    An impossible line gets its conflict and the changes that would mend it. An ambiguous one gets
    two wirings, and the glyphs that would settle it. The exit status is 0 whatever the verdicts.

    \b
      csp-aoc explain day08.txt --line 1
    """
    common.emit(exploring.explain(loading.load(file, font=font, partial=True), line), as_json)
