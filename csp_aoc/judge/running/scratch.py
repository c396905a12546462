"""A copy of the user's folder, in which a program can run and its input can be replaced.

The copy repeats the folder's whole absolute path below a temporary folder, so that a path such as
../inputs/14.txt still leads to somewhere inside it.
"""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from csp_aoc.base.errors import LimitError

MOST_BYTES = 200_000_000
MOST_ENTRIES = 20_000
_LEVELS_ABOVE, _MOST_NEIGHBOURS, _LARGEST_NEIGHBOUR = 2, 1000, 100_000
_CASE_FILE = Path("/csp-aoc-case.txt")
_LEFT_EMPTY = {".git", ".hg", "__pycache__"}


class Survey(NamedTuple):
    """What a folder holds, by absolute path."""

    root: Path
    folders: list[Path]
    files: list[Path]
    links: list[Path]
    bulk: list[Path]
    """Folders that are linked instead of copied."""


def survey(root: Path) -> Survey:
    found, size, entries = Survey(root, [root], [], [], []), 0, 0
    for folder in found.folders:
        if folder != root and (folder.name in _LEFT_EMPTY or _holds(folder, "CACHEDIR.TAG")):
            continue  # a cache: a build would write into it, so it must not be linked either
        for path in _entries(folder):
            if path.is_symlink():
                found.links.append(path)
            elif path.is_dir():
                is_bulk = path.name == "node_modules" or _holds(path, "pyvenv.cfg", "conda-meta")
                (found.bulk if is_bulk else found.folders).append(path)
            elif path.is_file() and os.access(path, os.R_OK):
                found.files.append(path)
                size += path.stat().st_size
            entries += 1
            if size > MOST_BYTES or entries > MOST_ENTRIES:
                raise LimitError(
                    f"check copies the working folder, which is past the limit of "
                    f"{MOST_BYTES // 10**6} MB "
                    f"or {MOST_ENTRIES:,} files: run it in a smaller folder"
                )
    return found


def _holds(folder: Path, *names: str) -> bool:
    return any(os.path.exists(folder / name) for name in names)


def _entries(folder: Path) -> Iterator[Path]:
    if os.access(folder, os.R_OK | os.X_OK):
        yield from sorted(folder.iterdir())


class Scratch:
    def __init__(self, top: Path, original: Survey, named: Iterable[Path]) -> None:
        """`named` are paths that the command mentions, which are copied wherever they lie."""
        self._top, self._root = top, original.root
        self._replaced: Collection[Path] = ()
        self.folder = self.copy_of(original.root)
        self.folder.mkdir(parents=True)
        for above in original.root.parents[:_LEVELS_ABOVE]:
            self._mirror(above, self.copy_of(above))
        for folder in original.folders[1:]:
            self.copy_of(folder).mkdir()
        for file in original.files:
            shutil.copy2(file, self.copy_of(file))
        for folder in original.bulk:
            self.copy_of(folder).symlink_to(folder)
        for link in original.links:
            target = Path(os.path.realpath(link))
            self.copy_of(link).symlink_to(
                self.copy_of(target) if target.is_relative_to(self._root) else target
            )
        for path in named:
            if not (path.is_relative_to(self._root) and self.copy_of(path).exists()):
                self._write(path, None)

    def copy_of(self, path: Path) -> Path:
        return self._top / path.relative_to(path.anchor)

    def redirected(self, argument: str, others: Iterable[Path]) -> str:
        """Point absolute paths at the copy: those under the folder, and the `others`."""
        targets = {str(path): path for path in (*others, self._root)}
        if os.path.realpath(spelt := os.environ.get("PWD", "/")) == str(self._root):
            targets[spelt] = self._root  # the shell's name for the folder, through a link
        choices = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
        return re.sub(
            rf"(?<![\w./-])({choices})(?![\w.-])",
            lambda m: str(self.copy_of(targets[m[1]])),
            argument,
        )

    def put_case(self, content: bytes, paths: Collection[Path]) -> Path:
        """Make a case the content of these files, and of one more, whose path is returned."""
        for path in {*self._replaced, *paths}:
            self._write(path, content if path in paths else None)
        self._replaced = paths
        self._write(_CASE_FILE, content)
        return self.copy_of(_CASE_FILE)

    def _write(self, path: Path, content: bytes | None) -> None:
        """Replace the copy of a file, or restore it. No link is ever written through."""
        copy = self._own_folder(path.parent) / path.name
        copy.unlink(missing_ok=True)
        if content is not None:
            copy.write_bytes(content)
        elif path.is_file():
            shutil.copy2(path, copy)

    def _own_folder(self, folder: Path) -> Path:
        """The copy of a folder, made a real one if it was a link or was missing."""
        copy = self.copy_of(folder)
        if copy == self._top:
            return copy
        self._own_folder(folder.parent)
        if copy.is_dir() and not copy.is_symlink():
            return copy
        source = copy.resolve() if copy.is_symlink() else folder
        is_cache = not copy.is_symlink() and folder.is_relative_to(self._root)
        copy.unlink(missing_ok=True)
        copy.mkdir()
        if source.is_dir() and not is_cache:
            self._mirror(source, copy)
        return copy

    def _mirror(self, source: Path, copy: Path) -> None:
        """Show a program what lies outside the folder: small files as copies, the rest linked."""
        for entry in islice(_entries(source), _MOST_NEIGHBOURS):
            with suppress(OSError):
                if os.path.lexists(copy / entry.name):
                    continue
                if (
                    entry.is_file()
                    and entry.stat().st_size <= _LARGEST_NEIGHBOUR
                    and entry.name[0] != "."
                ):
                    shutil.copy2(entry, copy / entry.name)
                else:
                    (copy / entry.name).symlink_to(entry)
