"""A line as a subgraph of its font, matched by networkx's VF2.

The wire-pattern graph of a line must embed in the segment-glyph graph of the font. Matched as it
stands, VF2 tries every order of wires that nothing tells apart. So both graphs are projected on to
their patterns: a node's weight is its length, and an edge's is the size of an overlap. That forgets
how three patterns overlap, so a match counts only if its columns show a wiring.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice

import networkx as nx
from networkx.algorithms.isomorphism import GraphMatcher

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line, Outcome, outcomes, the_only
from csp_aoc.segments.witness import columns

MOST_PAIRS_TRIED = 1_000_000


def projection(masks: Iterable[Mask]) -> "nx.Graph[Mask]":
    graph: nx.Graph[Mask] = nx.Graph()
    graph.add_nodes_from(masks)
    graph.add_weighted_edges_from((a, b, (a & b).bit_count()) for a, b in combinations(graph, 2))
    return graph


class _Matcher(GraphMatcher):
    """Matches glyphs (the first graph) with patterns (the second), avoiding one reading."""

    def __init__(
        self, glyphs: "nx.Graph[Mask]", patterns: "nx.Graph[Mask]", effort: Effort
    ) -> None:
        super().__init__(glyphs, patterns)
        self.avoided: dict[Mask, Mask] = {}
        self._effort, self._budget = effort, Budget(MOST_PAIRS_TRIED)

    def syntactic_feasibility(self, glyph: Mask, pattern: Mask) -> bool:
        """Both graphs are complete, so their shapes rule nothing out."""
        return True

    def semantic_feasibility(self, glyph: Mask, pattern: Mask) -> bool:
        self._budget.spend()
        self._effort.counts["pairs tried"] += 1
        matched: dict[Mask, Mask] = self.core_2
        return (
            glyph.bit_count() == pattern.bit_count()
            and all(self.G1[glyph][g] == self.G2[pattern][p] for p, g in matched.items())
            and not (self.avoided and self.avoided.items() <= {*matched.items(), (pattern, glyph)})
        )


def read(font: Font, lines: Iterable[Line], effort: Effort) -> Iterator[Outcome]:
    glyphs = projection(font.glyphs)

    def readings(line: Line) -> Iterator[str]:
        # VF2 takes nodes in their order, and outputs come first so that avoiding them cuts early.
        in_order = chain(line.outputs, sorted(line.patterns, key=int.bit_count))
        matcher = _Matcher(glyphs, effort.building(projection, in_order), effort)
        for _ in range(2):
            matches = (
                {pattern: glyph for glyph, pattern in match.items()}
                for match in matcher.subgraph_isomorphisms_iter()
                if columns(font, list(match)) == columns(font, list(match.values()))
            )
            for glyph_of in islice(matches, 1):
                yield font.read(glyph_of[output] for output in line.outputs)
                matcher.avoided = {output: glyph_of[output] for output in line.outputs}

    return outcomes(lambda line: the_only(readings(line)), lines)
