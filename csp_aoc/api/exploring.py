"""Looking inside a puzzle: lines, fonts, rule graphs and the polymer itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from csp_aoc.api.loading import Source, as_displays, as_polymer
from csp_aoc.api.solving import request_for
from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.progress import announce

if TYPE_CHECKING:
    import networkx as nx

    from csp_aoc.polymer.dynamics.analysis import Analysis, Dynamics
    from csp_aoc.polymer.strings.words import WordCount
    from csp_aoc.segments.explain.explanation import Explanation
    from csp_aoc.segments.explain.font_analysis import FontAnalysis
    from csp_aoc.segments.fonts.built_in import FontChoice


def explain(puzzle: Source, line: int | None = None) -> Explanation:
    """The verdict on each day 8 line, and why; or on one `line`, with its deduction.

    >>> (ambiguous,) = explain("acdeg | acdeg\\n").lines
    >>> ambiguous.wirings, ambiguous.readings
    (720, ['2', '3', '5'])
    """
    from csp_aoc.segments.explain.explanation import Explanation, explain_line

    displays = as_displays(puzzle, "explain")
    line = None if line is None else check_whole("the line", line, 1)
    explained = []
    for entry in displays.lines:
        if line in (None, entry.number):
            announce(f"explaining line {entry.number:,}")
            explained.append(explain_line(displays.font, entry, with_deduction=line is not None))
    if line is not None and not explained:
        nearest = min(displays.lines, key=lambda entry: abs(entry.number - line))
        raise UsageError(f"no entry starts on line {line}: the nearest is on line {nearest.number}")
    return Explanation(displays.font, tuple(explained))


def analyse_font(font: FontChoice = "digits") -> FontAnalysis:
    """The symmetries of a font, how much of it must be seen, and a plan to read it.

    >>> analyse_font("digits").fixing.sets
    ('0457', '2347', '2457', '2479', '3457', '3467')
    """
    from csp_aoc.segments.explain.font_analysis import analyse
    from csp_aoc.segments.fonts.built_in import find_font

    return analyse(find_font(font))


def analyse_graph(puzzle: Source, steps: int = 40) -> Dynamics:
    """The structure, growth, exact limits and proved leaders of a day 14 puzzle.

    The counts at step `steps` are given beside the limits.
    """
    return _analysis(puzzle, steps).dynamics()


def rule_graph(puzzle: Source, steps: int = 40) -> nx.MultiDiGraph[str]:
    """A node for each reachable pair, with its `class`, `limit`, and `count` at step `steps`."""
    return _analysis(puzzle, steps).labelled_graph()


def _analysis(puzzle: Source, steps: int) -> Analysis:
    from csp_aoc.polymer.dynamics.analysis import MOST_STEPS, Analysis

    steps = check_whole("steps", steps, 0, MOST_STEPS)
    return Analysis(as_polymer(puzzle, "the rule graph"), steps)


def polymer_slice(puzzle: Source, steps: int, start: int, stop: int) -> str:
    """The letters from `start` up to `stop` at a step, or up to the polymer's end if sooner.

    >>> polymer_slice("AB\\nAB -> A\\nAA -> B\\nBA -> A\\nBB -> A", 1000, 10**300, 10**300 + 3)
    'BAA'
    """
    from csp_aoc.polymer.strings.slices import letters_between

    steps = check_whole("steps", steps, 0)
    start = check_whole("the start of a slice", start, 0)
    stop = check_whole("the end of a slice", stop, start)
    return letters_between(as_polymer(puzzle, "polymer"), steps, start, stop)


def find_word(puzzle: Source, word: str, steps: int, *, mod: int | None = None) -> WordCount:
    """How often a word occurs at a step, and the first step at which it does, if any."""
    from csp_aoc.polymer.strings.words import find

    (steps,), mod = request_for(14, steps, mod)
    return find(as_polymer(puzzle, "polymer"), word, steps, mod)
