"""Day 14 as `judge` sees it."""

from random import Random

from csp_aoc.polymer import auto
from csp_aoc.polymer.cases.experiments import observe
from csp_aoc.polymer.cases.for_check import cases, controls, strict_cases
from csp_aoc.polymer.cases.generate import random_polymer
from csp_aoc.polymer.cases.known_faults import KNOWN_FAULTS
from csp_aoc.polymer.cases.simplify import simpler
from csp_aoc.polymer.parsing import format, parse
from csp_aoc.polymer.rules import Polymer

__all__ = [
    "KNOWN_FAULTS",
    "NUMBER",
    "answers",
    "cases",
    "controls",
    "format",
    "observe",
    "ordinary",
    "parse",
    "simpler",
    "strict_cases",
]

NUMBER = 14


def ordinary(random: Random) -> Polymer:
    return random_polymer(random)


def answers(puzzle: Polymer) -> tuple[int, int]:
    return auto.answers(puzzle).parts
