"""The report in a browser, on a laptop and on a phone."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from samples import AMBIGUOUS, DAY8, DAY14, FULL, IMPOSSIBLE

import csp_aoc

FLAGS = "--disable-gpu --disable-quic --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync"
HEIGHT = 800

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS.split())


@pytest.fixture(params=[1280, 380])
def visit(browser, request):
    problems, page = [], browser.new_page(viewport={"width": request.param, "height": HEIGHT})
    page.on("pageerror", problems.append)
    page.on("request", lambda own: own.url.startswith(("file:", "data:")) or problems.append(own))
    yield lambda path: page.goto(path.as_uri()) and page
    page.close()
    assert problems == []


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    csp_aoc.report([DAY8, DAY14], folder / "both.html", time_limit=1)
    return folder


@pytest.fixture
def page(visit, reports):
    return visit(reports / "both.html")


def test_the_verdict_stands_by_the_answers(page):
    heading, verdict, chart, table = (
        page.locator(f"#puzzle-1 {part}").first.bounding_box()
        for part in ("h2", ".verdict", ".times img", ".comparison table")
    )
    assert "solvers agree" in page.inner_text("#puzzle-1 .answers")
    assert verdict["y"] + verdict["height"] - heading["y"] < HEIGHT / 2
    assert chart["y"] + chart["height"] <= table["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_deduction_can_be_followed(page):
    page.select_option(".line", "3")
    assert page.locator(".domains .possible").count() == 49
    page.click(".next")
    assert page.locator(".domains .possible").count() == 2 * 2 + 5 * 5
    for _ in range(9):
        page.keyboard.press("Space")
    assert page.locator(".domains .possible").count() == 7
    assert csp_aoc.explain(DAY8, 3).lines[0].readings[0] in page.inner_text(".story")
    expect(page.locator(".next")).to_be_disabled()
    expect(page.locator(".next")).to_be_focused()


def test_a_return_shows_what_the_controls_say(page):
    page.select_option(".line", "57")
    page.fill(".step", "10")
    page.goto("data:text/plain,elsewhere")
    page.go_back()
    assert (page.input_value(".line"), page.input_value(".step")) == ("57", "10")
    assert page.inner_text(".words").split() == DAY8.read_text().splitlines()[56].split()
    assert "part 1" in page.inner_text(".spread")


def test_the_graph_has_true_keys(page):
    drawing = page.inner_html(".graph")
    assert "at the slider's step" in drawing
    assert "limiting frequency" not in drawing
    polymer = csp_aoc.load(DAY14)
    pair = polymer.template[:2]
    page.click(f"#pair-{pair}")
    assert f"{pair} → {polymer.rules[pair]}" in page.inner_text(".pair")
    assert page.locator(".graph .out").count() == 2
    edge = page.locator(".graph .out path").first.evaluate("own => getComputedStyle(own).stroke")
    assert page.locator(".key .out").evaluate("own => getComputedStyle(own).borderTopColor") == edge


def test_the_slider_shows_the_spread(page):
    for step, name in ((3, ""), (10, ", which is part 1"), (40, ", which is part 2")):
        page.fill(".step", str(step))
        counts = csp_aoc.solve(DAY14, steps=step)
        assert page.inner_text(".spread").endswith(f": {counts.spread:,}{name}.")
        assert sorted(page.locator(".leader th").all_inner_texts()) == sorted(
            "".join(counts.leaders)
        )
        assert f"{counts.counts['B']:,}" in page.inner_text(".letters").split()
    slider, letters = (page.locator(own).bounding_box() for own in (".step", ".letters"))
    assert letters["y"] + letters["height"] - slider["y"] < HEIGHT / 2
    hint = page.locator(".graph").evaluate("own => getComputedStyle(own, '::before').content")
    assert ("Scroll sideways" in hint) == (page.viewport_size["width"] < 500)


def test_the_graph_works_from_the_keyboard(page):
    def focused():
        return page.evaluate("document.activeElement.id")

    assert page.locator(".graph [tabindex='0']").count() == 1
    page.locator(".graph [tabindex='0']").focus()
    chosen = focused()
    page.keyboard.press("ArrowDown")
    assert focused() != chosen
    assert focused()[-1] == chosen[-1]  # the same column
    looks = [
        page.locator(f"#{own} path").first.evaluate("own => getComputedStyle(own).stroke")
        for own in (chosen, focused())
    ]
    assert looks[0] != looks[1]
    page.keyboard.press("Space")
    assert page.get_attribute(".graph .chosen", "id") == focused()


def test_every_figure_says_what_it_shows(page):
    assert "for this one line" in page.locator("#puzzle-1 figcaption").last.inner_text()
    assert page.locator(".domains th[scope=col]").all_inner_texts() == list("abcdefg")
    page.click(".next")
    assert "2 wires, so the glyph 1" in page.inner_text(".story")
    assert "csp/no-cuts" in page.inner_text(".ablation")
    assert page.locator("img[alt^='What if one rule']").count() == 1


@pytest.fixture(scope="module")
def troubled(reports):
    lines = [AMBIGUOUS, *["cf acf | acf cf"] * 1000, IMPOSSIBLE, FULL]
    text = "".join(" ".join(line.split()[: line.split().index("|") + 3]) + "\n" for line in lines)
    csp_aoc.report(text, reports / "troubled.html", time_limit=0.2)
    return reports / "troubled.html"


def test_every_line_with_no_single_reading_is_listed(visit, troubled):
    first, last = visit(troubled).locator(".troubles li").all_inner_texts()
    assert first.startswith("Line 1 is ambiguous. Readings under")
    assert last.startswith("Line 1002 is impossible. No wiring fits")


@pytest.fixture(scope="module")
def oddly_named(reports):
    font = {"segments": "abcd", "glyphs": {"<": "a", "u": "ab", ">": "abc", "$": "abcd"}}
    (path := reports / "<u onload=x>&amp;.txt").write_text("a ab abc | a ab abc abcd abcd\n")
    csp_aoc.report([path, "A\n"], reports / "odd.html", font=font, partial=True, time_limit=1)
    return reports / "odd.html"


def test_names_stay_text(visit, oddly_named):
    page = visit(oddly_named)
    assert "<u onload=x>&amp;.txt" in page.inner_text("h2")
    for _ in range(4):
        page.click(".next")
    assert "<u>$$" in page.inner_text(".story")
    assert page.locator("u").count() == 0
