"""Where a polymer ends up: everything that its rule graph implies."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from math import lcm
from typing import NamedTuple

import networkx as nx
from flint import fmpz_mat, fmpz_poly

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import LimitError
from csp_aoc.base.numerals import last_that_holds
from csp_aoc.base.progress import announce
from csp_aoc.polymer import rule_graph
from csp_aoc.polymer.algebra.notation import written
from csp_aoc.polymer.algebra.pair_matrix import END, PairMatrix
from csp_aoc.polymer.algebra.roots import Rate, integers, radius, roots_of
from csp_aoc.polymer.dynamics import limits
from csp_aoc.polymer.dynamics.formulas import Formula, formula
from csp_aoc.polymer.dynamics.leaders import Leadership, Race
from csp_aoc.polymer.dynamics.limits import Frequencies
from csp_aoc.polymer.dynamics.sensitivity import Change, sensitivity
from csp_aoc.polymer.rule_graph import PairClass
from csp_aoc.polymer.rules import LetterCounts, Pair, Polymer, leaders_among, spread
from csp_aoc.polymer.solvers import pair_counts, recurrence

MOST_STEPS = 10_000
LONGEST_PERIOD = 240
LARGEST_EXACT = {
    "int32": 2**31 - 1,
    "uint32": 2**32 - 1,
    "double": 2**53,
    "int64": 2**63 - 1,
    "uint64": 2**64 - 1,
}
_FEWEST_STEPS_FOLLOWED = 50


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
    classes: list[PairClass] = field(repr=False)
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
    """At `step`, as are `spread`, `sensitivity` and the counts on the nodes of `graph`."""
    shares: dict[str, list[float]] = field(repr=False)
    """Each letter's frequency from step 0, until well after the leaders settle."""
    graph: "nx.MultiDiGraph[Pair]" = field(repr=False)
    polymer: Polymer = field(repr=False)
    formulas: dict[str, Formula] | None = field(repr=False)
    sensitivity: tuple[Change, ...] | None = field(repr=False)

    @property
    def spread(self) -> int:
        return spread({letter: count for letter, count in self.counts.items() if count})

    @cached_property
    def eigenvalues(self) -> list[complex]:
        """The roots of the recurrence, the largest first. Hundreds of them take seconds.

        They are those eigenvalues of the graph that the letter counts show, not its whole spectrum.
        """
        roots = (z for f, power in self.factors for z in roots_of(integers(f), 64) * power)
        return sorted(map(complex, roots), key=lambda z: (-round(abs(z), 12), -z.real, -z.imag))

    def counts_by_step(self) -> Iterator[dict[str, int]]:
        """Of each letter and then each pair, up to `step`. Together they might fill the memory."""
        matrix = PairMatrix(self.polymer)
        for counts in islice(matrix.history(), self.step + 1):
            of_pairs = {pair: n for pair, n in zip(matrix.pairs, counts) if END not in pair}
            yield dict(zip(matrix.letters, matrix.by_letter(counts))) | of_pairs


