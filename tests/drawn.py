"""Hypothesis strategies for inputs far from the puzzle's shape."""

from hypothesis import strategies as st

from csp_aoc import parse, strategies
from csp_aoc.segments.font import Font


def polymers(letters="ABC1", max_length=6):
    texts = (
        strategies.day14(letters=letters, max_length=max_length, partial=p) for p in (False, True)
    )
    return st.one_of(*texts).map(lambda text: parse(text, partial=True))


@st.composite
def fonts(draw):
    """A font, and its glyphs as the naive twin takes them."""
    segments = "pqabz"[: draw(st.integers(1, 5))]
    shapes = draw(
        st.lists(
            st.frozensets(st.sampled_from(segments), min_size=1),
            min_size=1,
            max_size=9,
            unique=True,
        )
    )
    glyphs = {name: "".join(sorted(shape)) for name, shape in zip("xyz012<&'", shapes)}
    return Font.of("drawn", segments, glyphs), glyphs


@st.composite
def lines(draw):
    """A font and a line: full or partial, and perhaps with a word that belongs to no glyph."""
    font, glyphs = draw(fonts())
    line = draw(strategies.day8(font=font, max_lines=1, outputs=2, partial=draw(st.booleans())))
    words = line.split()
    if draw(st.booleans()):
        stray = draw(st.lists(st.sampled_from(font.segments), min_size=1, unique=True))
        words[0] = "".join(stray)
    return font, glyphs, " ".join(words)
