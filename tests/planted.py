"""Faulty solvers, which `lab` loads by this module's name as it does the real ones."""

import os
import time

from csp_aoc.polymer.solvers import pair_counts
from csp_aoc.segments.solvers import bitmask


def read(font, lines, effort, fault="swap"):
    """Two readings change places, so that both totals stay right."""
    if fault == "hang":
        time.sleep(60)
    if fault == "abort":
        os.abort()
    readings = list(bitmask.read(font, lines, effort))
    readings[4], readings[7] = readings[7], readings[4]
    return readings


reaches = pair_counts.reaches


def count(polymer, steps, modulus):
    """From step 777 on, every letter has one too many, so that the spread stays right."""
    for step, counts in zip(steps, pair_counts.count(polymer, steps, modulus)):
        yield {letter: n + (step >= 777) for letter, n in counts.items()}
