"""Seeded fonts. Each is named by the recipe that makes it again."""

import re
from math import comb
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.segments.font import MOST_GLYPHS, Font

_NAMES = digits + ascii_uppercase + ascii_lowercase + "".join(map(chr, range(0x100, 0x200)))
_SETTING = r"(segments|glyphs|seed|lit)=(\d{1,18})|lit=(\d{1,9})(?:-|\.\.|:)(\d{1,9})"


def from_recipe(recipe: str) -> Font:
    """`lit` is how many segments a glyph lights: a number, or a range such as 3-5.

    >>> from_recipe("random:segments=5,glyphs=3,lit=2").name
    'random:segments=5,glyphs=3,lit=2,seed=0'
    """
    numbers, lit = {}, None
    for setting in filter(None, recipe.partition(":")[2].replace(" ", "").split(",")):
        if not (match := re.fullmatch(_SETTING, setting, re.ASCII)):
            raise UsageError(
                f"a random font cannot have {setting!r}: "
                "write it like random:segments=16,glyphs=30,lit=3,seed=1 or with lit=3-5"
            )
        if match[1] in (None, "lit"):
            lit = int(match[2] or match[3]), int(match[2] or match[4])
        else:
            numbers[match[1]] = int(match[2])
    return random_font(lit=lit, **numbers)


def random_font(
    segments: int = 7, glyphs: int = 10, lit: tuple[int, int] | None = None, seed: int = 0
) -> Font:
    """Every shape of an allowed length is as likely as any other."""
    check_whole("segments", segments, 1, len(ascii_lowercase))
    check_whole("glyphs", glyphs, 1, MOST_GLYPHS)
    fewest, most = lit or (1, segments)
    check_whole("lit", most, check_whole("lit", fewest, 1), segments)
    lengths = range(fewest, most + 1)
    weights = [comb(segments, length) for length in lengths]
    if glyphs > sum(weights):
        raise UsageError(f"there are only {sum(weights)} such shapes, too few for {glyphs} glyphs")
    random, masks = Random(seed), dict[int, None]()
    while len(masks) < glyphs:
        (length,) = random.choices(lengths, weights)
        masks[sum(1 << at for at in random.sample(range(segments), length))] = None
    span = f"{fewest}-{most}" if fewest < most else str(most)
    name = f"random:segments={segments},glyphs={glyphs},lit={span},seed={seed}"
    return Font(name, ascii_lowercase[:segments], _NAMES[:glyphs], tuple(masks))
