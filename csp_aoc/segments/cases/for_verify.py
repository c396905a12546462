"""The day 8 inputs on which `verify` and the tests hold every solver to the definition."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, permutations
from random import Random

from csp_aoc.contract import Family, Request, Solver
from csp_aoc.segments.cases.generate import Scrambler, displays_of, random_lines
from csp_aoc.segments.cases.reference import truth
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.fonts.random_font import random_font
from csp_aoc.segments.line import Displays, Line
from csp_aoc.segments.solvers import is_a_model

DIGITS = built_in("digits")

Jobs = Iterator[tuple[Displays, Request]]


def every_wiring(random: Random) -> Iterator[str]:
    scrambler = Scrambler(DIGITS, random)
    for wires in permutations(DIGITS.segments):
        yield scrambler.line(random.choices(DIGITS.names, k=4), wires="".join(wires))


def typos(font: Font, line: str) -> Iterator[str]:
    """Every readable line that has one letter added, dropped or replaced."""
    words = line.split()
    for at, word in enumerate(words):
        absent = [letter for letter in font.segments if letter not in word]
        changed = [word + new for new in absent]
        changed += [word.replace(old, new) for old in word for new in ("", *absent)]
        for replacement in filter(None, changed) if word != "|" else ():
            yield " ".join([*words[:at], replacement, *words[at + 1 :]])


def _jobs(font: Font, lines: Iterable[str]) -> Jobs:
    """Lines that show every glyph go apart, for the solvers that take no others."""
    parsed = displays_of(font, lines).lines
    for is_full in (True, False):
        if alike := tuple(line for line in parsed if _is_full(font, line) == is_full):
            yield Displays(font, alike), Request()


def _is_full(font: Font, line: Line) -> bool:
    return len(line.evidence) >= len(font.glyphs)


def _every_subset(random: Random) -> Jobs:
    """Each digit that is seen is an output too. A line cannot show the empty set."""
    line = Scrambler(DIGITS, random).line
    for size in range(1, 11):
        subsets = combinations(DIGITS.names, size)
        yield from _jobs(DIGITS, (line(shown, "".join(shown)) for shown in subsets))


def _typos_of_one_line(random: Random) -> Jobs:
    return _jobs(DIGITS, typos(DIGITS, next(random_lines(DIGITS, random))))


def _mixed_lines(font: Font, random: Random, sizes: Iterable[int]) -> Jobs:
    lines = [line for size in sizes for line in random_lines(font, random, 1, size, outputs=2)]
    lines += [random.choice([*typos(font, line)] or [line]) for line in lines]
    return _jobs(font, lines)


def _small_fonts(random: Random) -> Jobs:
    for _ in range(30):
        segments = random.randint(1, 6)
        glyphs = random.randint(1, min(12, 2**segments - 1))
        sizes = [glyphs, glyphs, *random.choices(range(1, glyphs + 1), k=3)]
        font = random_font(segments, glyphs, seed=random.randrange(10**6))
        yield from _mixed_lines(font, random, sizes)


def _large_fonts(random: Random) -> Jobs:
    for font in (built_in("alnum16"), random_font(24, 36, seed=random.randrange(10**6))):
        for puzzle, _ in _mixed_lines(font, random, (1, 2, 3, 4, 5, 8, 16, 36)):
            yield puzzle, Request(budget_share=0.1)  # a weak model would only spend the rest too


def _sets_of_wirings(random: Random) -> Jobs:
    lines = [line for size in range(2, 11) for line in random_lines(DIGITS, random, 12, size)]
    for puzzle, _ in chain(_jobs(DIGITS, lines), _typos_of_one_line(random), _small_fonts(random)):
        yield puzzle, Request(every_wiring=True)


def _owes_on_a_small_font(solver: Solver, puzzle: Displays, number: int) -> bool:
    line = next(line for line in puzzle.lines if line.number == number)
    return solver.kind != "specialised" or (puzzle.font == DIGITS and _is_full(DIGITS, line))


def _owes_on_a_large_font(solver: Solver, puzzle: Displays, number: int) -> bool:
    return solver.kind == "generic" and not (is_a_model(solver) and solver.name != "csp")


def _family(name: str, exhaustive: bool, jobs: Callable[[Random], Jobs]) -> Family[Displays]:
    return Family(name, exhaustive, jobs, "every permutation", truth, _owes_on_a_small_font)


FAMILIES: tuple[Family[Displays], ...] = (
    _family("all wirings of the digits", True, lambda random: _jobs(DIGITS, every_wiring(random))),
    _family("all subsets of the digits", True, _every_subset),
    _family("all one-letter typos of one line", True, _typos_of_one_line),
    _family("random small fonts, with typos", False, _small_fonts)._replace(
        owes_some=("bitmask", "signature", "lookup")
    ),
    _family("the very wirings that a model admits", False, _sets_of_wirings)._replace(
        is_for=is_a_model
    ),
    _family("fonts of 16 and 24 segments, with typos", False, _large_fonts)._replace(
        reference="matched columns",
        owes=_owes_on_a_large_font,
        owes_some=("bitmask",),
        is_hard=True,
    ),
)
