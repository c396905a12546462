"""The report: one web page that needs no other file and no network."""

from __future__ import annotations

import base64
import os
import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import cast

from csp_aoc import __version__
from csp_aoc.api import exploring, measuring, solving
from csp_aoc.api.loading import Puzzle, Source, as_puzzle, is_file
from csp_aoc.base import extras
from csp_aoc.base.errors import NoReadingError, UndecidedError, UsageError
from csp_aoc.base.files import PathLike, check_output, format_of, write_whole
from csp_aoc.base.numerals import abridged
from csp_aoc.base.progress import announce
from csp_aoc.polymer.algebra.pair_matrix import END, PairMatrix
from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.polymer.rules import Polymer
from csp_aoc.segments.explain.explanation import Explanation, LineExplanation, explain_line
from csp_aoc.segments.fonts.built_in import FontChoice
from csp_aoc.segments.line import Displays
from csp_aoc.views import markup
from csp_aoc.views.document import Block, Json, Text
from csp_aoc.views.drawing import draw, require_plotting
from csp_aoc.views.results import dynamics as dynamics_view
from csp_aoc.views.results import explanation as explanation_view
from csp_aoc.views.showing import describe

REPORT_SECONDS = 5.0
MOST_LINES = 1000
_MOST_READINGS_LISTED = 20

_CAPTIONS = {
    "displays": "The line on its displays",
    "wiring": "Which wire lights which segment",
    "domains": "The segments left for each wire, pattern by pattern",
    "search": "The search of the textbook model, beside that of the model with cuts",
    "condensation": "The classes of the rule graph",
    "frequencies": "Letter frequencies over the steps",
    "eigenvalues": "The further inside the circle the others lie, the sooner frequencies settle",
}


def report(
    puzzles: Source | Iterable[Source],
    output: PathLike | None = None,
    *,
    font: FontChoice = "digits",
    partial: bool = False,
    time_limit: float = REPORT_SECONDS,
) -> str:
    """The HTML of a page on one puzzle or several, also written to `output` if that is given.

    This needs the extra `plot`. `time_limit` is for each solver of the comparison.
    """
    require_plotting()
    extras.require("a report", "jinja2")
    import jinja2

    is_one = (
        isinstance(puzzles, str) or hasattr(puzzles, "read") or not isinstance(puzzles, Iterable)
    )
    sources = cast("list[Source]", [puzzles] if is_one else list(cast("Iterable[Source]", puzzles)))
    if not sources:
        raise UsageError("a report needs at least one puzzle")
    if output is not None:
        check_output(output, [*sources, font])
        format_of(output, ("html", "htm"))
    loaded = [as_puzzle(source, font, partial) for source in sources]
    sections = [
        _section(_name(source), puzzle, time_limit) for source, puzzle in zip(sources, loaded)
    ]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("csp_aoc.views"), autoescape=True, trim_blocks=True
    )
    page = templates.get_template("report.html").render(sections=sections, version=__version__)
    if output is not None:
        write_whole(output, [page])
    return page


def _name(source: Source) -> str:
    return Path(source).name if isinstance(source, str | os.PathLike) and is_file(source) else ""


def _section(name: str, puzzle: Puzzle, time_limit: float) -> Json:
    comparison = measuring.compare(puzzle, time_limit=time_limit)
    announce("drawing")
    return {
        "day": puzzle.day,
        "name": name,
        "answers": markup.html([_answers(puzzle)]),
        "comparison": markup.html(describe(comparison, abridged)),
        **(_day14(puzzle) if isinstance(puzzle, Polymer) else _day8(puzzle)),
    }


def _answers(puzzle: Puzzle) -> Block:
    try:
        answers = solving.solve(puzzle)
    except (NoReadingError, UndecidedError) as error:
        return Text(f"There are no answers. Line {error.line} is {error.cause.partition(' (')[0]}.")
    if answers.readings is None:
        return describe(answers, abridged)[0]
    more = " ..." * (len(answers.readings) > _MOST_READINGS_LISTED)
    return Text(f"Readings: {' '.join(answers.readings[:_MOST_READINGS_LISTED])}{more}")


def _figures(result: object, *names: str) -> list[Json]:
    figures = []
    for name in names:
        picture = draw(result, name)
        content = base64.b64encode(picture.as_bytes("svg")).decode()
        figures.append(
            {"svg": content, "caption": _CAPTIONS[name], "inches": picture.figure.get_figwidth()}
        )
    return figures


def _day8(puzzle: Displays) -> Json:
    font = puzzle.font
    lines = [explain_line(font, line, with_deduction=True) for line in puzzle.lines[:MOST_LINES]]
    featured = next(
        (line for line in lines if line.verdict not in ("unique", "readable")), lines[0]
    )
    cut = f" Those are the first of {len(puzzle.lines):,}." * (len(lines) < len(puzzle.lines))
    names = ["displays", "wiring", *["domains"] * bool(featured.deduction), "search"]
    return {
        "summary": explanation_view.tally(lines) + cut,
        "figures": _figures(Explanation(font, (featured,)), *names),
        "featured": featured.line,
        "data": {
            "segments": font.segments,
            "first": lines.index(featured),
            "lines": list(map(_steps, lines)),
        },
    }


def _steps(line: LineExplanation) -> Json:
    return {
        "number": line.line,
        "verdict": line.verdict,
        "text": line.text,
        "findings": explanation_view.findings(line),
        "steps": [
            {
                "pattern": step.pattern,
                "why": explanation_view.reasoning(step),
                "wirings": f"{step.wirings:,}",
                "domains": list(step.domains.values()),
            }
            for step in line.deduction or ()
        ],
    }


def _day14(polymer: Polymer) -> Json:
    from matplotlib.colors import to_hex

    from csp_aoc.views.figures.rule_graph import DARK_FROM, SHADES

    dynamics = exploring.analyse_graph(polymer)
    picture = draw(dynamics, "graph")
    system = PairMatrix(polymer)
    history = list(islice(system.history(), dynamics.step + 1))
    pair_counts, letter_counts = zip(*history), zip(*map(system.by_letter, history))
    return {
        # Only our own drawing goes in as markup: its texts are outlines, and its ids are pairs.
        "graph": re.sub(r"(?s)^.*?(?=<svg)", "", picture.as_bytes("svg").decode()),
        "inches": picture.figure.get_figwidth(),
        "dynamics": markup.html(describe(dynamics, abridged)),
        "figures": _figures(dynamics, "frequencies", "condensation", "eigenvalues"),
        "data": {
            "steps": dynamics.step,
            "shades": [to_hex(SHADES(k / 63)) for k in range(64)],
            "darkFrom": DARK_FROM,
            "letters": {
                letter: list(map(str, counts))
                for letter, counts in zip(system.letters, letter_counts)
            },
            "pairs": {
                pair: _pair(dynamics, pair) | {"counts": list(map(str, counts))}
                for pair, counts in zip(system.pairs, pair_counts)
                if END not in pair
            },
        },
    }


def _pair(dynamics: Dynamics, pair: str) -> Json:
    node = dynamics.graph.nodes[pair]
    return {
        "rule": f"{pair} → {node['inserts']}" if node["inserts"] else "none, so it stays",
        "class": f"{node['class']} ({'closed' if node['closed'] else 'transient'})",
        "parents": sorted(dynamics.graph.predecessors(pair)),
        "children": dynamics.polymer.children(pair),
        "weight": node["limit"],
        "limit": " then ".join(
            dynamics_view.exact_and_value(limits[pair]) for limits in dynamics.pair_limits
        ),
    }
