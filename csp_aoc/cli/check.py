import sys
from typing import Any

import click

from csp_aoc.api import checking
from csp_aoc.base.files import check_output, write_whole
from csp_aoc.cli import common, judging


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, type=click.UNPROCESSED)
@click.option(
    "--day", type=int, metavar="8|14", help="By default, the day of the puzzle file that it reads."
)
@click.option(
    "--input-file", type=click.Path(), help="The file that it reads. By default, this is found."
)
@click.option(
    "--build",
    metavar="CMD",
    help="A shell command to run first, and before each case if the input is compiled in.",
)
@judging.part_option
@click.option(
    "--pattern",
    metavar="REGEX",
    help="Where the answers stand: two groups, or groups named part1 and part2.",
)
@click.option("--strict", is_flag=True, help="Also try inputs beyond the real puzzle's shape.")
@click.option("--seed", type=int, metavar="N", help="Repeat an earlier check.  [default: random]")
@judging.time_limit_option
@judging.memory_limit_option
@judging.jobs_option
@click.option("-o", "--save", type=click.Path(), help="Write the failing input to this file.")
@common.force_option
@common.json_option
def check(
    command: tuple[str, ...], save: str | None, force: bool, as_json: bool, **options: Any
) -> None:
    """Test your own program, shrink a failure, and say what is wrong.

    COMMAND runs in a copy of this folder, which is no sandbox. Each case replaces its input file,
    goes to its stdin, and is named wherever the command has {}. The exit status is 1 unless it
    passes.

    \b
      csp-aoc check -- python day14.py
      csp-aoc check --day 8 -- node day08.js {}
      csp-aoc check --build "cc day14.c -o day14" -- ./day14
    """
    if save is not None:
        check_output(save, [options["input_file"] or "", *command], replace=force)
    result = checking.check(command, **options)
    common.emit(result, as_json)
    examples = [result.counterexample, *(failure.counterexample for failure in result.strict or ())]
    if save is not None and (example := next(filter(None, examples), None)):
        check_output(save, result.input_files)
        write_whole(save, [example.content])
    sys.exit(0 if result.ok else 1)
