"""The parameters of day 8 that `bench` varies."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from csp_aoc.base.numerals import check_whole, counted
from csp_aoc.contract import Gap, Request, Setting, Sweep
from csp_aoc.segments.cases import reference
from csp_aoc.segments.cases.generate import displays_of, random_lines
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.fonts.choosing import find_font
from csp_aoc.segments.fonts.random_font import random_font
from csp_aoc.segments.line import Displays
from csp_aoc.segments.parsing import MOST_LINES_HELD
from csp_aoc.segments.solvers.plan import synthesise

Jobs = list[tuple[Any, Request]]

_FEW_LINES, _LINES_OF_A_CURVE, _DIFFERENT_LINES_IN_A_FILE = 5, 20, 10_000
_MOST_LINES_IN_A_FILE = 20_000_000


def _font(setting: Setting, usual: str) -> Font:
    return find_font(usual if setting.font is None else setting.font)


def _by_lines(lines: int, setting: Setting) -> Jobs:
    check_whole("lines", lines * (setting.instances or 1), 1, MOST_LINES_HELD)
    font, random = _font(setting, "digits"), Random(setting.seed)
    files = (random_lines(font, random, lines) for _ in range(setting.instances or 1))
    return [(displays_of(font, file), Request()) for file in files]


def _by_file_size(lines: int, setting: Setting) -> Jobs:
    check_whole("lines", lines * (setting.instances or 1), 1, _MOST_LINES_IN_A_FILE)
    random, jobs = Random(setting.seed), Jobs()
    for instance in range(setting.instances or 1):
        different = min(lines, _DIFFERENT_LINES_IN_A_FILE)
        block = [line + "\n" for line in random_lines(built_in("digits"), random, different)]
        path = setting.folder / f"{lines}-{instance}.txt"
        with path.open("w") as file:
            file.writelines(["".join(block)] * (lines // different) + block[: lines % different])
        jobs.append((path, Request()))
    return jobs


def _by_font_size(segments: int, setting: Setting) -> Jobs:
    check_whole("segments", segments, 4, 26)
    random = Random(setting.seed)
    while synthesise(font := random_font(segments, seed=random.randrange(10**6))).inseparable:
        pass
    lines = random_lines(font, random, setting.instances or _FEW_LINES)
    return [(displays_of(font, lines), Request())]


def _glyphs_seen(
    name: str, usual_font: str, usual_lines: int, shares: tuple[float, ...], gets_harder: bool
) -> Sweep[Any]:
    """Its sizes are `shares` of the font's glyphs."""

    def font(setting: Setting) -> Font:
        return _font(setting, usual_font.format(seed=abs(setting.seed)))

    def about(setting: Setting) -> str:
        lines = counted(setting.instances or usual_lines, "line")
        return f"glyphs seen on each of {lines} of {font(setting).name}"

    def sizes(setting: Setting) -> tuple[int, ...]:
        return tuple(sorted({max(round(s * len(font(setting).glyphs)), 1) for s in shares}))

    def jobs(glyphs: int, setting: Setting) -> Jobs:
        count = setting.instances or usual_lines
        lines = random_lines(font(setting), Random(setting.seed), count, glyphs)
        return [(displays_of(font(setting), lines), Request())]

    return Sweep(name, about, sizes, jobs, _checker, True, gets_harder, has_lines_as_instances=True)


def _checker(puzzle: Displays, request: Request) -> Callable[[int, Any], bool | None]:
    truth = reference.truth(puzzle, request)
    return lambda line, result: None if truth[line] is Gap.OUT_OF_BUDGET else result == truth[line]


def _file_checker(path: Path, request: Request) -> Callable[[int, Any], bool | None]:
    @cache
    def reading(text: str) -> str:
        return str(reference.truth(displays_of(built_in("digits"), [text]), request)[1])

    with path.open() as file:
        readings = list(map(reading, file))
    parts = sum(map("".join(readings).count, "1478")), sum(map(int, readings))
    return lambda _, result: bool(result == parts)


SWEEPS = (
    Sweep(
        "lines",
        lambda setting: f"full lines of {_font(setting, 'digits').name}",
        lambda _: (10, 100, 1000, 10_000),
        _by_lines,
        _checker,
        takes_a_font=True,
    ),
    Sweep(
        "bytes",
        lambda _: "lines of digits, timed from the file's bytes",
        lambda _: (100, 10_000, 1_000_000),
        _by_file_size,
        _file_checker,
    ),
    _glyphs_seen("glyphs", "alnum16", _FEW_LINES, (1 / 18, 1 / 9, 2 / 9, 4 / 9, 1), True),
    _glyphs_seen(
        "hardness",
        "random:segments=16,glyphs=30,lit=3,seed={seed}",
        _LINES_OF_A_CURVE,
        tuple(seen / 30 for seen in (2, 5, 8, 12, 16, 20, 30)),
        gets_harder=False,
    ),
    Sweep(
        "segments",
        lambda setting: (
            "segments of a random 10-glyph font that has a plan, "
            f"on {counted(setting.instances or _FEW_LINES, 'full line')}"
        ),
        lambda _: (5, 7, 9, 14, 24),
        _by_font_size,
        _checker,
        has_lines_as_instances=True,
    ),
)
