"""Hypothesis strategies that make the text of puzzle files. They need the extra `hypothesis`.

@given(csp_aoc.strategies.day14())
def test_my_solver(text):
    assert my_solver(text) == csp_aoc.solve(text).parts
"""

from csp_aoc.base import extras

extras.require("csp_aoc.strategies", "hypothesis")

from hypothesis import strategies as st

from csp_aoc.polymer import parsing
from csp_aoc.polymer.cases.generate import REAL_LETTERS
from csp_aoc.polymer.rules import Polymer
from csp_aoc.segments.fonts.choosing import FontChoice, find_font


@st.composite
def day8(
    draw: st.DrawFn,
    *,
    font: FontChoice = "digits",
    max_lines: int = 5,
    outputs: int = 4,
    partial: bool = False,
) -> str:
    """Lines that show every glyph or, if `partial`, any number, so that some are ambiguous."""
    found, lines = find_font(font), []
    for _ in range(draw(st.integers(1, max_lines))):
        wires = "".join(draw(st.permutations(found.segments)))
        shown = draw(st.permutations(found.glyphs))
        shown = shown[: draw(st.integers(1, len(shown)))] if partial else shown
        sides = shown, [draw(st.sampled_from(shown)) for _ in range(outputs)]
        words = (
            ["".join(draw(st.permutations(found.spell(glyph)))) for glyph in side] for side in sides
        )
        line = " | ".join(map(" ".join, words))
        lines.append(line.translate(str.maketrans(found.segments, wires)) + "\n")
    return "".join(lines)


@st.composite
def day14(
    draw: st.DrawFn, *, letters: str = REAL_LETTERS, max_length: int = 20, partial: bool = False
) -> str:
    """A rule for every pair of some of the `letters` or, if `partial`, for only some pairs."""
    alphabet = letters[: draw(st.integers(1, len(letters)))]
    template = draw(st.text(alphabet, min_size=1 if partial else 2, max_size=max_length))
    middles = st.sampled_from([*alphabet, ""] if partial else alphabet)
    rules = {first + second: draw(middles) for first in alphabet for second in alphabet}
    return parsing.format(Polymer(template, {pair: new for pair, new in rules.items() if new}))
