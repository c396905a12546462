from csp_aoc.base.numerals import decimal
from csp_aoc.polymer.auto import Counts
from csp_aoc.views.document import Blocks, Json, Numerals, Verbatim, digits_or_null, listed


def blocks(result: Counts, numerals: Numerals) -> Blocks:
    modulo = f" modulo {numerals(result.modulus)}" if result.modulus else ""
    spread = (
        f"unknown ({_why_no_spread(result)})" if result.spread is None else numerals(result.spread)
    )
    lines = [
        f"Day 14, step {numerals(result.steps)}{modulo}, by {listed(result.solvers)}",
        f"Length: {numerals(result.length)}",
        *(f"{letter}: {numerals(count)}" for letter, count in result.counts.items()),
        f"Spread: {spread}",
    ]
    yield Verbatim("\n".join(lines))


def data(result: Counts) -> Json:
    return {
        "day": result.day,
        "solvers": list(result.solvers),
        "steps": result.steps,
        "mod": digits_or_null(result.modulus),
        "length": decimal(result.length),
        "counts": {letter: decimal(count) for letter, count in result.counts.items()},
        "spread": digits_or_null(result.spread),
        "reason": _why_no_spread(result) if result.spread is None else None,
    }


def _why_no_spread(result: Counts) -> str:
    unproved = [end for end, letters in zip(("most", "least"), result.leaders) if not letters]
    which = listed(unproved, "or")
    return f"residues cannot be ordered, and no proof was found of the {which} common letter"
