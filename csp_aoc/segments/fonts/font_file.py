"""A user's font, from TOML or from a dict, taken as datasheets and libraries publish it."""

import os
import reprlib
import tomllib
from collections.abc import Iterator, Mapping, Set
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from csp_aoc.base.errors import InputError
from csp_aoc.base.text import decoded, described, opened, printable
from csp_aoc.segments.font import MOST_GLYPHS, Font

LARGEST_FILE = 1_000_000
_MOST_ERRORS_LISTED = 40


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
        return _from_table(printable(Path(path).stem), table)


def from_dict(table: Mapping[str, Any]) -> Font:
    """The two keys of a font file, or just the glyphs, whose segments are then all there are."""
    if "glyphs" in table or "segments" in table:
        return _from_table("custom", table)
    shapes = table.values()
    width = max((lit.bit_length() for lit in shapes if isinstance(lit, int)), default=0)
    spelt = "".join(str(s) for lit in shapes if isinstance(lit, str | Set) for s in lit).lower()
    segments = "".join(s for s in ascii_lowercase if s in spelt or s in ascii_lowercase[:width])
    return _from_table("custom", {"segments": segments or "a", "glyphs": table})


def _from_table(name: str, table: Mapping[str, Any]) -> Font:
    segments, glyphs = table.get("segments"), table.get("glyphs")
    _refuse(list(_errors_in_table(table)))
    assert segments is not None and glyphs is not None  # noqa: PT018
    segments = segments.lower()
    masks = {
        glyph: lit if isinstance(lit, int) else sum(1 << segments.index(s.lower()) for s in lit)
        for glyph, lit in glyphs.items()
    }
    font = Font.merging(name, segments, {glyph: mask for glyph, mask in masks.items() if mask})
    if not font.glyphs:
        raise InputError("every glyph is blank")
    if len(font.glyphs) > MOST_GLYPHS:
        raise InputError(f"{len(font.glyphs):,} glyphs are past the limit of {MOST_GLYPHS}")
    return font


def _refuse(errors: list[str]) -> None:
    if len(errors) > _MOST_ERRORS_LISTED:
        listed = [*errors[:_MOST_ERRORS_LISTED], f"and {len(errors) - _MOST_ERRORS_LISTED:,} more"]
        raise InputError("\n  ".join([f"the font has {len(errors):,} errors:", *listed]))
    if len(errors) > 1:
        raise InputError("\n  ".join([f"the font has {len(errors)} errors:", *errors]))
    if errors:
        raise InputError(errors[0])


def _errors_in_table(table: Mapping[str, Any]) -> Iterator[str]:
    segments, glyphs = table.get("segments"), table.get("glyphs")
    if isinstance(segments, str) and segments:
        yield from _errors_in_letters("segments", segments, ascii_lowercase, "a letter from a to z")
    else:
        yield 'a font begins by naming its segments in one string: segments = "abc"'
        segments = ascii_lowercase
    if isinstance(glyphs, Mapping) and glyphs:
        for name, lit in glyphs.items():
            yield from _errors_in_glyph(name, lit, segments.lower())
    else:
        yield 'a font needs a table [glyphs], with lines such as "x" = "ab"'
    for key in table:
        if key not in ("segments", "glyphs"):
            yield f"unknown key {reprlib.repr(key)}: a font has only segments and [glyphs]"


def _errors_in_glyph(name: Any, lit: Any, segments: str) -> Iterator[str]:
    glyph = f"glyph {reprlib.repr(name)}"
    is_a_name = isinstance(name, str) and len(name) == 1 and name.isprintable() and name != "\ufffd"
    if lit and not is_a_name:
        yield f"{glyph}: a glyph's name is one printable character, in UTF-8"
    if isinstance(lit, str | Set):
        letters = "".join(map(str, lit))
        yield from _errors_in_letters(glyph, letters, segments, f"one of the segments {segments}")
    elif not isinstance(lit, int) or isinstance(lit, bool) or lit < 0:
        yield f'{glyph}: write its segments as one string, such as "{segments[:2]}", or as a mask'
    elif lit >> len(segments):
        yield f"{glyph}: its mask has bit {lit.bit_length() - 1}, past the segments {segments}"


def _errors_in_letters(subject: str, letters: str, allowed: str, expected: str) -> Iterator[str]:
    for letter in dict.fromkeys(c.lower() if c.isascii() else c for c in letters):
        if letter not in allowed:
            yield f"{subject}: {described(letter)} is not {expected}"
        elif letters.lower().count(letter) > 1:
            yield f"{subject}: {letter!r} is repeated"
