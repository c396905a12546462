"""Generic against specialised algorithms on Advent of Code 2021, days 8 and 14.

>>> import csp_aoc
>>> csp_aoc.solve(csp_aoc.parse("cf acf | acf cf")).part2
71
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from csp_aoc.api.checking import check
    from csp_aoc.api.exploring import (
        analyse_font,
        analyse_graph,
        explain,
        find_word,
        polymer_slice,
        rule_graph,
    )
    from csp_aoc.api.generating import generate
    from csp_aoc.api.loading import load, parse
    from csp_aoc.api.measuring import bench, compare, verify
    from csp_aoc.api.solving import solve
    from csp_aoc.base.errors import CspAocError, InputError, NoReadingError
    from csp_aoc.testing import assert_solves
    from csp_aoc.views.drawing import draw
    from csp_aoc.views.page import report
    from csp_aoc.views.saving import save
    from csp_aoc.views.showing import show, to_json

__version__ = "0.1.0"

# Names are imported on first use, so that solving a puzzle loads no networkx, FLINT or Rich.
_HOMES = {
    "api.checking": "check",
    "api.exploring": "analyse_font analyse_graph explain find_word polymer_slice rule_graph",
    "api.generating": "generate",
    "api.loading": "load parse",
    "api.measuring": "bench compare verify",
    "api.solving": "solve",
    "base.errors": "CspAocError InputError NoReadingError",
    "testing": "assert_solves",
    "views.drawing": "draw",
    "views.page": "report",
    "views.saving": "save",
    "views.showing": "show to_json",
}
__all__ = [
    "CspAocError", "InputError", "NoReadingError", "analyse_font", "analyse_graph", "assert_solves",
    "bench", "check", "compare", "draw", "explain", "find_word", "generate", "load", "parse",
    "polymer_slice", "report", "rule_graph", "save", "show", "solve", "to_json", "verify",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names.split():
            globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
