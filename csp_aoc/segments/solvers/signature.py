"""Name each pattern by the sum of its wires' frequencies, which no wiring changes.

Over the ten digits, the segments a to g are lit 8, 6, 8, 7, 4, 9 and 7 times. Summed over a digit:

    digit       0   1   2   3   4   5   6   7   8   9
    signature  42  17  34  39  30  37  41  25  49  45

All ten differ. Yet 25,200 impossible lines have these same ten signatures, so the labels count
only once their columns prove that a wiring exists.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import compress

from csp_aoc.base.effort import Effort
from csp_aoc.base.errors import NotApplicableError
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, unlabelled
from csp_aoc.segments.witness import columns


def signatures(font: Font, masks: Collection[Mask]) -> list[int]:
    rows = list(map(font.row, masks))
    frequencies = list(map(sum, zip(*rows)))
    return [sum(compress(frequencies, row)) for row in rows]


def collisions(font: Font) -> list[str]:
    """The groups of glyphs that share a signature."""
    scores = signatures(font, font.glyphs)
    shared = dict.fromkeys(score for score in scores if scores.count(score) > 1)
    return ["".join(n for n, own in zip(font.names, scores) if own == score) for score in shared]


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    if groups := collisions(font):
        raise NotApplicableError(f"signatures collide on the glyphs {', '.join(groups)}")
    expected, valid = signatures(font, font.glyphs), columns(font, font.glyphs)
    for line in lines:
        evidence = line.evidence
        pattern_of = dict(zip(signatures(font, evidence), evidence))
        in_order = [pattern_of.get(signature, 0) for signature in expected]
        if len(evidence) == len(expected) and columns(font, in_order) == valid:
            yield "".join([font.names[in_order.index(output)] for output in line.outputs])
        else:
            yield unlabelled(font, evidence)
