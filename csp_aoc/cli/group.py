"""The list of commands, and how each of them ends."""

import errno
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from csp_aoc import __version__
from csp_aoc.base.errors import CspAocError
from csp_aoc.base.text import printable
from csp_aoc.cli import INTERRUPTED
from csp_aoc.cli.status import status_line

NAMES = (
    "solve compare verify bench export explain font "
    "graph polymer survey check grade generate report"
).split()
_PIPE_CLOSED = 141
_NEWLINE = "\n"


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
        with status_line:
            try:
                return super().invoke(ctx)
            except KeyboardInterrupt:  # Click has its own ideas about these two
                sys.exit(INTERRUPTED)
            except BrokenPipeError:
                _drop_output()
                sys.exit(_PIPE_CLOSED)

    def main(self, *arguments: Any, **options: Any) -> Any:
        _fill_closed_streams()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().main(*arguments, **options)
        except CspAocError as error:
            _complain(str(error))
            sys.exit(error.exit_status)
        except MemoryError:
            _complain("the machine ran out of memory")
            sys.exit(2)
        except OSError as error:
            _drop_output()
            is_closed = error.errno == errno.EBADF
            _complain("standard output is closed" if is_closed else str(error))
            sys.exit(2)


def _fill_closed_streams() -> None:
    """Or the next file to be opened would take the place of one. To print a result still fails."""
    for name, mode in (("stdin", os.O_RDONLY), ("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY)):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, mode)
            if name != "stdin":
                setattr(sys, name, os.fdopen(descriptor, "w"))


def _drop_output() -> None:
    """Python flushes stdout as it ends, which would fail all over again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _complain(message: str) -> None:
    with suppress(OSError):
        print(f"csp-aoc: {printable(message, _NEWLINE)}", file=sys.stderr)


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
