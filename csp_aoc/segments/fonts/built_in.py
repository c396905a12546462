"""The built-in fonts.

seven      fourteen      sixteen
 aaa        aaaaa         aa oo
b   c      bk i lc       bk i lc
 ddd        dd hh         dd hh
e   f      em j nf       em j nf
 ggg        ggggg         gg pp
"""

from functools import cache
from string import ascii_lowercase, ascii_uppercase

from csp_aoc.segments.font import DECIMAL_DIGITS, Font, Stroke

_SEVEN = {
    "a": (0, 0, 2, 0),
    "b": (0, 0, 0, 1),
    "c": (2, 0, 2, 1),
    "d": (0, 1, 2, 1),
    "e": (0, 1, 0, 2),
    "f": (2, 1, 2, 2),
    "g": (0, 2, 2, 2),
}
_FOURTEEN = _SEVEN | {
    "d": (0, 1, 1, 1),
    "h": (1, 1, 2, 1),
    "i": (1, 0, 1, 1),
    "j": (1, 1, 1, 2),
    "k": (0, 0, 1, 1),
    "l": (2, 0, 1, 1),
    "m": (1, 1, 0, 2),
    "n": (1, 1, 2, 2),
}
_SIXTEEN = _FOURTEEN | {"a": (0, 0, 1, 0), "g": (0, 2, 1, 2), "o": (1, 0, 2, 0), "p": (1, 2, 2, 2)}


def _glyphs(names: str, spellings: str) -> dict[str, str]:
    return dict(zip(names, spellings.split(), strict=True))


_DIGITS = _glyphs(DECIMAL_DIGITS, "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg")
_TAILLESS = _DIGITS | _glyphs("69", "bdefg abcdf")
_TAILS = {"6": "a", "7": "b", "9": "g"}
_HEX = _DIGITS | _glyphs("ABCDEF", "abcdef bdefg abeg cdefg abdeg abde")
_ALPHANUMERIC = _glyphs(
    DECIMAL_DIGITS + ascii_uppercase,
    """abcefglm cfl acdegh acfgh bcdfh abdgn abdefgh ajl abcdefgh abcdfgh
    abcdefh acfghij abeg acfgij abdeg abde abefgh bcdefh agij cefg bdeln beg bcefkl
    bcefkn abcefg abcdeh abcefgn abcdehn abdfgh aij bcefg belm bcefmn klmn jkl aglm""",
)
# The top and bottom bars come in halves, which only 1 and J tell apart.
_SPLIT_BARS = {
    name: lit.replace("a", "ao").replace("g", "gp") for name, lit in _ALPHANUMERIC.items()
} | _glyphs("1J", "agijp aegijo")


def _with_tails(tails: str) -> dict[str, str]:
    return _TAILLESS | {digit: _TAILLESS[digit] + _TAILS[digit] for digit in tails}


_DRAWINGS: dict[str, tuple[dict[str, Stroke], dict[str, str]]] = {
    "digits": (_SEVEN, _DIGITS),
    "hex": (_SEVEN, _HEX),
    "alnum14": (_FOURTEEN, _ALPHANUMERIC),
    "alnum16": (_SIXTEEN, _SPLIT_BARS),
    **{
        f"tails-{tails or 'none'}": (_SEVEN, _with_tails(tails))
        for tails in ("", "6", "7", "9", "67", "69", "79", "679")
    },
}
BUILT_IN = tuple(_DRAWINGS)


@cache
def built_in(name: str) -> Font:
    strokes, glyphs = _DRAWINGS[name]
    segments = ascii_lowercase[: len(strokes)]
    return Font.of(name, segments, glyphs, tuple(strokes[segment] for segment in segments))
