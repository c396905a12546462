"""Reading and writing day 14 files."""

import re
from collections.abc import Iterator, Mapping

from csp_aoc.base.errors import InputError
from csp_aoc.base.text import NumberedLine, described, is_filler
from csp_aoc.polymer.rules import LETTERS, Pair, Polymer

_LETTERS = frozenset(LETTERS)
_PAIRS = frozenset(first + second for first in LETTERS for second in LETTERS)
_LETTER, _SPACE = "[A-Za-z0-9]", r"\s*"
_RULE_PARTS = (
    (_SPACE + _LETTER, "a rule such as AB -> C"),
    (_LETTER, "a pair of letters"),
    (_SPACE + "->", "-> after a pair of letters"),
    (_SPACE + _LETTER, "a letter to insert"),
    (_SPACE + "$", "the rule to end after one inserted letter"),
)


def parse(
    lines: Iterator[NumberedLine], *, partial: bool = False, changes: Mapping[Pair, str] = {}
) -> Polymer:
    number, text = next(line for line in lines if not is_filler(line[1]))
    template, last = _template(number, text), number
    rules: dict[Pair, str] = {}
    line_of: dict[Pair, int] = {}
    for number, text in lines:
        pair, _, letter = text.partition(" -> ")
        if pair not in _PAIRS or letter not in _LETTERS:
            if is_filler(text):
                continue
            pair, letter = _careful_rule(number, text)
        if pair not in rules:
            rules[pair], line_of[pair] = letter, number
        elif rules[pair] != letter:
            earlier = f"{pair} -> {rules[pair]} on line {line_of[pair]}"
            raise InputError(
                f"{pair} -> {letter} contradicts {earlier}", number, len(text.rstrip())
            )
        last = number
    polymer = Polymer(template, rules, partial)
    if changes:
        return polymer.with_rules(changes)
    if not partial:
        _check_complete(polymer, last)
    return polymer


def format(polymer: Polymer) -> str:
    rules = "".join(f"{pair} -> {letter}\n" for pair, letter in polymer.rules.items())
    return f"{polymer.template}\n\n{rules}"


def _template(number: int, text: str) -> str:
    template = text.strip()
    if "->" in template and not re.match(f"{_LETTER}{{3}}", template):
        raise InputError("a template, such as ABC, must come before the rules", number, 1)
    if stray := re.search("[^A-Za-z0-9]", template):
        column = len(text) - len(text.lstrip()) + stray.start() + 1
        cause = f"a template has only the letters A-Z and 0-9, not {described(stray[0])}"
        raise InputError(cause, number, column)
    return template.upper()


def _careful_rule(number: int, text: str) -> tuple[Pair, str]:
    at = 0
    for part, expected in _RULE_PARTS:
        if not (match := re.compile(part).match(text, at)):
            rest = text[at:].lstrip() if part.startswith(_SPACE) else text[at:]
            found = described(rest[0]) if rest else "the end of the line"
            raise InputError(
                f"expected {expected}, found {found}", number, len(text) - len(rest) + 1
            )
        at = match.end()
    rule = text.strip().upper()
    return rule[:2], rule[-1]


def _check_complete(polymer: Polymer, last_line: int) -> None:
    missing = polymer.missing_rules()
    if missing or not polymer.rules:
        more = f" and {len(missing) - 10:,} more pairs" if len(missing) > 10 else ""
        lack = f"no rule for {', '.join(missing[:10])}{more}" if missing else "no rules"
        raise InputError(
            f"the file ends here with {lack}: is it cut short? "
            "If not, use --partial (partial=True), which leaves a pair with no rule as it is",
            last_line,
        )
