"""From whatever a user gives as a font to the font."""

import os
from collections.abc import Mapping
from typing import Any

from csp_aoc.base.errors import UsageError
from csp_aoc.segments.font import Font
from csp_aoc.segments.fonts.built_in import BUILT_IN, built_in

FontChoice = Font | str | os.PathLike[str] | Mapping[str, Any]


def find_font(choice: FontChoice) -> Font:
    """A built-in font's name, a recipe such as "random:segments=9", a file's path, or a dict."""
    if isinstance(choice, Font):
        return choice
    if isinstance(choice, str) and choice in BUILT_IN:
        return built_in(choice)
    from csp_aoc.segments.fonts import font_file, random_font

    if isinstance(choice, Mapping):
        return font_file.from_dict(choice)
    if not isinstance(choice, str | os.PathLike):
        raise UsageError(f"a font is a name, a path or a dict, not {type(choice).__name__}")
    if os.path.exists(choice):
        return font_file.read_font(choice)
    if str(choice).partition(":")[0] == "random":
        return random_font.from_recipe(str(choice))
    raise UsageError(
        f"there is no font {str(choice)!r}: give a TOML file, a recipe such as "
        f"random:segments=16,glyphs=30,lit=3,seed=1, or one of {', '.join(BUILT_IN)}"
    )
