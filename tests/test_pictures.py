"""Figures."""

import pytest
from samples import AMBIGUOUS, DAY14, DAY14_TEXT, FULL, IMPOSSIBLE

import csp_aoc
from csp_aoc.segments.fonts.built_in import BUILT_IN
from csp_aoc.views.table import view_of


def assert_draws_everything(result):
    for name in view_of(result).figures:
        assert b"<path" in csp_aoc.draw(result, name).as_bytes("svg")


@pytest.mark.parametrize("font", BUILT_IN)
def test_displays_of_every_font(font):
    puzzle = csp_aoc.parse(csp_aoc.generate(8, font=font, lines=1, glyphs=3), font=font)
    titles = [
        axes.get_title("left") for axes in csp_aoc.draw(csp_aoc.explain(puzzle, 1)).figure.axes
    ]
    assert csp_aoc.explain(puzzle).lines[0].readings[0] in titles[1]


@pytest.mark.parametrize("line", [FULL, IMPOSSIBLE, AMBIGUOUS, "a | a", "| abcdefg"])
def test_day8_figures(line):
    assert_draws_everything(csp_aoc.explain(line + "\n", 1))


@pytest.mark.parametrize(
    "text",
    ["A\n", DAY14_TEXT["frozen"], DAY14_TEXT["sqrt2"], csp_aoc.generate(14, rule_share=0.6)],
    ids=range(4),
)
def test_day14_figures(text):
    assert_draws_everything(csp_aoc.analyse_graph(text, partial=True, sensitivity=True))


def test_graph_pictures(cli, tmp_path):
    assert cli("graph", DAY14, "-o", "g.svg", "-o", "g.png", "-o", "g.pdf").returncode == 0
    starts = [(tmp_path / f"g.{ending}").read_bytes()[:4] for ending in ("svg", "png", "pdf")]
    assert starts == [b"<?xm", b"\x89PNG", b"%PDF"]
