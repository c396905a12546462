"""Looking inside day 14: rule graphs, whole families of them, and the polymer itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from csp_aoc.api.loading import Source, as_polymer
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.progress import announce
from csp_aoc.polymer.day import request
from csp_aoc.polymer.strings import complexity as factors
from csp_aoc.polymer.strings import slices, words

if TYPE_CHECKING:
    import networkx as nx

    from csp_aoc.polymer.dynamics.analysis import Analysis, Dynamics
    from csp_aoc.polymer.dynamics.survey import Survey, SurveyRow


def analyse_graph(
    puzzle: Source,
    steps: int = 40,
    *,
    formulas: bool = False,
    sensitivity: bool = False,
    partial: bool = False,
) -> Dynamics:
    """The structure, growth, exact limits and proved leaders of a day 14 puzzle.

    The counts at step `steps` are given beside the limits. `formulas` adds each letter's generating
    function and closed form, and `sensitivity` the spread after each change of one rule.
    """
    analysis, steps = _analysis(puzzle, steps, partial)
    return analysis.dynamics(steps, formulas, sensitivity)


def rule_graph(
    puzzle: Source, steps: int = 40, *, weighted: bool = False, partial: bool = False
) -> nx.DiGraph[str]:
    """A node for each reachable pair, with its `class`, `limit`, and `count` at step `steps`.

    It is a `MultiDiGraph` or, if `weighted`, a `DiGraph` whose edges have a `weight` of 1 or 2.
    """
    from csp_aoc.polymer.rule_graph import with_weights

    analysis, steps = _analysis(puzzle, steps, partial)
    graph = analysis.labelled_graph(steps)
    return with_weights(graph) if weighted else graph


def _analysis(puzzle: Source, steps: int, partial: bool) -> tuple[Analysis, int]:
    from csp_aoc.polymer.dynamics.analysis import MOST_STEPS, Analysis

    steps = check_whole("steps", steps, 0, MOST_STEPS)
    polymer = as_polymer(puzzle, "the rule graph", partial)
    announce("finding the recurrence")
    return Analysis(polymer), steps


def survey(
    letters: int,
    template: str = "AB",
    *,
    partial: bool = False,
    sample: int | None = None,
    seed: int = 0,
    where: Callable[[SurveyRow], object] | None = None,
) -> Survey:
    """The rows of `survey_rows`, or those `where` a test holds, with their kinds and records.

    >>> [kind.rows for kind in survey(2).kinds]
    [8]
    """
    from csp_aoc.polymer.dynamics.survey import summarised

    rows = survey_rows(letters, template, partial=partial, sample=sample, seed=seed)
    return summarised(letters, template, filter(where, rows), sample is not None)


def survey_rows(
    letters: int,
    template: str = "AB",
    *,
    partial: bool = False,
    sample: int | None = None,
    seed: int = 0,
) -> Iterator[SurveyRow]:
    """Every table on so many letters, or a `sample` of them, each analysed when it is asked for."""
    from csp_aoc.polymer.dynamics.survey import rows

    return rows(letters, template, partial, sample, seed)


def polymer_slice(
    puzzle: Source, steps: int, start: int, stop: int, *, partial: bool = False
) -> str:
    """The letters from `start` up to `stop` at a step, or up to the polymer's end if sooner.

    >>> polymer_slice("AB\\nAB -> A\\nAA -> B\\nBA -> A\\nBB -> A", 1000, 10**300, 10**300 + 3)
    'BAA'
    """
    bounds = _bounds(steps, start, stop)
    return slices.letters_between(as_polymer(puzzle, "polymer", partial), *bounds)


def polymer_counts(
    puzzle: Source, steps: int, start: int, stop: int, *, partial: bool = False
) -> slices.SliceCounts:
    """How often each letter occurs in that same slice, however long it is."""
    bounds = _bounds(steps, start, stop)
    return slices.counts_between(as_polymer(puzzle, "polymer", partial), *bounds)


def _bounds(steps: int, start: int, stop: int) -> tuple[int, int, int]:
    start = check_whole("the start of a slice", start, 0)
    return check_whole("steps", steps, 0), start, check_whole("the end of a slice", stop, start)


def find_word(
    puzzle: Source, word: str, steps: int, *, mod: int | None = None, partial: bool = False
) -> words.WordCount:
    """How often a word occurs at a step, and the first step at which it does, if any."""
    wanted = request(check_whole("steps", steps, 0), mod)
    return words.find(as_polymer(puzzle, "polymer", partial), word, wanted.steps[0], wanted.modulus)


def complexity(puzzle: Source, longest: int, *, partial: bool = False) -> factors.Complexity:
    """How many different words of 1, 2, ... `longest` letters ever appear.

    >>> complexity("AB\\nAA -> B\\nAB -> B\\nBA -> A\\nBB -> A", 5).complexity
    [2, 4, 6, 10, 12]
    """
    longest = check_whole("the length of the words", longest, 1, factors.LONGEST_WORD)
    return factors.complexity(as_polymer(puzzle, "polymer", partial), longest)
