"""Where a polymer ends up: everything that its rule graph implies."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from math import lcm
from typing import NamedTuple, cast

import networkx as nx
from flint import acb, fmpz_mat, fmpz_poly

from csp_aoc.base.numerals import Brief, last_that_holds
from csp_aoc.base.progress import announce
from csp_aoc.contract import solver_named
from csp_aoc.polymer import rule_graph as graph
from csp_aoc.polymer.algebra.pair_matrix import END, PairMatrix
from csp_aoc.polymer.algebra.roots import Rate, radius, written
from csp_aoc.polymer.auto import counts_by
from csp_aoc.polymer.dynamics import limits
from csp_aoc.polymer.dynamics.leaders import Leadership, Race
from csp_aoc.polymer.dynamics.limits import Frequencies
from csp_aoc.polymer.rules import Extreme, LetterCounts, Pair, Polymer, leaders_among
from csp_aoc.polymer.solvers import SOLVERS, recurrence

MOST_STEPS = 10_000
LARGEST_EXACT = {
    "int32": 2**31 - 1,
    "uint32": 2**32 - 1,
    "double": 2**53,
    "int64": 2**63 - 1,
    "uint64": 2**64 - 1,
}


class Growth(NamedTuple):
    """The length is of the order n^power * rate^n."""

    rate: float
    power: int
    polynomial: str
    """The rate's minimal polynomial."""


class SelfCheck(NamedTuple):
    """Whether the direct count solver bears out the recurrence and the leaders at a late step."""

    step: int
    agrees: bool


@dataclass(frozen=True, repr=False)
class Dynamics(Brief):
    """Each list of limits has entry r for the steps that are r modulo its length."""

    growth: Growth
    recurrence_order: int
    most_common: Leadership
    least_common: Leadership
    limits: list[Frequencies]
    pair_limits: list[Frequencies] = field(repr=False)
    classes: list[graph.PairClass] = field(repr=False)
    class_shares: list[Frequencies] = field(repr=False)
    """Keyed by each class's first pair."""
    unused_rules: list[Pair] = field(repr=False)
    factors: list[tuple[fmpz_poly, int]] = field(repr=False)
    """Of the least polynomial that all letter counts satisfy, with their powers."""
    second_eigenvalue: float | None = field(repr=False)
    """The size of that polynomial's next root after the rate, if it has one."""
    overflow_steps: dict[str, int | None] = field(repr=False)
    check: SelfCheck = field(repr=False)
    step: int = field(repr=False)
    counts: LetterCounts = field(repr=False)
    """At `step`, as are the counts on the nodes of `graph`."""
    graph: "nx.MultiDiGraph[Pair]" = field(repr=False)
    polymer: Polymer = field(repr=False)

    @cached_property
    def eigenvalues(self) -> list[complex]:
        """All roots of the recurrence, the largest first. Hundreds of them take seconds."""
        roots = (
            complex(root)
            for factor, power in self.factors
            for root, _ in cast("list[tuple[acb, int]]", factor.complex_roots()) * power
        )
        return sorted(roots, key=lambda root: (-round(abs(root), 12), -root.real, -root.imag))


