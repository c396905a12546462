"""A document as HTML or Markdown. Whatever is in it stays text."""

import html as markup
import re
from collections.abc import Iterable

from csp_aoc.base.text import printable
from csp_aoc.views.document import Block, Heading, Table, Text


def escape(text: str) -> str:
    return markup.escape(printable(text, "\n"))


def html(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_html, blocks))


def _html(block: Block) -> str:
    if isinstance(block, Table):
        sides = ["right" if is_number else "left" for is_number in block.are_numbers]

        def row(tag: str, cells: Iterable[str]) -> str:
            inner = (
                f'<{tag} style="text-align:{s}">{escape(c)}</{tag}>' for s, c in zip(sides, cells)
            )
            return f"<tr>{''.join(inner)}</tr>"

        body = "".join(row("td", cells) for cells in block.rows)
        table = f"<table><thead>{row('th', block.names)}</thead><tbody>{body}</tbody></table>"
        return f'<div class="table">{table}</div>'
    if isinstance(block, Heading):
        return f"<h4>{escape(block.text)}</h4>"
    if isinstance(block, Text):
        return "<p>" + escape(block.text).replace("\n", "<br>") + "</p>"
    return f"<pre>{escape(block.text)}</pre>"


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _markdown(block: Block) -> str:
    if isinstance(block, Table):
        rule = ["---:" if is_number else "---" for is_number in block.are_numbers]
        rows = [block.names, rule, *block.rows]
        rows = [[_inert(cell).replace("\n", "<br>") for cell in row] for row in rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(block, Heading):
        return f"## {_inert(block.text)}"
    if isinstance(block, Text):
        return _inert(block.text).replace("\n", "\\\n")
    return "\n".join(f"    {line}" for line in printable(block.text, "\n").split("\n"))


def _inert(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", printable(text, "\n"))
