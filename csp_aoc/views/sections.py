"""What the report is given to show."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections import Counter

    from csp_aoc.base.errors import PlacedError
    from csp_aoc.contract import Answers
    from csp_aoc.lab.comparing import Comparison
    from csp_aoc.polymer.dynamics.analysis import Dynamics
    from csp_aoc.segments.explain.explanation import Explanation, LineExplanation


class Day8Section(NamedTuple):
    verdicts: Counter[str]
    lines: list[LineExplanation]
    """The first ones, and then all that have no single reading."""
    featured: Explanation
    ablation: Comparison


class Day14Section(NamedTuple):
    dynamics: Dynamics
    counts_by_step: list[dict[str, int]]


class Section(NamedTuple):
    name: str
    answers: Answers | PlacedError
    comparison: Comparison
    details: Day8Section | Day14Section
