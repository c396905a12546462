"""The day 8 files on which `check` tries a program, and how a failing one is made smaller."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, permutations
from random import Random

from csp_aoc.base.effort import Budget
from csp_aoc.base.stretches import stretches
from csp_aoc.contract import Case
from csp_aoc.segments.cases.for_verify import typos
from csp_aoc.segments.cases.generate import REAL_LINES, Scrambler, displays_of, random_lines
from csp_aoc.segments.explain.labelling import is_possible
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays

DIGITS = built_in("digits")


def _case(about: str, lines: Iterable[str]) -> Case[Displays]:
    return Case(about, displays_of(DIGITS, lines))


def ordinary(random: Random) -> Displays:
    return displays_of(DIGITS, random_lines(DIGITS, random))


def cases(random: Random) -> list[Case[Displays]]:
    """Between them they hold every wiring, and half of them aim at a corner as well."""
    wirings = list(map("".join, permutations(DIGITS.segments)))
    random.shuffle(wirings)
    unused, scrambler = iter(wirings), Scrambler(DIGITS, random)

    def line(reading: Iterable[str] | None = None) -> str:
        return scrambler.line(reading or random.choices(DIGITS.names, k=4), wires=next(unused))

    corners = _corners(random, line)
    files = len(wirings) // REAL_LINES - len(corners)
    plain = [("random readings", line)] * files
    found = [
        _case(about, (make() for _ in range(REAL_LINES)))
        for about, make in [*plain, *corners.items()]
    ]
    last = [line() for _ in range(len(wirings) % REAL_LINES)]
    last += random.choices(last[:5], k=2 * len(last))
    last += [_echoing(random, random.choice(last[:3]), None) for _ in range(REAL_LINES - len(last))]
    return [*found, _case("repeated lines, and the same patterns with other outputs", last)]


def _corners(random: Random, line: Callable[..., str]) -> dict[str, Callable[[], str]]:
    def drawn_from(*readings: str) -> Callable[[], str]:
        return lambda: line(random.choice(readings))

    def made_of(digits: str) -> Callable[[], str]:
        return lambda: line(random.choices(digits, k=4))

    places = cycle(f"{digit * 10**place:04}" for digit in range(10) for place in range(4))
    return {
        "every digit in every place, among zeros": lambda: line(next(places)),
        "one digit four times": drawn_from(*(digit * 4 for digit in DIGITS.names)),
        "only zeros": drawn_from("0000"),
        "only nines, the largest sum": drawn_from("9999"),
        "the longest and shortest lines": drawn_from("8888", "1111"),
        "only 1, 4, 7 and 8": made_of("1478"),
        "only 0, 6 and 9": made_of("069"),
        "only 2, 3 and 5": made_of("235"),
        "equal readings under different wirings": drawn_from("1094", "5263", "7780"),
        "patterns from short to long": lambda: _echoing(random, line(), len),
        "patterns from long to short": lambda: _echoing(random, line(), lambda word: -len(word)),
        "wires in alphabetical order": lambda: alphabetical(line()),
    }


def _echoing(random: Random, text: str, order: Callable[[str], int] | None) -> str:
    """The line's patterns, with new outputs that are spelt just as they are."""
    patterns = text.partition("|")[0].split()
    patterns = sorted(patterns, key=order) if order else patterns
    return " ".join([*patterns, "|", *random.choices(patterns, k=4)])


def strict_cases(random: Random) -> list[Case[Displays]]:
    lines = list(random_lines(DIGITS, random))
    mistyped = displays_of(DIGITS, typos(DIGITS, lines[0])).lines
    # The subtle ones: every length is still right, and every output is one of the patterns.
    lengths = sorted(glyph.bit_count() for glyph in DIGITS.glyphs)
    subtle = [
        line.text
        for line in mistyped
        if sorted(map(int.bit_count, line.evidence)) == lengths
        and not is_possible(DIGITS, line.evidence, Budget(10_000))
    ]
    return [
        _case("one line", lines[:1]),
        _case("a thousand lines", random_lines(DIGITS, random, 1000)),
        _case("six outputs on a line", random_lines(DIGITS, random, outputs=6)),
        *(_case("an impossible line", [*lines[1:], text]) for text in random.sample(subtle, 6)),
    ]


def controls(random: Random) -> list[Displays]:
    return [displays_of(DIGITS, random_lines(DIGITS, random, 1)) for _ in range(8)]


def simpler(puzzle: Displays, random: Random) -> Iterator[Displays]:
    """Keep one stretch of lines, or drop one, with ever shorter stretches."""
    lines = puzzle.lines
    if len(lines) > 1:
        yield Displays(DIGITS, lines[:1])
    for start, stop in stretches(len(lines)):
        yield Displays(DIGITS, lines[start:stop])
        yield Displays(DIGITS, lines[:start] + lines[stop:])
    if any(line.text != alphabetical(line.text) for line in lines) and len(lines) <= 3:
        yield displays_of(DIGITS, (alphabetical(line.text) for line in lines))


def alphabetical(text: str) -> str:
    return " ".join("".join(sorted(word)) for word in text.split())
