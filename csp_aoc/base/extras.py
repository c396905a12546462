"""The optional extras: whether one is installed, and how to install it."""

from importlib.util import find_spec

from csp_aoc.base.errors import NotInstalledError

EXTRA_OF_MODULE = {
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


def require(purpose: str, *modules: str) -> None:
    """Refuse to go on without the optional `modules`."""
    for module in modules:
        if not is_installed(module):
            extra = EXTRA_OF_MODULE[module]
            raise NotInstalledError(
                f"{purpose} needs the extra csp-aoc[{extra}]: "
                f'run pip install ".[{extra}]" in your clone'
            )
