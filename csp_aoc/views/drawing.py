"""Any result that has pictures, as a picture."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from csp_aoc.base import extras
from csp_aoc.base.errors import UsageError
from csp_aoc.base.files import PathLike, check_output, format_of, write_whole

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PICTURES = ("svg", "png", "pdf")
FIGURES = {
    "Explanation": {
        "displays": "displays",
        "wiring": "displays",
        "domains": "search",
        "search": "search",
    },
    "FontAnalysis": {"glyphs": "displays"},
    "Dynamics": {
        "graph": "rule_graph",
        "condensation": "rule_graph",
        "frequencies": "dynamics",
        "eigenvalues": "dynamics",
    },
    "Benchmark": {"scaling": "scaling"},
}
"""For each kind of result, its figures, each with the file in figures/ that draws it."""

_UNDATED: dict[str, dict[str, None]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "pdf": {"CreationDate": None},
    "png": {"Software": None},
}


@dataclass(frozen=True)
class Picture:
    """Jupyter shows it. `figure` is the Matplotlib figure, for anyone who wants to change it."""

    figure: Figure

    def as_bytes(self, ending: str) -> bytes:
        content = io.BytesIO()
        with _styled():
            self.figure.savefig(
                content, format=ending, metadata=_UNDATED[ending], bbox_inches="tight"
            )
        return content.getvalue()

    def save(self, path: PathLike) -> None:
        """As .svg, .png or .pdf."""
        check_output(path)
        write_whole(path, [self.as_bytes(format_of(path, PICTURES))])

    def _repr_png_(self) -> bytes:
        return self.as_bytes("png")


def draw(result: object, figure: str | None = None) -> Picture:
    """One of a result's figures, by default the first. This needs the extra `plot`.

    From `explain(puzzle, line=N)`: displays, wiring, domains, search. From `analyse_font`: glyphs.
    From `analyse_graph`: graph, condensation, frequencies, eigenvalues. From `bench`: scaling.
    """
    require_plotting()
    figures = FIGURES.get(type(result).__name__)
    if figures is None:
        raise UsageError("draw takes the result of explain, analyse_font, analyse_graph or bench")
    name = figure or next(iter(figures))
    if name not in figures:
        raise UsageError(
            f"there is no figure {name!r} of this result: choose from {', '.join(figures)}"
        )
    with _styled():
        return Picture(
            getattr(import_module(f"csp_aoc.views.figures.{figures[name]}"), name)(result)
        )


def require_plotting() -> None:
    extras.require("a picture", "matplotlib", "pygraphviz")


@contextmanager
def _styled() -> Iterator[None]:
    import matplotlib

    from csp_aoc.views.figures.style import SETTINGS

    with matplotlib.rc_context(SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # it is drawn as a box
        yield
