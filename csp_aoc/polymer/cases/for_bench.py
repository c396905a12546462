"""The parameters of day 14 that `bench` varies."""

from collections.abc import Callable
from random import Random
from typing import Any

from csp_aoc.contract import Request, Setting, Sweep
from csp_aoc.polymer.cases.generate import REAL_LETTERS, random_polymer
from csp_aoc.polymer.cases.reference import truth
from csp_aoc.polymer.rules import Polymer

_STEPS = 200
_PRIME = 2**61 - 1


def _jobs(letters: int | str, steps: int, setting: Setting) -> list[tuple[Polymer, Request]]:
    random = Random(setting.seed)
    return [
        (random_polymer(random, letters), Request((steps,))) for _ in range(setting.instances or 1)
    ]


def _checker(polymer: Polymer, request: Request) -> Callable[[int, Any], bool]:
    """Modulo a large prime, so that the reference reaches any step."""
    residues = truth(polymer, request._replace(modulus=_PRIME))
    return lambda step, counts: bool({a: n % _PRIME for a, n in counts.items()} == residues[step])


SWEEPS = (
    Sweep(
        "steps",
        lambda _: "steps of a puzzle-shaped table",
        lambda _: (10, 100, 1000, 10**4, 10**5),
        lambda steps, setting: _jobs(REAL_LETTERS, steps, setting),
        _checker,
    ),
    Sweep(
        "alphabet",
        lambda _: f"letters in a complete table, at step {_STEPS}",
        lambda _: (2, 4, 8, 16, 26),
        lambda letters, setting: _jobs(letters, _STEPS, setting),
        _checker,
    ),
)
