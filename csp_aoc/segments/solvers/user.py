"""A user's own function as a solver, and the plain data that such functions take."""

from collections.abc import Iterable, Iterator
from typing import Any

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import SolverError
from csp_aoc.base.user_code import UserCode, guarded
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, NoReading, Outcome


def as_sets(font: Font, masks: Iterable[Mask]) -> list[frozenset[str]]:
    return [frozenset(font.spell(mask)) for mask in masks]


def plain_data(font: Font, line: Line) -> tuple[Any, ...]:
    """The segments, the glyphs and the distinct patterns: new each time, so free to be changed."""
    glyphs = {name: shape for shape, name in font.name_of_shape.items()}
    return font.segments, glyphs, as_sets(font, dict.fromkeys(line.masks))


def read(font: Font, lines: Iterable[Line], effort: Effort, code: UserCode) -> Iterator[Outcome]:
    function = code.load()
    for line in lines:
        with guarded():
            reading = function(*plain_data(font, line), as_sets(font, line.outputs))
        if not isinstance(reading, str | None):
            kind = type(reading).__name__
            raise SolverError(f"it returned {kind}, where a reading is a string such as '0123'")
        yield NoReading.DECLINED if reading is None else reading
