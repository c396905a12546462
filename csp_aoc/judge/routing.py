"""Finding out which day a command solves, and which file it reads."""

import os
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from csp_aoc.errors import UsageError
from csp_aoc.judge import inputs
from csp_aoc.judge.inputs import Route
from csp_aoc.judge.outputs import numbers_in
from csp_aoc.judge.programs import Command, Job
from csp_aoc.progress import announce
from csp_aoc.puzzle import Day

MOST_CANDIDATES = 20
_NO_EFFECT, _CHANGES_OUTPUT, _GIVES_AN_ANSWER = range(3)


def find_route(
    command: Command, days: Sequence[Day[Any]], input_file: str | os.PathLike[str] | None, seed: int
) -> Route:
    """`days` has one member if the user named the day."""
    root = command.folder.root
    if input_file is not None:
        return _by_name(inputs.absolute(root, input_file), str(input_file), days)
    mentioned = inputs.mentioned_in(root, command.named)
    routes = inputs.routes_in(command.folder, [*command.named, *mentioned], days)
    if len(routes) == 1:
        return routes[0]
    if routes:
        return _probe(command, routes, seed)
    if len(days) > 1:
        raise UsageError("no file under this folder parses as a puzzle: name the day with --day")
    free = (p for p in (root / "input.txt", *mentioned) if not os.path.isdir(p) and not _size(p))
    return Route(days[0], tuple(dict.fromkeys(free)))


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.exists(path) else 0


def _by_name(path: Path, name: str, days: Sequence[Day[Any]]) -> Route:
    if path.is_dir():
        raise UsageError(f"the input file {name} is a folder")
    route = inputs.route_to(path, days)
    if not route and len(days) > 1:
        raise UsageError(f"{name} is no complete puzzle of either day: name the day with --day")
    return route or Route(days[0], (path,))


def _probe(command: Command, routes: list[Route], seed: int) -> Route:
    announce("finding the file that the program reads")
    by_day = {route.day.number: route._replace(paths=()) for route in reversed(routes)}
    if len(routes) <= MOST_CANDIDATES:
        effects: list[tuple[int | None, Route]] = [
            (_effect(command, route, seed), route) for route in by_day.values()
        ]
        if len(effects) == 1 and effects[0][0] is None:  # it fails on the files as they are
            return routes[0]._replace(paths=tuple(path for route in routes for path in route.paths))
        # Files are tried only if stdin has not already brought out an answer.
        if not any(effect == _GIVES_AN_ANSWER for effect, _ in effects):
            deaf = [route.day for effect, route in effects if effect != _CHANGES_OUTPUT]
            effects += [
                (_effect(command, route, seed), route) for route in routes if route.day in deaf
            ]
        strongest = max(effect or _NO_EFFECT for effect, _ in effects)
        winners = [route for effect, route in effects if effect == strongest]
        if strongest and len(winners) == 1:
            return winners[0]
    root = command.folder.root
    names = ", ".join(
        f"{os.path.relpath(r.paths[0], root)} (day {r.day.number})"
        for r in routes[:MOST_CANDIDATES]
    )
    raise UsageError(
        f"cannot tell which of these the program reads: {names}. Name one with --input-file"
    )


def _effect(command: Command, route: Route, seed: int) -> int | None:
    """How the output follows what is sent by a route, or None if the program only fails."""
    day = route.day
    one, other = (case.puzzle for case in day.trials().cases(Random(seed))[:2])
    runs = command.run([Job(route, day.format(puzzle)) for puzzle in (one, other, one, other)])
    if not any(run.status == "ok" for run in runs):
        return None
    outputs = [numbers_in(run) for run in runs]
    if any(
        set(day.answers(p)) & set(numbers.values()) - set(rival.values())
        for p, numbers, rival in zip((one, other), outputs, outputs[1::-1])
    ):
        return _GIVES_AN_ANSWER
    if len(runs) < 4:
        return _CHANGES_OUTPUT
    first, second, first_again, second_again = outputs
    follows = any(
        first_again.get(at) == value != second.get(at) == second_again.get(at)
        for at, value in first.items()
    )
    return _CHANGES_OUTPUT if follows else _NO_EFFECT
