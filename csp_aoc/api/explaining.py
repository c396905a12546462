"""Looking inside day 8: its lines and its fonts."""

from csp_aoc.api.loading import Source, as_displays, one_line
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.progress import announce
from csp_aoc.contract import solver_named
from csp_aoc.segments.explain import font_analysis
from csp_aoc.segments.explain.explanation import Explanation, explain_line
from csp_aoc.segments.fonts.choosing import FontChoice, find_font
from csp_aoc.segments.line import MOST_FAULTS
from csp_aoc.segments.solvers import SOLVERS


def explain(
    puzzle: Source, line: int | None = None, *, faults: int = 0, font: FontChoice = "digits"
) -> Explanation:
    """The verdict on each day 8 line, and why; or on one `line`, with its deduction.

    Up to `faults` wires may be dead or stuck.

    >>> (ambiguous,) = explain("acdeg | acdeg\\n").lines
    >>> ambiguous.wirings, ambiguous.readings
    (720, ['2', '3', '5'])
    """
    faults = check_whole("faults", faults, 0, MOST_FAULTS)
    if line is None:
        displays, explained = as_displays(puzzle, "explain", font), []
        for entry in displays.lines:
            announce(f"explaining line {entry.number:,}")
            explained.append(explain_line(displays.font, entry, faults=faults))
        return Explanation(displays.font, tuple(explained))
    from csp_aoc.segments.explain.search_tree import search_tree

    displays = one_line(puzzle, line, "explain", font)
    found, (entry,) = displays.font, displays.lines
    models = (solver_named(name, SOLVERS) for name in ("csp-plain", "csp"))
    searches = {model.name: search_tree(found, entry, model) for model in models}
    in_depth = explain_line(found, entry, faults=faults, with_deduction=True)
    return Explanation(found, (in_depth,), searches)


def analyse_font(font: FontChoice = "digits") -> font_analysis.FontAnalysis:
    """The symmetries of a font, how much of it must be seen, and a plan to read it.

    >>> analyse_font("digits").fixing.sets
    ('0457', '2347', '2457', '2479', '3457', '3467')
    """
    return font_analysis.analyse(find_font(font))
