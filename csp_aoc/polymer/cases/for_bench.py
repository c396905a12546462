"""The parameters of day 14 that `bench` varies."""

from random import Random

from csp_aoc.contract import Findings, Request, Sweep, solver_named
from csp_aoc.polymer.auto import counts_by
from csp_aoc.polymer.cases.generate import random_polymer
from csp_aoc.polymer.rules import Polymer
from csp_aoc.polymer.solvers import SOLVERS

_STEPS = 200
_PRIME = 2**61 - 1


def _by_steps(steps: int, seed: int) -> tuple[Polymer, Request]:
    return random_polymer(Random(seed)), Request((steps,))


def _by_alphabet(letters: int, seed: int) -> tuple[Polymer, Request]:
    return random_polymer(Random(seed), letters), Request((_STEPS,))


def _confirms(polymer: Polymer, request: Request, findings: Findings) -> bool:
    """By the matrix modulo a prime, which reaches any step."""
    residues = [
        {letter: n % _PRIME for letter, n in counts.items()} for counts in findings.values()
    ]
    return residues == counts_by(solver_named("matrix", SOLVERS), polymer, request.steps, _PRIME)


SWEEPS = (
    Sweep(
        "steps",
        "steps of a puzzle-shaped table",
        (10, 100, 1000, 10**4, 10**5),
        _by_steps,
        _confirms,
    ),
    Sweep(
        "alphabet",
        f"letters in a complete table, at step {_STEPS}",
        (2, 4, 8, 16, 26),
        _by_alphabet,
        _confirms,
    ),
)
