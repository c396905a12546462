"""The numbers in a program's output, each under several addresses.

Which kind of address stays put depends on the program: the second line from the end, or the last
number after "Solved part 1". places.py finds out by comparing runs.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from decimal import Decimal
from typing import NamedTuple

from csp_aoc.judge.running.supervision import Run

Address = tuple[Hashable, ...]
Number = int | Decimal

SOME_PART = 0


class Printed(NamedTuple):
    value: Number
    line: str
    order: int
    label: int | None
    """The part that the program says this is, or SOME_PART if it only calls it an answer."""
    left_in_its_list: int | None
    """If many lines or numbers have its outline, as a loop's debug output does: how many follow."""


Numbers = dict[Address, Printed]

_LINES_AT_EACH_END, _NUMBERS_AT_EACH_END, _SHORTEST_LIST = 700, 12, 7

_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(B)")
_TIMING = re.compile(
    r"(\b(in|took) )?(?<![\w.])\d{1,12}(\.\d+)? ?([nuµμm]?s|secs?|\w*seconds?)\b(?! *=)"
)
_GROUPED = r"(?<!\d,)[1-9]\d{0,2}(?:(?:[,_]\d{3})+|(?!\.000(?!\.\d))(?:\.\d{3})+)(?![,.]?\d)"
_NUMBER = re.compile(
    rf"(?:(?<![\w-])-)?(?<!\d)(?<!\d\.)(?:({_GROUPED})|\d{{1,200}}(?:\.\d{{1,200}})?(?:[eE][-+]?\d\d?\b)?)",
    re.ASCII,
)
_OPENING_WORDS = re.compile(r"\D*[^\W\d][ _]?\d\b|\D*")
_LABEL = re.compile(
    r"(?:\b(?:part|p|answer|solution|result|star|task)[ _#-]*(?:(1|one|a)|(2|two|b))\b"
    r"|\b(?:answer|solution|result)\b)(?:\W{1,3}(?:answer|result|solution|is))*"
    r"[\s\"':=>()\[\]*#-]*$",
    re.IGNORECASE,
)
_UNIT = re.compile(r" [a-z]+\b(?<!part)", re.IGNORECASE)


def numbers_in(run: Run, pattern: re.Pattern[str] | None = None) -> Numbers:
    numbers: Numbers = {}
    for stream, output in enumerate((run.stdout, run.stderr)):
        text = _ESCAPE.sub("", output)
        lines = list(_captured(pattern, text)) if pattern else text.splitlines()
        numbers |= _addressed(stream, _worth_reading(lines))
    return numbers


def _captured(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    """Two groups, or groups named part1 and part2, say which part is which."""
    named = {part: pattern.groupindex.get(f"part{part}") for part in (1, 2)}
    groups = {part: group for part, group in named.items() if group}
    groups = groups or ({1: 1, 2: 2} if pattern.groups == 2 else {})
    for match in pattern.finditer(text):
        if groups:
            yield from (f"Part {part}: {match[at]}" for part, at in groups.items() if match[at])
        else:
            yield from filter(None, match.groups() or [match[0]])


def _worth_reading(lines: list[str]) -> list[str]:
    """Of a flood, the two ends and what looks like an answer."""
    lines, end = [line for line in lines if line.strip()], _LINES_AT_EACH_END
    if len(lines) > 2 * end:
        labelled = filter(re.compile("part|answer|result", re.IGNORECASE).search, lines[end:-end])
        lines = [*lines[:end], *[*labelled][:end], *lines[-end:]]
    return [line if len(line) <= 2000 else f"{line[:1000]} {line[-1000:]}" for line in lines]


def _addressed(stream: int, lines: list[str]) -> Numbers:
    untimed = [_TIMING.sub("", line) for line in lines]
    kinds, outlines = list(map(_kinds, untimed)), list(map(_outline, untimed))
    totals, alike = Counter(kind for own in kinds for kind in own), Counter(outlines)
    seen: Counter[Hashable] = Counter()
    numbers: Numbers = {}
    for line, text, above, own_kinds, outline in zip(
        lines, untimed, ["", *untimed], kinds, outlines
    ):
        rows = [(kind, seen[kind] - end) for kind in own_kinds for end in (0, totals[kind])]
        seen.update([*own_kinds, outline])
        tokens = list(_labelled_tokens(text, above))
        left = alike[outline] - seen[outline] if alike[outline] >= _SHORTEST_LIST else None
        for at, (token, label) in enumerate(tokens):
            if not _NUMBERS_AT_EACH_END <= at < len(tokens) - _NUMBERS_AT_EACH_END:
                own = (
                    len(tokens) - 1 - at if left is None and len(tokens) >= _SHORTEST_LIST else left
                )
                printed = Printed(_value(token), line, len(numbers), label, own)
                for row in rows:
                    numbers[stream, row, at] = numbers[stream, row, at - len(tokens)] = printed
    return numbers


def _kinds(line: str) -> list[tuple[int, str]]:
    """A line is counted among those of its shape, among those that open alike, and among all."""
    opening = _OPENING_WORDS.findall(line)[0].rstrip("-")  # a sign belongs to its number
    return list(enumerate((_NUMBER.sub("#", line), opening, "")))


def _outline(line: str) -> str:
    """Neither words nor the padding of columns matter."""
    return "".join(re.sub(r"[^\W\d]+", "w", _NUMBER.sub("#", line)).split())


def _labelled_tokens(line: str, above: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """A label holds to the end of its line, as in "Part two: 9 - 4 = 5", but not for "9 pairs"."""
    part = None
    for token in _NUMBER.finditer(line):
        before = f"{above[-40:]}\n{line[: token.start()]}"[-60:]
        label = _LABEL.search(before)
        if label and not _UNIT.match(line, token.end()):
            part = 1 if label[1] else 2 if label[2] else part or SOME_PART
        yield token, part


def _value(token: re.Match[str]) -> Number:
    exact = Decimal(re.sub("[,._]", "", token[0]) if token[1] else token[0])
    return int(exact) if exact == int(exact) else exact
