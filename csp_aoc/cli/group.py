"""The list of commands, and how each of them ends."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from csp_aoc import __version__
from csp_aoc.base.errors import CspAocError
from csp_aoc.base.text import printable
from csp_aoc.cli import INTERRUPTED
from csp_aoc.cli.status import status_line

NAMES = "solve compare generate explain font graph polymer check verify bench report".split()
_PIPE_CLOSED = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return NAMES

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Only the command that is asked for is imported."""
        if cmd_name not in NAMES:
            return None
        command: click.Command = getattr(import_module(f"csp_aoc.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            with status_line:
                return super().invoke(ctx)
        except CspAocError as error:
            _complain(str(error))
            sys.exit(error.exit_status)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except MemoryError:
            _complain("the machine ran out of memory")
            sys.exit(2)
        except OSError as error:
            # Python flushes stdout as it ends, which would fail all over again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            if isinstance(error, BrokenPipeError):
                sys.exit(_PIPE_CLOSED)
            _complain(str(error))
            sys.exit(2)


def _complain(message: str) -> None:
    print(f"csp-aoc: {printable(message)}", file=sys.stderr)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="csp-aoc %(version)s")
def commands() -> None:
    """Generic against specialised algorithms on Advent of Code 2021, days 8 and 14.

    A FILE may be - for standard input, and its day follows from its content. The exit status is 0
    for success, 1 for a finding such as a disagreement, and 2 for bad usage or input.

    \b
    Try:
      csp-aoc generate 8 -o day08.txt
      csp-aoc compare day08.txt
    """
