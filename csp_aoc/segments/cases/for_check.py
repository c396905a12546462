"""The day 8 files on which `check` tries a program, and how a failing one is made smaller."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from random import Random

from csp_aoc.base.effort import Budget
from csp_aoc.contract import Case, Trials
from csp_aoc.segments.cases.for_verify import every_wiring, typos
from csp_aoc.segments.cases.generate import REAL_LINES, Scrambler, displays_of, random_lines
from csp_aoc.segments.cases.known_faults import FAULTS
from csp_aoc.segments.explain.labelling import is_possible
from csp_aoc.segments.fonts.built_in import built_in
from csp_aoc.segments.line import Displays

DIGITS = built_in("digits")


def _case(about: str, lines: Iterable[str]) -> Case[Displays]:
    return Case(about, displays_of(DIGITS, lines))


def cases(random: Random) -> list[Case[Displays]]:
    wired = list(every_wiring(random))
    random.shuffle(wired)
    wired += random_lines(DIGITS, random, -len(wired) % REAL_LINES)
    ordinary = [
        _case("random readings", wired[at : at + REAL_LINES])
        for at in range(0, len(wired), REAL_LINES)
    ]
    return ordinary + [
        _case(about, islice(lines, REAL_LINES)) for about, lines in _corners(random).items()
    ]


def _corners(random: Random) -> dict[str, Iterable[str]]:
    line = Scrambler(DIGITS, random).line
    some = [line(random.choices(DIGITS.names, k=4)) for _ in range(REAL_LINES)]
    one_wiring = "".join(random.sample(DIGITS.segments, 7))

    def drawn_from(*readings: str) -> list[str]:
        return [line(random.choice(readings)) for _ in range(REAL_LINES)]

    def made_of(digits: str) -> list[str]:
        return drawn_from(*map("".join, product(digits, repeat=4)))

    def left_of(text: str) -> list[str]:
        return text.partition("|")[0].split()

    def echoing(patterns: list[str]) -> str:
        return " ".join([*patterns, "|", *random.choices(patterns, k=4)])

    return {
        "every digit in every place, among zeros": [
            line(f"{digit * 10**place:04}")
            for _ in range(5)
            for digit in range(10)
            for place in range(4)
        ],
        "one digit four times": [line(digit * 4) for digit in DIGITS.names * 20],
        "only zeros": drawn_from("0000"),
        "only nines, the largest sum": drawn_from("9999"),
        "the longest and shortest lines": drawn_from("8888", "1111"),
        "only 1, 4, 7 and 8": made_of("1478"),
        "only 0, 6 and 9": made_of("069"),
        "only 2, 3 and 5": made_of("235"),
        "equal readings under different wirings": drawn_from("1094", "5263", "7780"),
        "repeated lines": random.choices(some[:5], k=REAL_LINES),
        "one wiring throughout": [
            line(random.choices(DIGITS.names, k=4), wires=one_wiring) for _ in some
        ],
        "the same patterns with other outputs": [
            echoing(left_of(random.choice(some[:3]))) for _ in some
        ],
        "patterns from short to long": [echoing(sorted(left_of(text), key=len)) for text in some],
        "patterns from long to short": [
            echoing(sorted(left_of(text), key=len)[::-1]) for text in some
        ],
        "wires in alphabetical order": [_alphabetical(text) for text in some],
    }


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


def simplifications(puzzle: Displays) -> Iterator[Displays]:
    """Keep one stretch of lines, or drop one, with ever shorter stretches."""
    lines = puzzle.lines
    yield Displays(DIGITS, lines[:1])
    width = len(lines)
    while width > 1:
        width = (width + 1) // 2
        starts = range(0, len(lines), width)
        yield from (Displays(DIGITS, lines[at : at + width]) for at in starts)
        yield from (Displays(DIGITS, lines[:at] + lines[at + width :]) for at in starts)
    yield displays_of(DIGITS, (_alphabetical(line.text) for line in lines))


def _alphabetical(text: str) -> str:
    return " ".join("".join(sorted(word)) for word in text.split())


def size(puzzle: Displays) -> tuple[int, ...]:
    return len(puzzle.lines), sum(
        line.text != _alphabetical(line.text) for line in puzzle.lines[:3]
    )


TRIALS = Trials(cases, strict_cases, controls, simplifications, lambda _: (), size, FAULTS)
