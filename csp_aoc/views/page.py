"""The report: one web page that needs no other file and no network."""

import base64
import re
from collections.abc import Sequence

import jinja2
from matplotlib.colors import to_hex

from csp_aoc import __version__
from csp_aoc.base.errors import PlacedError
from csp_aoc.base.numerals import abridged
from csp_aoc.base.text import printable
from csp_aoc.contract import Answers
from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.polymer.rules import PART_STEPS
from csp_aoc.segments.explain.explanation import LineExplanation
from csp_aoc.views import markup
from csp_aoc.views.document import Block, Json, Text
from csp_aoc.views.drawing import draw
from csp_aoc.views.figures.rule_graph import DARK_FROM, SHADES
from csp_aoc.views.look_alikes import look_alikes_told
from csp_aoc.views.results import comparison, dynamics, explanation
from csp_aoc.views.sections import Day8Section, Day14Section, Section
from csp_aoc.views.showing import describe

_MOST_READINGS_LISTED, _MOST_ROOTS_DRAWN, _SHADES = 20, 200, 64
_CAPTIONS = {
    "times": "The time that each solver took",
    "displays": "The line on its displays",
    "wiring": "Which wire lights which segment",
    "domains": "The segments left for each wire, pattern by pattern",
    "search": "The search of the textbook model, beside ours. These counts are for this one line, "
    "and for finding all its wirings. Those in the tables are summed over all the lines, and for "
    "proving one reading",
    "condensation": "The classes of the rule graph",
    "frequencies": "Letter frequencies over the steps",
    "eigenvalues": "The further inside the circle the others lie, the sooner frequencies settle",
    "sensitivity": "What if one rule were changed? Each square has the change that matters most",
}


def render(sections: Sequence[Section]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("csp_aoc.views"), autoescape=True, trim_blocks=True
    )
    page = templates.get_template("report.html")
    return page.render(sections=list(map(_section, sections)), version=__version__)


def _section(section: Section) -> Json:
    details, compared = section.details, section.comparison
    return {
        "day": compared.day,
        "name": printable(section.name),
        "answers": markup.html(_answers(section.answers)),
        "verdict": comparison.verdict(compared),
        "agree": bool(compared.agree),
        "times": _figure(compared, "times"),
        "comparison": markup.html(comparison.table_and_notes(compared, abridged)),
        **(_day8(details) if isinstance(details, Day8Section) else _day14(details)),
    }


def _answers(answers: Answers | PlacedError) -> list[Block]:
    if isinstance(answers, PlacedError):
        cause = answers.cause.partition(" (")[0]
        return [Text(f"There are no answers. Line {answers.line} is {cause}.")]
    if answers.readings is None:
        return describe(answers, abridged)
    listed = answers.readings[:_MOST_READINGS_LISTED]
    more = " ..." * (len(answers.readings) > len(listed))
    notes = look_alikes_told(answers.look_alikes, listed)
    return [Text(f"Readings: {' '.join(listed)}{more}"), *map(Text, notes)]


def _figure(result: object, name: str) -> Json:
    picture = draw(result, name)
    content = base64.b64encode(picture.as_bytes("svg")).decode()
    return {"svg": content, "caption": _CAPTIONS[name], "inches": picture.figure.get_figwidth()}


def _day8(section: Day8Section) -> Json:
    font, (featured,) = section.featured.font, section.featured.lines
    stepped = [line for line in section.lines if line.deduction is not None] or [featured]
    numbers = {line.line for line in stepped}
    names = ["displays", "wiring", *["domains"] * bool(featured.deduction), "search"]
    return {
        "summary": explanation.tally(section.verdicts),
        "look_alikes": look_alikes_told(font.look_alikes, font.names),
        "stepped": len(stepped) if len(stepped) < section.verdicts.total() else None,
        "troubles": [
            {
                "number": line.line,
                "verdict": line.verdict,
                "why": " ".join(f"{own.removesuffix('.')}." for own in explanation.findings(line)),
                "is_stepped": line.line in numbers,
            }
            for line in section.lines
            if not line.has_one_reading
        ],
        "ablation": markup.html(describe(section.ablation, abridged)),
        "figures": [_figure(section.featured, name) for name in names],
        "featured": featured.line,
        "data": {
            "segments": font.segments,
            "first": featured.line if featured.line in numbers else stepped[0].line,
            "lines": list(map(_steps, stepped)),
        },
    }


def _steps(line: LineExplanation) -> Json:
    return {
        "number": line.line,
        "verdict": line.verdict,
        "text": line.entry.tidy(),
        "findings": explanation.findings(line),
        "steps": [
            {
                "pattern": step.pattern,
                "why": explanation.reasoning(step),
                "wirings": f"{step.wirings:,}",
                "domains": list(step.domains.values()),
            }
            for step in line.deduction or ()
        ],
    }


def _day14(section: Day14Section) -> Json:
    found, history = section
    picture = draw(found, "graph")
    (key,) = picture.figure.axes[0].child_axes
    key.set_ylabel("share of all pairs at the slider's step")
    names = ["frequencies", *["sensitivity"] * (found.sensitivity is not None), "condensation"]
    names += ["eigenvalues"] * (found.recurrence_order <= _MOST_ROOTS_DRAWN)
    counts = {name: [str(own[name]) for own in history] for name in history[0]}
    return {
        # Only our own drawing goes in as markup: its texts are outlines, and its ids are pairs.
        "graph": re.sub(r"(?s)^.*?(?=<svg)", "", picture.as_bytes("svg").decode()),
        "inches": picture.figure.get_figwidth(),
        "dynamics": markup.html(describe(found, abridged)),
        "figures": [_figure(found, name) for name in names],
        "data": {
            "steps": found.step,
            "partSteps": PART_STEPS,
            "shades": [to_hex(SHADES(k / (_SHADES - 1))) for k in range(_SHADES)],
            "darkFrom": DARK_FROM,
            "letters": {letter: counts[letter] for letter in found.counts},
            "pairs": {pair: _pair(found, pair) | {"counts": counts[pair]} for pair in found.graph},
        },
    }


def _pair(found: Dynamics, pair: str) -> Json:
    node = found.graph.nodes[pair]
    return {
        "rule": f"{pair} → {node['inserts']}" if node["inserts"] else "none, so it stays",
        "class": f"{node['class']} ({'closed' if node['closed'] else 'transient'})",
        "parents": sorted(found.graph.predecessors(pair)),
        "children": found.polymer.children(pair),
        "weight": node["limit"],
        "limit": " then ".join(dynamics.exact_and_value(own[pair]) for own in found.pair_limits),
    }
