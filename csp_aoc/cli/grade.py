import sys
from typing import Any

import click

from csp_aoc.api import checking
from csp_aoc.base.files import check_output
from csp_aoc.cli import common, judging


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--day", type=int, required=True, metavar="8|14", help="The puzzle that they solve.")
@click.option("--run", metavar="CMD", help="How to run each. {source} is its main file.")
@click.option("--build", metavar="CMD", help="A shell command to build each first.")
@judging.part_option
@judging.time_limit_option
@judging.memory_limit_option
@judging.jobs_option
@common.seed_option
@common.outputs_option("the table (.csv, .md or .json)")
@common.json_option
def grade(paths: tuple[str, ...], outputs: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Check many submissions on the same cases. This is no sandbox.

    Each of the PATHS is a source file, or a folder with one program, in Python, JavaScript, Ruby,
    PHP, Perl, Lua, C, C++, Rust, Go or Java. They run with all your rights, so grade a stranger's
    code in a container. The exit status is 1 unless all pass.

    \b
      csp-aoc grade --day 14 submissions/* -o marks.csv
      csp-aoc grade --day 8 --run "tclsh {source}" *.tcl
    """
    for output in outputs:
        check_output(output, paths)
    common.check_outputs("Grades", outputs)
    grades = checking.grade(paths, **options)
    common.emit(grades, as_json, outputs)
    sys.exit(0 if grades.ok else 1)
