"""A document on a terminal, or down a pipe. At any width, no number is cut or broken."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TextIO

from csp_aoc.base.text import printable
from csp_aoc.views.document import Block, Heading, Table, Text

_WIDEST_TEXT, _NARROWEST_COLUMN_OF_WORDS = 100, 22
_GAP = "  "


def write(blocks: Iterable[Block], out: TextIO) -> None:
    """Only a terminal gets wrapping. A pipe gets one line for each row or paragraph."""
    width = _width() if out.isatty() else None
    for index, block in enumerate(blocks):
        out.write("\n" if index else "")
        if isinstance(block, Table):
            lines: Iterable[str] = _table(block, width)
        elif isinstance(block, Heading):
            lines = [text := printable(block.text), "=" * min(len(text), width or len(text))]
        else:
            lines = printable(block.text, "\n").split("\n")
            if width and isinstance(block, Text):
                lines = (own for line in lines for own in _wrapped(line, min(width, _WIDEST_TEXT)))
        out.writelines(line + "\n" for line in lines)
    out.flush()


def _width() -> int:
    import shutil

    return shutil.get_terminal_size().columns


def _wrapped(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text]
    import textwrap

    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False) or [""]


def _table(table: Table, width: int | None) -> Iterator[str]:
    """Columns that do not fit go below in a table of their own, beside the first column again."""
    columns = [list(map(printable, cells)) for cells in zip(table.names, *table.rows)]
    widths = [max(map(len, cells)) for cells in columns]
    least = [
        own if is_number else _narrowest(cells, own)
        for cells, own, is_number in zip(columns, widths, table.are_numbers)
    ]
    for number, group in enumerate(_groups(least, width) if width else [range(len(widths))]):
        fitted = [widths[at] for at in group]
        while width and _total(fitted) > width and fitted != [least[at] for at in group]:
            fitted[max(range(len(group)), key=lambda k: fitted[k] - least[group[k]])] -= 1
        pads = [str.rjust if table.are_numbers[at] else str.ljust for at in group]
        head, *rows = zip(*(columns[at] for at in group))
        yield from [""] * bool(number)
        for row in (head, ["-" * own for own in fitted], *rows):
            for line in zip_longest(*map(_wrapped, row, fitted), fillvalue=""):
                yield _GAP.join(pad(c, w) for pad, c, w in zip(pads, line, fitted)).rstrip()


def _narrowest(cells: Sequence[str], natural: int) -> int:
    longest_word = max((len(word) for cell in cells for word in cell.split()), default=0)
    return max(longest_word, min(natural, _NARROWEST_COLUMN_OF_WORDS))


def _groups(widths: Sequence[int], width: int) -> list[Sequence[int]]:
    groups = [[0]]
    for at in range(1, len(widths)):
        if len(groups[-1]) > 1 and _total([widths[k] for k in (*groups[-1], at)]) > width:
            groups.append([0])
        groups[-1].append(at)
    # Where even two columns are too wide, the second stands alone, so that it is not broken.
    is_crowded = [len(own) == 2 and _total([widths[at] for at in own]) > width for own in groups]
    return [
        part
        for own, crowded in zip(groups, is_crowded)
        for part in ([own[:1], own[1:]] if crowded else [own])
    ]


def _total(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)
