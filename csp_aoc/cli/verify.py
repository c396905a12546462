import sys
from typing import Any

import click

from csp_aoc.api import measuring
from csp_aoc.cli import common


@click.command()
@common.solvers_option
@common.time_limit_option(measuring.VERIFY_SECONDS, "each case")
@common.seed_option
@common.json_option
def verify(as_json: bool, **options: Any) -> None:
    """Test our solvers, or yours, against the definitions.

    Some families of inputs are exhausted and others sampled. The exit status is 1 on any failure.

    \b
      csp-aoc verify
      csp-aoc verify --solver mine.py
    """
    verification = measuring.verify(**options)
    common.emit(verification, as_json)
    sys.exit(0 if verification.ok else 1)
