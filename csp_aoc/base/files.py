"""Output files are written whole or not at all, and never over an input."""

import os
import re
import stat
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from csp_aoc.base.errors import UsageError

PathLike = str | os.PathLike[str]

# A result does not know which file it came from, so the process remembers all that it has read.
_paths_read: set[str] = set()
_files_read: set[tuple[int, ...]] = set()


def fingerprint(status: os.stat_result) -> tuple[int, ...]:
    """Which file this is, and which version of it."""
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def note_input(status: os.stat_result, path: PathLike | None) -> None:
    _files_read.add(fingerprint(status))
    if path is not None:
        _paths_read.add(os.path.realpath(path))


def check_output(path: PathLike, inputs: Iterable[PathLike] = (), *, replace: bool = True) -> Path:
    """The file that a path leads to, or a refusal. `inputs` are files that others will read."""
    name = os.fspath(path)
    if os.path.isdir(name) or os.path.basename(name) in ("", ".", ".."):
        raise UsageError(f"cannot write {name or repr(name)}: that names a folder")
    if not os.path.isdir(os.path.dirname(name) or "."):
        raise UsageError(f"cannot write {name}: there is no folder {os.path.dirname(name)}")
    target = Path(os.path.realpath(name))
    try:
        status = os.stat(name)
    except FileNotFoundError:
        _paths_read.discard(str(target))
        return target
    except OSError as error:
        raise UsageError(f"cannot write {name}: {error.strerror}") from None
    if not stat.S_ISREG(status.st_mode):
        return target
    was_read = str(target) in _paths_read or fingerprint(status) in _files_read
    if was_read or any(os.path.exists(own) and os.path.samefile(own, name) for own in inputs):
        raise UsageError(f"will not write over {name}, which is an input")
    if not _is_a_stream(name):
        if not status.st_mode & 0o222 or not os.access(name, os.W_OK):
            raise UsageError(f"cannot write {name}: it is read-only")
        if not replace:
            raise UsageError(f"{name} exists: use --force to write over it")
    return target


def _is_a_stream(path: PathLike) -> bool:
    """A pipe, a device, or a name such as /dev/stdout for a file that is open already."""
    folder = os.path.realpath(os.path.dirname(path))
    if re.fullmatch(r"/dev/fd|/proc/\d+(/task/\d+)?/fd", folder):
        return True
    if os.path.islink(path):
        return _is_a_stream(os.path.join(folder, os.readlink(path)))
    return os.path.exists(path) and not os.path.isfile(path)


def format_of(path: PathLike, formats: Collection[str]) -> str:
    """The format that a file's ending asks for."""
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in formats:
        known = ", ".join(f".{name}" for name in formats)
        raise UsageError(f"cannot write {path}: its name must end in one of {known}")
    return ending


def write_whole(path: PathLike, pieces: Iterable[str | bytes]) -> None:
    """Write beside the target, then rename, so that a failure leaves the old file as it was."""
    from csp_aoc.base.processes import cleaning_up_if_stopped

    target = check_output(path)
    draft = target.with_name(f".csp-aoc-{os.urandom(6).hex()}.tmp")
    try:
        if _is_a_stream(path):
            _append(path, pieces)
            return
        with cleaning_up_if_stopped():
            try:
                _append(draft, pieces)
                with suppress(FileNotFoundError):
                    draft.chmod(target.stat().st_mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror or error}") from None


def _append(path: PathLike, pieces: Iterable[str | bytes]) -> None:
    with open(path, "ab") as file:
        for piece in pieces:
            file.write(piece.encode(errors="replace") if isinstance(piece, str) else piece)
