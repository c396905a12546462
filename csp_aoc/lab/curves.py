"""What the samples of a sweep show: ratios, growth, and crossings."""

from itertools import combinations, pairwise
from math import exp, log
from statistics import linear_regression, median
from typing import NamedTuple

from csp_aoc.lab.benchmarking import Cell, SweepResult

_SIZES_IN_A_FIT = 3


class Ratio(NamedTuple):
    """Of two solvers' times, taken round by round."""

    median: float
    low: float
    high: float


class Crossing(NamedTuple):
    size: float
    faster_below: str
    faster_above: str
    seconds: float


def ratio(cell: Cell, other: Cell) -> Ratio:
    ratios = [own / theirs for own, theirs in zip(cell.samples, other.samples)]
    return Ratio(median(ratios), min(ratios), max(ratios))


def fastest(sweep: SweepResult, size: int, kind: str | None = None) -> Cell | None:
    cells = [cell for cell in sweep.timed(size=size) if kind in (None, sweep.kinds[cell.solver])]
    return min(cells, key=lambda cell: cell.median, default=None)


def growth(sweep: SweepResult, solver: str) -> float | None:
    """The k in time ~ size^k, fitted to the largest sizes, where fixed costs matter least."""
    cells = sweep.timed(solver)[-_SIZES_IN_A_FIT:]
    if len(cells) < 2:
        return None
    return linear_regression([log(c.size) for c in cells], [log(c.median) for c in cells]).slope


def crossings(sweep: SweepResult) -> list[Crossing]:
    """Where one solver overtakes another. A lead counts only if it held in every round."""
    found = []
    for one, other in combinations(sweep.kinds, 2):
        theirs = {cell.size: cell for cell in sweep.timed(other)}
        ratios = [
            (cell, ratio(cell, theirs[cell.size]))
            for cell in sweep.timed(one)
            if cell.size in theirs
        ]
        leads = [(cell, log(r.median)) for cell, r in ratios if not r.low <= 1 <= r.high]
        for (small, before), (large, after) in pairwise(leads):
            if before * after < 0:
                along = before / (before - after)
                size = _between(small.size, large.size, along)
                order = (one, other) if before < 0 else (other, one)
                found.append(Crossing(size, *order, _between(small.median, large.median, along)))
    return sorted(found)


def _between(start: float, end: float, along: float) -> float:
    return exp(log(start) + along * log(end / start))
