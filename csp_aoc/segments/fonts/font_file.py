"""Reading a user's font from TOML."""

import os
import reprlib
import tomllib
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from csp_aoc.base.errors import InputError
from csp_aoc.base.text import decoded, described, opened
from csp_aoc.segments.font import Font

MOST_GLYPHS = 256
LARGEST_FILE = 1_000_000


def read_font(path: str | os.PathLike[str]) -> Font:
    with opened(path) as stream:
        content = stream.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise InputError(f"a font file is limited to {LARGEST_FILE:,} bytes")
        text = "\n".join("".join(decoded([content])).splitlines())
        try:
            table = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"this is not valid TOML: {error}") from None
        segments, glyphs = table.pop("segments", None), table.pop("glyphs", None)
        _check_segments(segments)
        _check_glyphs(glyphs, segments)
        for key in table:
            raise InputError(f"unknown key {key!r}: a font has only segments and [glyphs]")
        return Font.of(Path(path).stem, segments, glyphs)


def _check_segments(segments: Any) -> None:
    if not isinstance(segments, str) or not segments:
        raise InputError('a font begins by naming its segments in one string: segments = "abc"')
    _check_letters("segments", segments, ascii_lowercase, "a letter from a to z")


def _check_glyphs(glyphs: Any, segments: str) -> None:
    if not isinstance(glyphs, dict) or not glyphs:
        raise InputError('a font needs a table [glyphs], with lines such as "x" = "ab"')
    if len(glyphs) > MOST_GLYPHS:
        raise InputError(f"{len(glyphs):,} glyphs are past the limit of {MOST_GLYPHS}")
    owners: dict[frozenset[str], str] = {}
    for name, lit in glyphs.items():
        glyph = f"glyph {reprlib.repr(name)}"
        if len(name) != 1 or not name.isprintable() or name == "\ufffd":
            raise InputError(f"{glyph}: a glyph's name is one printable character, in UTF-8")
        if not isinstance(lit, str):
            raise InputError(f'{glyph}: write its segments as one string, such as "{segments[:2]}"')
        if not lit:
            raise InputError(f"{glyph} is blank: a line could not show it")
        _check_letters(glyph, lit, segments, f"one of the segments {segments}")
        if (owner := owners.setdefault(frozenset(lit), name)) != name:
            raise InputError(f"glyphs {owner!r} and {name!r} are equal: both light {lit}")


def _check_letters(subject: str, letters: str, allowed: str, expected: str) -> None:
    for index, letter in enumerate(letters):
        if letter not in allowed:
            raise InputError(f"{subject}: {described(letter)} is not {expected}")
        if letter in letters[:index]:
            raise InputError(f"{subject}: {letter!r} is repeated")
