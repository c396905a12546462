"""The optional extras: whether one is installed, and how to install it."""

import io
from contextlib import redirect_stderr
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from csp_aoc.base.errors import BrokenExtraError, NotInstalledError

EXTRA_OF_MODULE = {
    "cpmpy": "engines",
    "hypothesis": "hypothesis",
    "jinja2": "plot",
    "matplotlib": "plot",
    "numba": "fast",
    "ortools": "engines",
    "pygraphviz": "plot",
    "pysat": "engines",
}


def is_installed(module: str) -> bool:
    return find_spec(module) is not None


def advice(*modules: str) -> str:
    extras = ",".join(dict.fromkeys(EXTRA_OF_MODULE[module] for module in modules))
    return f'run pip install ".[{extras}]" in your clone'


def require(purpose: str, *modules: str) -> None:
    """Refuse to go on without the optional `modules`."""
    for module in modules:
        if not is_installed(module):
            extra = EXTRA_OF_MODULE[module]
            raise NotInstalledError(f"{purpose} needs the extra csp-aoc[{extra}]: {advice(module)}")


def import_needing(needs: str, module: str, purpose: str) -> ModuleType:
    """Import one of our modules that rests on an optional one, which may be there but broken."""
    require(purpose, needs)
    try:
        with redirect_stderr(io.StringIO()):  # NumPy prints a traceback for a mismatched build
            return import_module(module)
    except Exception as error:
        cause = f"{type(error).__name__}: {str(error).strip()}".splitlines()[0][:200]
        raise BrokenExtraError(f"{purpose} cannot start, as {needs} fails here ({cause})") from None
