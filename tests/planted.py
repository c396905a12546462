"""Faulty solvers, which `lab` loads by this module's name as it does the real ones."""

import os
import time

from csp_aoc.contract import Solver
from csp_aoc.polymer.solvers import pair_counts
from csp_aoc.segments.line import NoReading
from csp_aoc.segments.solvers import bitmask


def solver(fault, kind="specialised"):
    return Solver(fault, kind, __name__, "anything", options={"fault": fault})


def read(font, lines, effort, fault):
    if fault == "abort":
        os.abort()
    readings = list(bitmask.read(font, lines, effort))
    if fault == "swap":  # so that both totals stay right
        readings[4], readings[7] = readings[7], readings[4]
    if fault in ("declines", "exhausted"):
        readings = [NoReading.DECLINED if fault == "declines" else NoReading.UNKNOWN] * len(lines)
    for reading in readings[: {"first only": 1, "hang": 3, "raises": 3}.get(fault)]:
        effort.counts["lines"] += 1
        yield reading
    if fault == "hang":
        time.sleep(60)
    if fault == "raises":
        raise KeyError("planted")
    if fault == "too many":
        yield "0000"


reaches = pair_counts.reaches


def count(polymer, steps, modulus, fault):
    """From step 777 on, "late" gives every letter one too many, so that the spread stays right."""
    for step, counts in zip(steps, pair_counts.count(polymer, steps, modulus)):
        yield {letter: n + (fault == "late" and step >= 777) for letter, n in counts.items()}
        if fault == "first only":
            return
