import sys

import click

from csp_aoc.api import measuring
from csp_aoc.cli import common


@click.command()
@common.seed_option
@common.json_option
def verify(seed: int, as_json: bool) -> None:
    """Test our own solvers against the definitions.

    Some families of inputs are exhausted and others sampled. The exit status is 1 on any failure.
    """
    verification = measuring.verify(seed)
    common.emit(verification, as_json)
    sys.exit(0 if verification.ok else 1)
