"""Day 14 as the API sees it."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from csp_aoc.base.errors import UsageError
from csp_aoc.base.numerals import check_whole
from csp_aoc.base.text import File, NumberedLine
from csp_aoc.base.user_code import UserCode
from csp_aoc.contract import Answers, Request, Solver, solver_named
from csp_aoc.polymer import auto, parsing
from csp_aoc.polymer.rules import Polymer
from csp_aoc.polymer.solvers import SOLVERS

__all__ = ["SOLVERS"]

OPTIONS_OF_GENERATE = ("alphabet", "length", "rule_share")
OPTIONS = ("partial", "rules", "steps", "mod", *OPTIONS_OF_GENERATE)
PREFIXES = ()
ROLES = ("day14_solver",)


def choose(base: str | UserCode, switches: Sequence[str]) -> Solver:
    if isinstance(base, str):
        return solver_named("/".join([base, *switches]), SOLVERS)
    if switches:
        raise UsageError(f"{base.name} is no constraint model, so it takes no switches")
    module = "csp_aoc.polymer.solvers.user"
    return Solver(
        base.name, "user", module, "up to 100,000 steps with a modulus", options={"code": base}
    )


def line_up(chosen: Sequence[Solver]) -> tuple[Sequence[Solver], dict[str, str]]:
    return chosen or SOLVERS, {}


def parse(
    lines: Iterator[NumberedLine], partial: bool = False, rules: Mapping[str, str] = {}
) -> Polymer:
    return parsing.parse(lines, partial=partial, changes=rules)


def request(steps: int | None = None, mod: int | None = None) -> Request:
    if steps is None:
        if mod is not None:
            raise UsageError("--mod needs --steps")
        return Request()
    modulus = None if mod is None else check_whole("the modulus", mod, 1)
    return Request((check_whole("steps", steps, 0),), modulus)


def solve(puzzle: Polymer, solver: Solver | None, **options: Any) -> Answers | auto.Counts:
    wanted = request(**options)
    if wanted.steps:
        return auto.counts_at(puzzle, wanted.steps[0], wanted.modulus, solver)
    return auto.answers(puzzle, solver)


def solve_file(
    file: File,
    lines: Iterator[NumberedLine],
    solver: Solver | None,
    partial: bool = False,
    rules: Mapping[str, str] = {},
    **options: Any,
) -> Answers | auto.Counts:
    return solve(parse(lines, partial, rules), solver, **options)


def generate(random: Random, **options: Any) -> Iterator[str]:
    from csp_aoc.polymer.cases.generate import random_polymer

    return iter([parsing.format(random_polymer(random, **options))])
