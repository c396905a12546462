"""Finding out which day a command solves, and which file it reads."""

import os
from collections.abc import Collection, Sequence
from enum import IntEnum
from pathlib import Path
from random import Random
from typing import Any

from csp_aoc.base.errors import UsageError
from csp_aoc.base.progress import announce
from csp_aoc.contract import Day
from csp_aoc.judge.reading.numbers import numbers_in
from csp_aoc.judge.running import routes as inputs
from csp_aoc.judge.running.command import Command
from csp_aoc.judge.running.program import Job
from csp_aoc.judge.running.routes import Route

MOST_CANDIDATES = 20


class Effect(IntEnum):
    """What a program does when cases are sent by some route, from least to most telling."""

    HANGS = 0
    CRASHES = 1
    NONE = 2
    CHANGES_OUTPUT = 3
    GIVES_AN_ANSWER = 4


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
        return _probe(command, routes, {*command.named, *mentioned}, seed)
    if len(days) > 1:
        raise UsageError(
            "no file under this folder parses as a puzzle: name the file that the program reads "
            "with --input-file, or just the day with --day"
        )
    free = (p for p in (root / "input.txt", *mentioned) if not os.path.isdir(p) and not _size(p))
    return Route(days[0], tuple(dict.fromkeys(free)))


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.exists(path) else 0


def _by_name(path: Path, name: str, days: Sequence[Day[Any]]) -> Route:
    if path.is_dir():
        raise UsageError(f"the input file {name} is a folder")
    route = inputs.route_to(path, days)
    if not route and len(days) > 1:
        fault = "is no complete puzzle of either day" if path.exists() else "does not exist"
        raise UsageError(f"{name} {fault}: name the day with --day")
    return route or Route(days[0], (path,))


def _probe(command: Command, routes: list[Route], mentioned: Collection[Path], seed: int) -> Route:
    announce("finding the file that the program reads")
    effects = _effects(command, routes, seed) if len(routes) <= MOST_CANDIDATES else []
    strongest = max((effect for effect, _ in effects), default=Effect.NONE)
    winners = [route for effect, route in effects if effect == strongest]
    if strongest > Effect.NONE and len(winners) == 1:
        return winners[0]
    if strongest < Effect.NONE or Effect.HANGS in dict(effects):
        # A program that only fails gives no sign. Its failure matters more than the right file.
        quoted = [route for route in routes if any(path in mentioned for path in route.paths)]
        return max(
            quoted or routes, key=lambda route: (_is_hinted(command, route), _size(route.paths[0]))
        )
    names = ", ".join(
        f"{os.path.relpath(route.paths[0], command.folder.root)} (day {route.day.number})"
        for route in routes[:MOST_CANDIDATES]
    )
    raise UsageError(
        f"cannot tell which of these the program reads: {names}. Name one with --input-file"
    )


def _is_hinted(command: Command, route: Route) -> bool:
    return any(str(route.day.number) in path.name for path in (command.folder.root, *command.named))


def _effects(command: Command, routes: list[Route], seed: int) -> list[tuple[Effect, Route]]:
    """Stdin is tried for each day, and then the files of the days for which it did nothing."""
    queue = list({route.day.number: route._replace(paths=()) for route in routes[::-1]}.values())
    effects = []
    for route in queue:
        effect = _effect(command, route, seed)
        effects.append((effect, route))
        if effect == Effect.HANGS or (effect == Effect.GIVES_AN_ANSWER and not route.paths):
            break
        if effect <= Effect.NONE and not route.paths:
            queue += [other for other in routes if other.day is route.day]
    return effects


def _effect(command: Command, route: Route, seed: int) -> Effect:
    day = route.day
    one, other = (case.puzzle for case in day.trials().cases(Random(seed))[:2])
    runs = command.run([Job(route, day.format(puzzle)) for puzzle in (one, other, one, other)])
    if runs[-1].status == "timeout":
        return Effect.HANGS
    first, second, first_again, second_again = (
        {at: printed.value for at, printed in numbers_in(run).items()} for run in runs
    )
    for puzzle, own, others in ((one, first, second), (other, second, first)):
        if set(day.answers(puzzle)) & set(own.values()) - set(others.values()):
            return Effect.GIVES_AN_ANSWER
    if all(run.status == "crash" for run in runs):
        return Effect.CRASHES
    follows = any(
        first_again.get(at) == value != second.get(at) == second_again.get(at)
        for at, value in first.items()
    )
    return Effect.CHANGES_OUTPUT if follows else Effect.NONE
