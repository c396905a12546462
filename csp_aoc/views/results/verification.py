from collections.abc import Iterator
from dataclasses import asdict
from textwrap import indent

from csp_aoc.lab.verifying import FamilyCheck, Verification
from csp_aoc.views.document import Blocks, Heading, Json, Numerals, Table, Text, Verbatim, listed

_COLUMNS = ["check", "against", ">failures", "solvers", ">answered", ">declined", ">out of budget"]


def blocks(result: Verification, numerals: Numerals) -> Blocks:
    verdict = "Every solver passed" if result.ok else "Some checks FAILED"
    notes = [f"{verdict} (seed {result.seed})."]
    if result.answered_nothing:
        notes.append(f"No case at all was answered by {listed(result.answered_nothing)}.")
    if result.not_installed:
        notes.append(f"Not installed, so not checked: {listed(result.not_installed)}.")
    yield Text("\n".join(notes))
    yield Table(_COLUMNS, [row for check in result.checks for row in _rows(check)])
    for check in (check for check in result.checks if check.failures):
        yield Heading(check.name)
        example_of = {example["solver"]: example for example in check.counterexamples}
        for sentence in check.examples:
            yield Text(sentence)
            if example := example_of.get(sentence.partition(": ")[0]):
                yield Verbatim(indent(example["input"].rstrip(), "    "))
                yield Verbatim(f"With that in FILE: {example['reproduce']}")


def _rows(check: FamilyCheck) -> Iterator[list[str]]:
    """Solvers that fared alike share a row."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for name, answered in check.solvers.items():
        groups.setdefault((answered, check.declined[name], check.out_of_budget[name]), []).append(
            name
        )
    head = [f"{check.name} ({'all' if check.exhaustive else 'some'} {check.cases:,})"]
    head += [check.reference, f"{check.failures:,}"]
    for tallies, names in sorted(groups.items(), reverse=True):
        who = f"all {len(names)}" if len(groups) == 1 < len(names) else " ".join(names)
        yield [*head, who, *(f"{n:,}" for n in tallies)]
        head = [""] * len(head)


def data(result: Verification) -> Json:
    found = asdict(result)
    checks = [
        check | {key: list(check[key]) for key in ("examples", "counterexamples")}
        for check in found["checks"]
    ]
    return (
        found
        | {key: list(found[key]) for key in ("not_installed", "answered_nothing")}
        | {"checks": checks}
    )
