"""The command line: a file for each command. This is the only code that prints or exits."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from csp_aoc.cli.group import commands

        commands(prog_name="csp-aoc")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
