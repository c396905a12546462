"""Name the patterns by their lengths and XOR popcounts, which no wiring changes.

For the puzzle's digits, lengths give 1, 4, 7 and 8, and then:

    digit   length   XOR with   popcount
      6       6         1          6
      2       5         4          5
      3       5         1          3
      5       5         6          1
      9       6         3          1
      0       6      (what is left)

Other fonts get such a table from plan.py. There is no search, but the price is twofold. Every
glyph must be seen. And the rules assume a valid line: they give a number for many a typo, so the
labels count only once their columns prove that a wiring exists.
"""

from collections.abc import Iterable, Iterator, Sequence

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, unlabelled
from csp_aoc.segments.solvers.plan import PlanRule, plan_for
from csp_aoc.segments.witness import columns


def label(rules: Sequence[PlanRule], patterns: Iterable[Mask]) -> dict[str, Mask]:
    """The pattern of each glyph, as far as the rules find one."""
    unnamed, pattern_of = list(patterns), dict[str, Mask]()
    for glyph, length, distances in rules:
        fitting = [pattern for pattern in unnamed if pattern.bit_count() == length]
        for known, distance in distances:
            fitting = [p for p in fitting if (p ^ pattern_of[known]).bit_count() == distance]
        if not fitting:
            break
        pattern_of[glyph] = fitting[0]
        unnamed.remove(fitting[0])
    return pattern_of


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    rules, inseparable = plan_for(font)
    if inseparable:
        raise NotApplicableError(f"no plan separates the glyphs {', '.join(inseparable)}")
    valid = columns(font, [font.glyph_of[rule.glyph] for rule in rules])
    for line in lines:
        evidence = line.evidence
        name_of = {pattern: name for name, pattern in label(rules, evidence).items()}
        if len(name_of) == len(evidence) and columns(font, list(name_of)) == valid:
            yield "".join(map(name_of.__getitem__, line.outputs))
        else:
            yield unlabelled(font, evidence)
