"""Where a measurement was made."""

import platform
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from csp_aoc.base.processes import cores

_LIBRARIES = "csp-aoc python-constraint2 networkx python-flint python-sat ortools cpmpy numba"


def machine() -> dict[str, Any]:
    processor = platform.processor()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line for line in lines if "model name" in line).partition(": ")[2]
    return {
        "processor": processor,
        "cores": cores(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }


def versions() -> dict[str, str]:
    found = {}
    for library in _LIBRARIES.split():
        with suppress(metadata.PackageNotFoundError):
            found[library] = metadata.version(library)
    return found
