"""Output files are written whole or not at all, and never over an input."""

import os
import shutil
from collections.abc import Collection, Iterable
from pathlib import Path

from csp_aoc.base.errors import UsageError

PathLike = str | os.PathLike[str]


def check_output(path: PathLike, inputs: Iterable[object] = (), *, replace: bool = True) -> None:
    """Refuse an output path before any work is spent on it. `inputs` are paths or open files."""
    if os.path.isdir(path):
        raise UsageError(f"cannot write {path}: it is a folder")
    if not os.path.isdir(Path(path).parent):
        raise UsageError(f"cannot write {path}: there is no folder {Path(path).parent}")
    if os.path.isfile(path):
        if any(_is_same_file(path, source) for source in inputs):
            raise UsageError(f"will not write over {path}, which this command reads")
        if not replace:
            raise UsageError(f"{path} exists: use --force to write over it")


def _is_same_file(path: PathLike, source: object) -> bool:
    try:
        if isinstance(source, str | os.PathLike):
            return os.path.samefile(path, source)
        return hasattr(source, "fileno") and os.path.samefile(path, source.fileno())
    except (OSError, ValueError):
        return False


def format_of(path: PathLike, formats: Collection[str]) -> str:
    """The format that a file's ending asks for."""
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in formats:
        known = ", ".join(f".{name}" for name in formats)
        raise UsageError(f"cannot write {path}: its name must end in one of {known}")
    return ending


def write_whole(path: PathLike, pieces: Iterable[str | bytes]) -> None:
    """Write beside the target, then rename, so that a failure leaves the old file as it was."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            _write(path, pieces)
            return
        target = Path(path).resolve()
        draft = target.with_name(f".csp-aoc-{os.urandom(6).hex()}.tmp")
        try:
            _write(draft, pieces)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror or error}") from None


def _write(path: PathLike, pieces: Iterable[str | bytes]) -> None:
    with open(path, "wb") as file:
        for piece in pieces:
            file.write(piece.encode(errors="replace") if isinstance(piece, str) else piece)
