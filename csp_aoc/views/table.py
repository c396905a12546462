"""The one table of results, and the files that show each."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from csp_aoc.base.errors import UsageError

PICTURES = ("svg", "png", "pdf")


class View(NamedTuple):
    """`file` is in results/ and, if there are `exports`, in exports/."""

    file: str
    figures: Mapping[str, str] = {}
    """Each figure's name, and its file in figures/. The first is the default."""
    exports: tuple[str, ...] = ()

    def module(self, folder: str) -> Any:
        return import_module(f"csp_aoc.views.{folder}.{self.file}")

    @property
    def endings(self) -> tuple[str, ...]:
        pictures = PICTURES if self.figures else ()
        return tuple(dict.fromkeys((*self.exports, "json", "md", *pictures)))


# By name, so that to show one result does not import the code behind all the others.
VIEWS = {
    "Answers": View("answers"),
    "Benchmark": View("benchmark", {"scaling": "scaling", "cactus": "cactus"}, ("csv",)),
    "CheckResult": View("check"),
    "Comparison": View("comparison", {"cactus": "cactus", "times": "times"}, ("csv",)),
    "Complexity": View("complexity"),
    "Counts": View("counts"),
    "Dynamics": View(
        "dynamics",
        {
            "graph": "rule_graph",
            "condensation": "rule_graph",
            "frequencies": "dynamics",
            "eigenvalues": "dynamics",
            "sensitivity": "sensitivity",
        },
        ("graphml", "dot", "gv", "json", "csv"),
    ),
    "Explanation": View(
        "explanation",
        {"displays": "displays", "wiring": "displays", "domains": "search", "search": "search"},
    ),
    "FontAnalysis": View("font", {"glyphs": "displays"}),
    "Grades": View("grades", exports=("csv",)),
    "SliceCounts": View("slice_counts"),
    "Survey": View("survey", exports=("csv",)),
    "Verification": View("verification"),
    "WordCount": View("word"),
    "str": View("letters"),
}


def view_of(result: object) -> View:
    kind = type(result).__name__
    if kind not in VIEWS:
        raise UsageError(f"expected the result of a function such as solve or explain, not {kind}")
    return VIEWS[kind]