class Analysis:
    """Works each thing out once, and only if it is asked for."""

    def __init__(self, polymer: Polymer) -> None:
        self._polymer, self._matrix = polymer, PairMatrix(polymer)
        self._sequences = recurrence.letter_sequences(self._matrix)
        self._factors = self._sequences.factors
        self._rate = Rate([factor for factor, _ in self._factors])
        self.recurrence_order = self._sequences.polynomial.degree()
        self.race = Race(self._matrix)

    def dynamics(self, step: int, with_formulas: bool, with_sensitivity: bool) -> Dynamics:
        matrix, polymer, sequences = self._matrix, self._polymer, self._sequences
        changes = sensitivity(polymer, step) if with_sensitivity else None
        announce("proving the leaders")
        most, least = self.race.leadership.values()
        announce("finding the limits")
        last = max(_FEWEST_STEPS_FOLLOWED, 2 * (most.from_step or 0), 2 * (least.from_step or 0))
        history = list(map(self.race.counts_at, range(last + 1)))
        shares = zip(*([n / total for n in own] for own, total in zip(history, map(sum, history))))
        formulas = (formula(sequences.polynomial, terms) for terms in sequences.terms)
        return Dynamics(
            growth=self.growth,
            recurrence_order=self.recurrence_order,
            most_common=most,
            least_common=least,
            limits=self.letter_limits,
            pair_limits=self._pair_limits,
            classes=self._classes,
            class_shares=self._limits_of({c.pairs[0]: list(c.pairs) for c in self._classes}),
            unused_rules=sorted(polymer.rules.keys() - matrix.first_steps.keys()),
            factors=self._factors,
            second_eigenvalue=self.second_eigenvalue,
            overflow_steps={kind: self._first_above(n) for kind, n in LARGEST_EXACT.items()},
            check=self._check(),
            step=step,
            counts=dict(zip(matrix.letters, sequences.at(step))),
            shares=dict(zip(matrix.letters, map(list, shares))),
            graph=self.labelled_graph(step),
            polymer=polymer,
            formulas=dict(zip(matrix.letters, formulas)) if with_formulas else None,
            sensitivity=changes,
        )

    @cached_property
    def growth(self) -> Growth:
        power = next(n for factor, n in self._factors if factor == self._rate.polynomial) - 1
        return Growth(float(self._rate), power, written(self._rate.polynomial))

    @cached_property
    def letter_limits(self) -> list[Frequencies]:
        pairs, letters = self._matrix.pairs, self._matrix.letters
        return self._limits_of({a: [pair for pair in pairs if pair[0] == a] for a in letters})

    @cached_property
    def second_eigenvalue(self) -> float | None:
        rate = self._rate
        if self.growth.power:
            return self.growth.rate
        sizes = [radius(factor) for factor, _ in self._factors if factor != rate.polynomial]
        if rate.polynomial.degree() > 1:
            sizes.append(rate.conjugates_radius())
        return min(max(sizes), self.growth.rate) if sizes else None

    def labelled_graph(self, step: int) -> "nx.MultiDiGraph[Pair]":
        counts = dict(zip(self._matrix.pairs, next(islice(self._matrix.history(), step, None))))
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
        self._graph.graph["step"] = step
        return self._graph

    @cached_property
    def _graph(self) -> "nx.MultiDiGraph[Pair]":
        return rule_graph.build(self._polymer)

    @cached_property
    def _classes(self) -> list[PairClass]:
        return rule_graph.classes(self._graph)

    @cached_property
    def _weights(self) -> list[list[fmpz_poly]]:
        return limits.limiting_weights(self._matrix, self._rate, self._period())

    def _period(self) -> int:
        """The lcm of the periods of the classes that have the rate as an eigenvalue.

        At a rate of 1 it does not matter. The pairs with no rule then outgrow all the others, and
        their counts never fall, so nothing oscillates.
        """
        period = 1
        for pairs, _, own in self._classes if self.growth.rate > 1 else ():
            if own and period % own:
                adjacency = fmpz_mat(rule_graph.adjacency(self._graph, list(pairs)))
                if (adjacency.charpoly() % self._rate.polynomial).is_zero():
                    period = lcm(period, own)
        if period > LONGEST_PERIOD:
            raise LimitError(
                f"the limits have a period of {period:,}, past the limit of {LONGEST_PERIOD}"
            )
        return period

    @cached_property
    def _pair_limits(self) -> list[Frequencies]:
        return self._limits_of({pair: [pair] for pair in self._matrix.pairs if END not in pair})

    def _limits_of(self, groups: dict[str, list[Pair]]) -> list[Frequencies]:
        index, residues = self._matrix.index, []
        for weights in self._weights:
            sums = {
                name: sum((weights[index[pair]] for pair in pairs), fmpz_poly())
                for name, pairs in groups.items()
            }
            residues.append(limits.frequencies(sums, self._rate))
        return limits.shortest_cycle(residues)

    def _first_above(self, bound: int) -> int | None:
        """Counts never fall, so a search by halves finds it, even at step 2**64."""
        is_bounded = self.growth[:2] == (1, 0)
        if is_bounded and max(self._sequences.at(len(self._matrix.pairs))) <= bound:
            return None
        return last_that_holds(lambda step: max(self._sequences.at(step)) <= bound) + 1

    def _check(self) -> SelfCheck:
        """Past every term from which the recurrence or a proof was made."""
        announce("checking by direct count")
        leaders = self.race.leadership
        certified = (leadership.certified_at or 0 for leadership in leaders.values())
        step = max(2 * len(self._matrix.pairs), *certified) + 10
        (counts,) = pair_counts.count(self._polymer, [step], None)
        counted = dict(sorted(counts.items()))
        predicted = dict(zip(self._matrix.letters, self._sequences.at(step)))
        leaders_hold = all(
            leadership.letters == leaders_among(counted, extreme)
            for extreme, leadership in leaders.items()
            if leadership.status == "settled"
        )
        return SelfCheck(step, predicted == counted and leaders_hold)