class Analysis:
    """Works each thing out once, and only if it is asked for."""

    def __init__(self, polymer: Polymer, step: int) -> None:
        announce("finding the recurrence")
        self._polymer, self._step = polymer, step
        self._matrix = PairMatrix(polymer)
        self._sequences = recurrence.letter_sequences(self._matrix)
        self._factors = self._sequences.factors
        self._rate = Rate([factor for factor, _ in self._factors])
        self._power = next(n for factor, n in self._factors if factor == self._rate.polynomial) - 1
        self._graph = graph.build(polymer)
        self._classes = graph.classes(self._graph)
        announce("finding the limits")
        self._weights = limits.limiting_weights(self._matrix, self._rate, self._period())

    def dynamics(self) -> Dynamics:
        matrix, polymer = self._matrix, self._polymer
        letter_limits = self._limits_of(
            {
                letter: [pair for pair in matrix.pairs if pair[0] == letter]
                for letter in matrix.letters
            }
        )
        announce("proving the leaders")
        leaders = self._leaders(letter_limits)
        announce("finding the second eigenvalue")
        return Dynamics(
            growth=Growth(float(self._rate), self._power, written(self._rate.polynomial)),
            recurrence_order=self._sequences.polynomial.degree(),
            most_common=leaders[max],
            least_common=leaders[min],
            limits=letter_limits,
            pair_limits=self._pair_limits,
            classes=self._classes,
            class_shares=self._limits_of({c.pairs[0]: list(c.pairs) for c in self._classes}),
            unused_rules=sorted(polymer.rules.keys() - self._graph.nodes),
            factors=self._factors,
            second_eigenvalue=self._second_eigenvalue(),
            overflow_steps={kind: self._first_above(n) for kind, n in LARGEST_EXACT.items()},
            check=self._check(leaders),
            step=self._step,
            counts=dict(zip(matrix.letters, self._sequences.at(self._step))),
            graph=self.labelled_graph(),
            polymer=polymer,
        )

    def labelled_graph(self) -> "nx.MultiDiGraph[Pair]":
        counts = dict(
            zip(self._matrix.pairs, next(islice(self._matrix.history(), self._step, None)))
        )
        for number, pair_class in enumerate(self._classes, 1):
            for pair in pair_class.pairs:
                shares = [residue[pair] for residue in self._pair_limits]
                self._graph.nodes[pair].update(
                    {
                        "class": number,
                        "closed": pair_class.is_closed,
                        "inserts": self._polymer.rules.get(pair, ""),
                        "limit": sum(share.value for share in shares) / len(shares),
                        "count": counts[pair],
                    }
                )
        self._graph.graph["step"] = self._step
        return self._graph

    def _period(self) -> int:
        """The lcm of the periods of the classes that have the rate as an eigenvalue."""
        period = 1
        for pairs, _, own in self._classes:
            if own and period % own:
                characteristic = fmpz_mat(graph.adjacency(self._graph, list(pairs))).charpoly()
                if (characteristic % self._rate.polynomial).is_zero():
                    period = lcm(period, own)
        return period

    @cached_property
    def _pair_limits(self) -> list[Frequencies]:
        return self._limits_of({pair: [pair] for pair in self._matrix.pairs if END not in pair})

    def _limits_of(self, groups: dict[str, list[Pair]]) -> list[Frequencies]:
        residues = []
        for vector in self._weights:
            weight = dict(zip(self._matrix.pairs, vector))
            sums = {
                name: sum(map(weight.__getitem__, pairs), fmpz_poly())
                for name, pairs in groups.items()
            }
            residues.append(limits.frequencies(sums, self._rate))
        return limits.shortest_cycle(residues)

    def _leaders(self, letter_limits: list[Frequencies]) -> dict[Extreme, Leadership]:
        signs: dict[Extreme, int] = {max: 1, min: -1}
        changing = {
            extreme: Leadership("changing")
            for extreme, sign in signs.items()
            if len(letter_limits) > 1 and len(limits.strict_leaders(letter_limits, sign)) > 1
        }
        return changing | Race(self._matrix).settle([e for e in signs if e not in changing])

    def _second_eigenvalue(self) -> float | None:
        if self._power:
            return float(self._rate)
        sizes = [radius(factor) for factor, _ in self._factors if factor != self._rate.polynomial]
        if self._rate.polynomial.degree() > 1:
            sizes.append(self._rate.conjugates_radius())
        return min(max(sizes), float(self._rate)) if sizes else None

    def _first_above(self, bound: int) -> int | None:
        """Counts never fall, so a search by halves finds it, even at step 2**64."""
        is_bounded = self._rate.polynomial == fmpz_poly([-1, 1]) and not self._power
        if is_bounded and max(self._sequences.at(len(self._matrix.pairs))) <= bound:
            return None
        return last_that_holds(lambda step: max(self._sequences.at(step)) <= bound) + 1

    def _check(self, leaders: dict[Extreme, Leadership]) -> SelfCheck:
        """Past every term from which the recurrence or a certificate was made."""
        certified = (leadership.certified_at or 0 for leadership in leaders.values())
        step = max(3 * len(self._matrix.pairs), *certified) + 50
        (counted,) = counts_by(solver_named("pair-counts", SOLVERS), self._polymer, [step], None)
        predicted = dict(zip(self._matrix.letters, self._sequences.at(step)))
        leaders_hold = all(
            leadership.letters == leaders_among(counted, extreme)
            for extreme, leadership in leaders.items()
            if leadership.status == "settled"
        )
        return SelfCheck(step, predicted == counted and leaders_hold)
