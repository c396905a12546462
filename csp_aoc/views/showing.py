"""Any result, in words or as JSON."""

import sys
from importlib import import_module
from types import ModuleType

from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import decimal
from csp_aoc.views import terminal
from csp_aoc.views.document import Block, Json, Numerals

# By name, so that to show one result does not import the code behind all the others.
_VIEW_OF = {
    "Answers": "answers",
    "Benchmark": "benchmark",
    "CheckResult": "check",
    "Comparison": "comparison",
    "Counts": "counts",
    "Dynamics": "dynamics",
    "Explanation": "explanation",
    "FontAnalysis": "font",
    "Verification": "verification",
    "WordCount": "word",
    "str": "letters",
}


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
    return list(_view(result).blocks(result, numerals))


def to_json(result: object) -> Json:
    """A result as `--json` prints it."""
    data: Json = _view(result).data(result)
    return data


def _view(result: object) -> ModuleType:
    kind = type(result).__name__
    if kind not in _VIEW_OF:
        raise UsageError(f"expected the result of a function such as solve or explain, not {kind}")
    return import_module(f"csp_aoc.views.results.{_VIEW_OF[kind]}")
