"""The wiring as a model of 0-1 variables, for `sat`, `cp-sat`, CPMpy's engines and the exports.

Variable 1 + w*n + s says that wire w lights segment s, of n. The others each say that a pattern
shows a glyph, and follow from those.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations, compress, count
from typing import NamedTuple

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.csp.zero_one import Literals, ZeroOneModel
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, outcomes, the_only

MOST_LITERALS = 20_000_000

Engine = Callable[[Literals | None], Collection[int] | None]
"""Adds a clause, if it is given one, and finds the true variables of a solution, if any is left."""


class Encoding(NamedTuple):
    model: ZeroOneModel
    shows: dict[Mask, dict[Mask, int]]
    """The variable for each glyph that each pattern might show."""


def encode(font: Font, line: Line) -> Encoding:
    fresh, bits = count(1), font.bits
    lights = {wire: [next(fresh) for _ in bits] for wire in bits}
    shows = {p: {g: next(fresh) for g in font.glyphs_as_long_as(p)} for p in sorted(line.evidence)}
    choices = sum(map(len, shows.values()))
    Budget(MOST_LITERALS).spend(choices * (len(bits) ** 2 + choices // 4))

    # The wiring is a permutation matrix, and each pattern shows one glyph.
    columns = list(zip(*lights.values()))
    exactly_one = [*lights.values(), *columns, *(list(own.values()) for own in shows.values())]

    # A segment's wire is in a pattern exactly if the pattern's glyph has that segment.
    links = []
    for pattern, glyphs in shows.items():
        inside, outside = font.row(pattern), font.row(pattern ^ sum(bits))
        for segment, column in zip(bits, columns):
            lit = [y for glyph, y in glyphs.items() if glyph & segment]
            dark = [y for glyph, y in glyphs.items() if not glyph & segment]
            links.append((([*compress(column, inside)], lit), ([*compress(column, outside)], dark)))
    model = ZeroOneModel(next(fresh) - 1, exactly_one, links, list(_overlaps(shows)))
    return Encoding(model, shows)


def _overlaps(shows: dict[Mask, dict[Mask, int]]) -> Iterator[Literals]:
    """Implied by the rest, but only through pigeonhole proofs, which resolution finds hard."""
    for pattern, other in combinations(shows, 2):
        size = (pattern & other).bit_count()
        for own, theirs in ((shows[pattern], shows[other]), (shows[other], shows[pattern])):
            for glyph, shown in own.items():
                partners = [y for g, y in theirs.items() if (g & glyph).bit_count() == size]
                if len(partners) < len(theirs):
                    yield [-shown, *partners]


def readings(
    font: Font, line: Line, effort: Effort, start: Callable[[ZeroOneModel, Effort], Engine]
) -> Iterator[str]:
    """A reading if there is any, and then a different one if there is any."""
    model, shows = effort.building(encode, font, line)
    if not all(shows.values()):  # not every engine takes a choice among no variables
        return
    engine, differently = effort.building(start, model, effort), None
    while (true := engine(differently)) is not None:
        chosen = [(g, y) for output in line.outputs for g, y in shows[output].items() if y in true]
        yield font.read(glyph for glyph, _ in chosen)
        differently = sorted({-shown for _, shown in chosen})


def read_with(
    start: Callable[[ZeroOneModel, Effort], Engine],
    font: Font,
    lines: Iterable[Line],
    effort: Effort,
) -> Iterator[Outcome]:
    return outcomes(lambda line: the_only(readings(font, line, effort, start)), lines)
