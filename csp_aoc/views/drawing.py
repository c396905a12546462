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
from csp_aoc.base.files import PathLike, format_of, write_whole
from csp_aoc.views.table import PICTURES, view_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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
        write_whole(path, [self.as_bytes(format_of(path, PICTURES))])

    def _repr_png_(self) -> bytes:
        return self.as_bytes("png")


def draw(result: object, figure: str | None = None) -> Picture:
    """One of a result's figures, by default the first. This needs the extra `plot`.

    From `explain(puzzle, line=N)`: displays, wiring, domains, search. From `analyse_font`: glyphs.
    From `analyse_graph`: graph, condensation, frequencies, eigenvalues, and sensitivity, which is
    first if it was asked for. From `compare`: cactus, times. From `bench`: scaling, cactus.
    """
    require_plotting()
    figures = view_of(result).figures
    if not figures:
        raise UsageError(f"there are no figures of a result of the kind {type(result).__name__}")
    is_asked_for = getattr(result, "sensitivity", None) is not None
    name = figure or ("sensitivity" if is_asked_for else next(iter(figures)))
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
