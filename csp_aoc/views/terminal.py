"""A document on a terminal, or down a pipe."""

from collections.abc import Iterable
from typing import TextIO

from csp_aoc.base.text import printable
from csp_aoc.views.document import Block, Heading, Table, Text

_WIDEST_TEXT = 100
_MOST_ROWS_FITTED = 1000


def write(blocks: Iterable[Block], out: TextIO) -> None:
    """Only a terminal gets wrapping and style. A pipe gets one line for each row or paragraph."""
    is_terminal = out.isatty()
    for index, block in enumerate(blocks):
        out.write("\n" if index else "")
        if isinstance(block, Table):
            if is_terminal and len(block.rows) <= _MOST_ROWS_FITTED:
                _fit(block, out)
            else:
                out.write(_aligned(block))
        elif isinstance(block, Heading):
            text = printable(block.text)
            out.write(f"{text}\n{'=' * len(text)}\n")
        elif isinstance(block, Text) and is_terminal:
            out.write(_wrapped(printable(block.text)) + "\n")
        else:
            out.write(printable(block.text) + "\n")
    out.flush()


def _wrapped(text: str) -> str:
    import shutil
    import textwrap

    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT)
    lines = text.split("\n")
    return "\n".join(
        textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines
    )


def _aligned(table: Table) -> str:
    rows = [[printable(cell) for cell in row] for row in (table.names, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    rows.insert(1, ["-" * width for width in widths])
    pads = [str.rjust if is_number else str.ljust for is_number in table.are_numbers]
    lines = (
        "  ".join(pad(cell, width) for pad, cell, width in zip(pads, row, widths)) for row in rows
    )
    return "".join(line.rstrip() + "\n" for line in lines)


def _fit(table: Table, out: TextIO) -> None:
    import rich.box
    import rich.console
    import rich.table

    fitted = rich.table.Table(
        box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )
    for name, is_number, cells in zip(
        table.names, table.are_numbers, zip(table.names, *table.rows)
    ):
        # Short cells stay whole, and long ones fold: no digit is ever cut off.
        is_short = max(map(len, cells)) <= 14 and len(table.columns) <= 8
        fitted.add_column(
            name, justify="right" if is_number else "left", overflow="fold", no_wrap=is_short
        )
    for row in table.rows:
        fitted.add_row(*map(printable, row))
    rich.console.Console(file=out, markup=False, emoji=False, highlight=False).print(fitted)
