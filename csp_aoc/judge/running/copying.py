"""Choosing what of the user's folder, and of what lies around it, a program gets a copy of."""

import heapq
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from csp_aoc.base.errors import LimitError

MOST_BYTES, MOST_ENTRIES, LARGEST_FILE = 200_000_000, 20_000, 100_000_000
MOST_BYTES_NEARBY, MOST_ENTRIES_NEARBY, LARGEST_FILE_NEARBY = 20_000_000, 1500, 2_000_000
_LEVELS_ABOVE = 2
_LEFT_EMPTY = {".git", ".hg", "__pycache__"}
_OF_AN_ENVIRONMENT = {"bin", "lib", "lib64", "include", "share", "conda-meta", "pyvenv.cfg"}


@dataclass
class CopyPlan:
    """By absolute path. Nothing is linked to the original but the parts of an environment."""

    root: Path
    folders: dict[Path, None] = field(default_factory=dict)
    files: dict[Path, None] = field(default_factory=dict)
    links: dict[Path, Path] = field(default_factory=dict)
    """Each leads to the copy of what the original leads to."""
    installed: dict[Path, None] = field(default_factory=dict)
    left_out: list[Path] = field(default_factory=list)

    def add_folder(self, *, in_full: bool = True) -> None:
        """The root: all of it, or else as much as would be taken of a neighbour."""
        self.folders[self.root] = None
        if not in_full:
            self._add(
                _entries(self.root), MOST_BYTES_NEARBY, MOST_ENTRIES_NEARBY, LARGEST_FILE_NEARBY
            )
        elif not self._add(_entries(self.root), MOST_BYTES, MOST_ENTRIES, LARGEST_FILE, self.root):
            raise LimitError(
                f"check copies the working folder, which is past the limit of "
                f"{MOST_BYTES // 10**6} MB or {MOST_ENTRIES:,} files: run it in a smaller folder"
            )

    def add_named(self, paths: Iterable[Path]) -> None:
        """Files that the command or its source names, wherever they lie."""
        self._add(filter(os.path.isfile, paths), MOST_BYTES, MOST_ENTRIES, MOST_BYTES)

    def add_neighbours(self) -> None:
        """What links lead to, and the two folders above: the nearest first, within a budget."""
        above = [own for folder in self.root.parents[:_LEVELS_ABOVE] for own in _entries(folder)]
        nearby = [*self.links.values(), *(path for path in above if not _is_another_disk(path))]
        self._add(nearby, MOST_BYTES_NEARBY, MOST_ENTRIES_NEARBY, LARGEST_FILE_NEARBY)

    def _add(
        self,
        paths: Iterable[Path],
        room: int,
        entries: int,
        largest: int,
        within: Path | None = None,
    ) -> bool:
        """Was there room for all, but for files that are too large on their own?"""
        queue, is_whole = sorted((self._distance(path), path) for path in paths), True
        while queue:
            _, path = heapq.heappop(queue)
            if any(
                path in known for known in (self.folders, self.files, self.links, self.installed)
            ):
                continue
            if entries <= 0 or room < 0:
                self.left_out.append(path)
                is_whole = False
                continue
            entries -= 1
            with suppress(OSError):
                size, further = self._take(path, largest)
                room -= size
                for own in further:
                    if not within or own.is_relative_to(within):
                        heapq.heappush(queue, (self._distance(own), own))
        return is_whole and room >= 0

    def _take(self, path: Path, largest: int) -> tuple[int, Iterable[Path]]:
        """The bytes that it adds, and the paths to which it leads."""
        status = path.lstat()
        if _is_installed(path):
            self.installed[path] = None
        elif stat.S_ISLNK(status.st_mode):
            self.links[path] = Path(os.path.realpath(path))
            return 0, [self.links[path]]
        elif stat.S_ISDIR(status.st_mode):
            self.folders[path] = None
            is_private = path.name.startswith(".") and not path.is_relative_to(self.root)
            is_skipped = path.name in _LEFT_EMPTY or _holds(path, "CACHEDIR.TAG") or is_private
            return 0, () if is_skipped and not _is_an_environment(path) else _entries(path)
        elif stat.S_ISREG(status.st_mode) and os.access(path, os.R_OK):
            if status.st_size <= largest:
                self.files[path] = None
                return status.st_size, ()
            self.left_out.append(path)
        return 0, ()

    def _distance(self, path: Path) -> int:
        """In steps from the root, but a path that sounds like a puzzle's is nearer."""
        steps = Path(os.path.relpath(path, self.root)).parts
        return len(steps) - 2 * bool(re.search("input|data", "/".join(steps), re.IGNORECASE))


def _is_installed(path: Path) -> bool:
    folder = path.parent
    return folder.name == "node_modules" or (
        path.name in _OF_AN_ENVIRONMENT and _is_an_environment(folder)
    )


def _is_an_environment(folder: Path) -> bool:
    return _holds(folder, "pyvenv.cfg", "conda-meta")


def _is_another_disk(path: Path) -> bool:
    return os.path.ismount(path) or path.parent == path.parent.parent


def _holds(folder: Path, *names: str) -> bool:
    return any(os.path.exists(folder / name) for name in names)


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from folder.iterdir()
