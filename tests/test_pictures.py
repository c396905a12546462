"""Figures, and the report in a browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from samples import AMBIGUOUS, DAY8, DAY14, DAY14_TEXT, FULL, IMPOSSIBLE

import csp_aoc
from csp_aoc.segments.fonts.built_in import BUILT_IN
from csp_aoc.views.table import view_of

FLAGS = "--disable-gpu --disable-quic --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync"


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


@pytest.fixture
def open_page():
    if not (browser := shutil.which("chromium")):
        pytest.skip("there is no browser")
    problems = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser, args=FLAGS.split()).new_page()
        page.on("pageerror", problems.append)
        page.on(
            "request",
            lambda request: request.url.startswith(("file:", "data:")) or problems.append(request),
        )

        def visit(path):
            page.goto(path.as_uri())
            return page

        yield visit
    assert problems == []


def test_the_report_can_be_explored(cli, tmp_path, open_page):
    assert cli("report", DAY8, DAY14, "-o", "report.html", "--time-limit", 1).returncode == 0
    page = open_page(tmp_path / "report.html")

    page.select_option(".line", "3")
    assert page.locator(".domains .possible").count() == 49
    page.click(".next")
    assert page.locator(".domains .possible").count() == 2 * 2 + 5 * 5
    for _ in range(9):
        page.click(".next")
    assert page.locator(".domains .possible").count() == 7
    assert csp_aoc.explain(DAY8, 3).lines[0].readings[0] in page.inner_text("#puzzle-1 .story")

    polymer = csp_aoc.load(DAY14)
    pair = polymer.template[:2]
    page.click(f"#pair-{pair}")
    assert f"{pair} → {polymer.rules[pair]}" in page.inner_text(".pair")
    assert page.locator(".graph .out").count() == 2
    for step in (0, 40):
        page.fill(".step", str(step))
        assert (
            f"{csp_aoc.solve(polymer, steps=step).counts['B']:,}"
            in page.inner_text(".letters").split()
        )

    for width in (1200, 380):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_names_stay_text(tmp_path, open_page):
    font = tmp_path / "font.toml"
    font.write_text('segments = "abcd"\n[glyphs]\n"<" = "a"\n"u" = "ab"\n">" = "abc"\n"$" = "abcd"')
    path = tmp_path / "<u onload=x>&amp;.txt"
    path.write_text("a ab abc | a ab abc abcd abcd\n")
    csp_aoc.report([path, "A\n"], tmp_path / "report.html", font=font, partial=True, time_limit=1)
    page = open_page(tmp_path / "report.html")
    assert path.name in page.inner_text("h2")
    for _ in range(4):
        page.click(".next")
    assert "<u>$$" in page.inner_text(".story")
    assert page.locator("u").count() == 0
