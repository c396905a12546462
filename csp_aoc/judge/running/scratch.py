"""A copy of the user's files, in which a program can run and its input can be replaced.

The copy repeats their whole absolute paths, deep below a temporary folder, so that a relative path
such as ../inputs/14.txt still leads to somewhere inside it.
"""

import os
import re
import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from csp_aoc.judge.running.copying import CopyPlan

CASE_FILE = Path("/csp-aoc-case.txt")
_SPARE_LEVELS = Path(*"_" * 24)
"""At the real root, .. stays where it is. Here it must not climb out."""


class Scratch:
    def __init__(self, top: Path, root: Path) -> None:
        self._top, self._root, self._base = top, root, top / _SPARE_LEVELS
        self._originals: dict[Path, bytes | None] = {}
        self.folder, self._real_base = self.copy_of(root), os.path.realpath(self._base) + os.sep

    def fill(self, plan: CopyPlan) -> None:
        self.folder.mkdir(parents=True)
        for path in (
            *plan.folders,
            *{own.parent for own in (*plan.files, *plan.links, *plan.installed)},
        ):
            if not any(up in plan.links or up in plan.installed for up in (path, *path.parents)):
                self.copy_of(path).mkdir(parents=True, exist_ok=True)
        for link, target in plan.links.items():
            with suppress(OSError):
                self.copy_of(link).symlink_to(os.path.relpath(target, link.parent))
        folder_for = cache(lambda folder: self._own_path(folder / CASE_FILE.name).parent)
        for file in plan.files:
            with suppress(OSError):
                shutil.copy2(file, folder_for(file.parent) / file.name)
        for part in plan.installed:  # last, so that nothing above is written through one
            with suppress(OSError):
                self.copy_of(part).symlink_to(part)

    def clone(self, top: Path) -> "Scratch":
        """With all that a build or a first run has made."""
        with suppress(shutil.Error):  # for a socket or a pipe, after the rest is copied
            shutil.copytree(self._top, top, symlinks=True, dirs_exist_ok=True)
        twin = Scratch(top, self._root)
        twin._originals = dict(self._originals)
        return twin

    def copy_of(self, path: Path) -> Path:
        return self._base / path.relative_to(path.anchor)

    def environment(self) -> dict[str, str]:
        # Python would otherwise write bytecode into an environment that is only linked.
        own = {"PWD": str(self.folder), "OLDPWD": str(self.folder), "PYTHONDONTWRITEBYTECODE": "1"}
        return os.environ | own | {"PYTHONUNBUFFERED": "1", "TERM": "dumb", "NO_COLOR": "1"}

    def redirected(self, argument: str, others: Iterable[Path]) -> str:
        """Point absolute paths at the copy: those under the folder, and the `others`."""
        targets = {str(path): path for path in (*others, self._root)}
        if os.path.realpath(spelt := os.environ.get("PWD", "/")) == str(self._root):
            targets[spelt] = self._root  # the shell's name for the folder, through a link
        choices = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
        pointed = re.sub(
            rf"(?<![\w./-])({choices})(?![\w.-])",
            lambda match: str(self.copy_of(targets[match[1]])),
            argument,
        )
        return pointed.replace("{}", str(self.copy_of(CASE_FILE)))

    def as_outside(self, text: str) -> str:
        """Errors should name the user's own paths, not those of the copy."""
        return text.replace(str(self._base), "")

    def put_case(self, content: bytes, paths: Collection[Path]) -> None:
        """Make a case the content of these files and of CASE_FILE, and restore any others."""
        for path in {*paths, CASE_FILE} - self._originals.keys():
            copy = self._own_path(path)
            self._originals[path] = copy.read_bytes() if copy.is_file() else None
        for path, original in sorted(self._originals.items(), key=lambda own: own[0] in paths):
            copy = self._own_path(path)
            copy.unlink(missing_ok=True)
            if (new := content if path in (*paths, CASE_FILE) else original) is not None:
                copy.write_bytes(new)

    def _own_path(self, path: Path) -> Path:
        """Where a path leads within the copy. A link out of the copy is removed, not followed."""
        copy = self.copy_of(path)
        for step in (*reversed(copy.parents), copy):
            if step.is_relative_to(self._base) and step.is_symlink() and not self._holds(step):
                step.unlink()
        resolved = Path(os.path.realpath(copy))
        resolved.parent.mkdir(parents=True, exist_ok=True)
        return resolved

    def _holds(self, path: Path) -> bool:
        return (os.path.realpath(path) + os.sep).startswith(self._real_base)

    # A file's time of access shows whether a program has read it, on most file systems.

    @cached_property
    def shows_reads(self) -> bool:
        probe = Path("/csp-aoc-probe")
        self.copy_of(probe).write_text("probe")
        self.forget_reads([probe])
        self.copy_of(probe).read_text()
        return bool(self.read_among([probe]))

    def forget_reads(self, paths: Iterable[Path]) -> None:
        for copy in map(self.copy_of, paths):
            with suppress(OSError):
                if self._holds(copy):
                    os.utime(copy, ns=(0, copy.stat().st_mtime_ns))

    def read_among(self, paths: Iterable[Path]) -> list[Path]:
        return [path for path in paths if _was_read(self.copy_of(path))]


def _was_read(path: Path) -> bool:
    try:
        return path.stat().st_atime_ns > 0
    except OSError:
        return False
