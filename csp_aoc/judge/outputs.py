"""The numbers in a program's output, each under several addresses.

Which kind of address stays put depends on the program: the second line from the end, or the last
number after "Solved part 1". answers.py finds out by comparing runs.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from decimal import Decimal

from csp_aoc.judge.runs import Run

Address = tuple[Hashable, ...]
Number = int | Decimal
Numbers = dict[Address, Number]

LABELLED = "labelled"
_LINES_AT_EACH_END, _NUMBERS_AT_EACH_END = 700, 12

_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(B)")
_NUMBER = re.compile(
    r"(?:(?<![\w-])-)?(?<![\d.])"
    r"(?:(?<!\d,)\d{1,3}(?:[,_]\d{3})+(?!,?\d)|\d{1,200}(?:\.\d{1,200})?(?:[eE][-+]?\d{1,2}(?!\d))?)",
    re.ASCII,
)
_TIME_UNIT = re.compile(r" ?([nuµμm]?s|secs?|(milli|micro|nano)?seconds?)\b(?! *[:=] *$)")
_LABEL = re.compile(
    r"\b(?:part|p)[ _-]?(?:(1|one|a)|(2|two|b))\b"
    r"(?:\W{1,3}(?:answer|result|solution|is))*[\s\"':=>)\]-]*?$",
    re.IGNORECASE,
)


def numbers_in(run: Run, pattern: re.Pattern[str] | None = None) -> Numbers:
    numbers: Numbers = {}
    for stream, output in enumerate((run.stdout, run.stderr)):
        text = _ESCAPE.sub("", output)
        lines = list(_captured(pattern, text)) if pattern else text.splitlines()
        numbers |= _addressed(stream, _worth_reading(lines))
    return numbers


def _captured(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    """Two groups, or groups named part1 and part2, say which part is which."""
    groups = {
        part: pattern.groupindex[f"part{part}"]
        for part in (1, 2)
        if f"part{part}" in pattern.groupindex
    }
    groups = groups or ({1: 1, 2: 2} if pattern.groups == 2 else {})
    for match in pattern.finditer(text):
        if groups:
            yield from (
                f"Part {part}: {match[group]}" for part, group in groups.items() if match[group]
            )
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
    # Lines belong together by their shape, by their opening words, or just by being lines.
    kinds = [(_NUMBER.sub("#", line), re.match(r"\D*\d?", line)[0].strip(), None) for line in lines]  # type: ignore[index]
    totals = Counter(pair for line in kinds for pair in enumerate(line))
    seen: Counter[Hashable] = Counter()
    numbers: Numbers = {}
    for line, own_kinds in zip(lines, kinds):
        rows: list[Hashable] = []
        for kind in enumerate(own_kinds):
            rows += [(kind, seen[kind]), (kind, seen[kind] - totals[kind])]
            seen[kind] += 1
        tokens = [
            token for token in _NUMBER.finditer(line) if not _TIME_UNIT.match(line, token.end())
        ]
        for at, token in enumerate(tokens):
            if _NUMBERS_AT_EACH_END <= at < len(tokens) - _NUMBERS_AT_EACH_END:
                continue
            value = _value(token[0])
            for row in rows:
                numbers[stream, row, at] = numbers[stream, row, at - len(tokens)] = value
            if part := _label_of(line, token):
                numbers[LABELLED, part, stream, seen[part]] = value
                seen[part] += 1
    return numbers


def _label_of(line: str, token: re.Match[str]) -> int | None:
    """The part whose answer this is said to be: in "Part two: 514", but not "Part 2: 9 pairs"."""
    label = _LABEL.search(line[max(token.start() - 40, 0) : token.start()])
    if not label or re.match(r" [a-z]+\b(?<!part)(?<! in)", line[token.end() :], re.IGNORECASE):
        return None
    return 1 if label[1] else 2


def _value(token: str) -> Number:
    exact = Decimal(token.replace(",", ""))
    return int(exact) if exact == int(exact) else exact
