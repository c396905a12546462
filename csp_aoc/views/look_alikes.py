"""Saying what else a glyph may be."""

from collections.abc import Iterable, Mapping

from csp_aoc.views.document import Json, listed


def look_alikes_told(look_alikes: Mapping[str, str], shown: Iterable[str]) -> list[str]:
    """A sentence on those of the glyphs that are shown, if any has another name.

    >>> look_alikes_told({"5": "Ss", "0": "O"}, ["15", "25"])
    ['Glyphs of one shape are read as one: 5 may also be S or s.']
    """
    glyphs = set("".join(shown)) if look_alikes else set()
    others = [
        f"{a} may also be {listed(own, 'or')}" for a, own in look_alikes.items() if a in glyphs
    ]
    return [f"Glyphs of one shape are read as one: {'; '.join(others)}."] if others else []


def look_alikes_data(look_alikes: Mapping[str, str]) -> Json:
    return {name: list(others) for name, others in look_alikes.items()}
