"""The day 8 inputs on which `verify` and the tests hold every solver to the definition."""

from collections.abc import Iterable, Iterator
from itertools import combinations, cycle, islice, permutations
from random import Random

from csp_aoc.contract import Family, Request
from csp_aoc.segments.cases.generate import Scrambler, displays_of, random_font, random_lines
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays

DIGITS = built_in("digits")

Jobs = Iterator[tuple[Displays, Request]]


def every_wiring(random: Random) -> Iterator[str]:
    scrambler = Scrambler(DIGITS, random)
    for wires in permutations(DIGITS.segments):
        yield scrambler.line(random.choices(DIGITS.names, k=4), wires="".join(wires))


def every_subset(random: Random) -> Iterator[str]:
    """Each digit that is seen is an output too. A line cannot show the empty set."""
    scrambler = Scrambler(DIGITS, random)
    for size in range(1, 11):
        for shown in combinations(DIGITS.names, size):
            yield scrambler.line(islice(cycle(shown), 10), "".join(shown))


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
    """Lines that show every glyph go apart, so that the specialised solvers take them."""
    parsed = displays_of(font, lines).lines
    for is_full in (True, False):
        alike = tuple(
            line for line in parsed if (len(line.evidence) >= len(font.glyphs)) == is_full
        )
        if alike:
            yield Displays(font, alike), Request()


def _mixed_lines(font: Font, random: Random, sizes: Iterable[int]) -> Jobs:
    lines = [line for size in sizes for line in random_lines(font, random, 1, size, outputs=2)]
    lines += [random.choice([*typos(font, line)] or [line]) for line in lines]
    return _jobs(font, lines)


def _small_fonts(random: Random) -> Jobs:
    for _ in range(30):
        segments = random.randint(1, 6)
        glyphs = random.randint(1, min(12, 2**segments - 1))
        sizes = [glyphs, glyphs, *random.choices(range(1, glyphs + 1), k=3)]
        yield from _mixed_lines(random_font(random, segments, glyphs), random, sizes)


def _large_fonts(random: Random) -> Jobs:
    for font in (built_in("alnum16"), random_font(random, 24, 36)):
        yield from _mixed_lines(font, random, (1, 2, 3, 4, 5, 8, 16, 36))


def _typos_of_one_line(random: Random) -> Jobs:
    return _jobs(DIGITS, typos(DIGITS, next(random_lines(DIGITS, random))))


FAMILIES: tuple[Family[Displays], ...] = (
    Family(
        "all wirings of the digits", True, lambda r: _jobs(DIGITS, every_wiring(r)), "brute-force"
    ),
    Family(
        "all subsets of the digits", True, lambda r: _jobs(DIGITS, every_subset(r)), "brute-force"
    ),
    Family("all one-letter typos of one line", True, _typos_of_one_line, "brute-force"),
    Family("random small fonts, with typos", False, _small_fonts, "brute-force"),
    Family("fonts of 16 and 24 segments, with typos", False, _large_fonts, "csp"),
)
