from dataclasses import asdict

from csp_aoc.lab.verifying import Verification
from csp_aoc.views.document import Blocks, Json, Numerals, Table, Text, listed


def blocks(result: Verification, numerals: Numerals) -> Blocks:
    yield Table(
        ["check", "coverage", "against", ">solvers", ">cases", ">failures"],
        [
            [
                check.name,
                "exhausted" if check.exhaustive else "sampled",
                check.reference,
                str(sum(map(bool, check.solvers.values()))),
                f"{check.cases:,}",
                f"{check.failures:,}",
            ]
            for check in result.checks
        ],
    )
    if examples := [
        f"{check.name}: {example}" for check in result.checks for example in check.examples
    ]:
        yield Text("\n".join(examples))
    if result.not_installed:
        yield Text(f"Not installed, so not checked: {listed(result.not_installed)}.")
    verdict = (
        "Every solver passed every case that it applies to" if result.ok else "Some checks FAILED"
    )
    yield Text(f"{verdict} (seed {result.seed}).")


def data(result: Verification) -> Json:
    return asdict(result)
