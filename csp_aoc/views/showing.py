"""Any result, in words or as JSON."""

import sys
from importlib import import_module

from csp_aoc.base.numerals import decimal
from csp_aoc.views import terminal
from csp_aoc.views.document import Block, Json, Numerals
from csp_aoc.views.table import view_of


def show(result: object) -> None:
    """Display a result in full: as HTML in Jupyter, and otherwise as text."""
    blocks = describe(result, decimal)
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        from csp_aoc.views.markup import html

        import_module("IPython.display").display(
            {"text/html": html(blocks), "text/plain": repr(result)}, raw=True
        )
    else:
        terminal.write(blocks, sys.stdout)


def describe(result: object, numerals: Numerals) -> list[Block]:
    return list(view_of(result).module("results").blocks(result, numerals))


def to_json(result: object) -> Json:
    """A result as `--json` prints it."""
    data: Json = view_of(result).module("results").data(result)
    return data
