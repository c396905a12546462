from collections.abc import Sequence
from dataclasses import asdict
from math import ceil, log10

from flint import fmpz_poly

from csp_aoc.base.numerals import counted, decimal
from csp_aoc.polymer.algebra.notation import written
from csp_aoc.polymer.dynamics.analysis import Dynamics
from csp_aoc.polymer.dynamics.formulas import Formula
from csp_aoc.polymer.dynamics.leaders import Leadership
from csp_aoc.polymer.dynamics.limits import (
    LARGEST_DEGREE_DIVIDED_OUT,
    Frequencies,
    Frequency,
)
from csp_aoc.polymer.dynamics.sensitivity import Change
from csp_aoc.views.document import Blocks, Heading, Json, Numerals, Table, Text, Verbatim, listed

_LONGEST_FORMULA = 70
_MOST_PAIRS_LISTED = 10
_MOST_TERMS = 9


def blocks(dynamics: Dynamics, numerals: Numerals) -> Blocks:
    if not dynamics.check.agrees:
        yield Text(
            f"At step {dynamics.check.step:,}, the direct count solver CONTRADICTS the recurrence "
            "or the leaders. Do not trust what follows."
        )
    yield from _growth(dynamics)
    yield from _limits(dynamics)
    yield Heading("Leaders")
    yield Text(
        f"{_leader('most', dynamics.most_common)}\n{_leader('least', dynamics.least_common)}"
    )
    yield from _structure(dynamics)
    if dynamics.formulas is not None:
        yield from _formulas(dynamics.formulas)
    if dynamics.sensitivity is not None:
        yield from _sensitivity(dynamics, dynamics.sensitivity, numerals)


def _formulas(formulas: dict[str, Formula]) -> Blocks:
    yield Heading("Formulas")
    yield Text("The count at step n is the coefficient of x^n in the generating function.")
    for letter, (numerator, denominator, closed_form, from_step) in formulas.items():
        above, below = (_formula(fmpz_poly(list(own))) for own in (numerator, denominator))
        count = f"{letter}(n) = {closed_form}, from step {from_step}"
        lack = "no closed form: a factor has a degree above 2"
        yield Verbatim(f"{letter}: ({above}) / ({below})\n   {count if closed_form else lack}")
    if any(sum(map(bool, own)) > _MOST_TERMS for f in formulas.values() for own in f[:2]):
        yield Text("JSON output has every coefficient.")


def _sensitivity(dynamics: Dynamics, changes: Sequence[Change], numerals: Numerals) -> Blocks:
    before, rules = dynamics.spread, dynamics.polymer.rules
    yield Heading("Sensitivity")
    yield Text(
        f"The spread at step {dynamics.step:,} is {numerals(before)}. Of "
        f"{counted(len(changes), 'change')} of one rule, these move it most. JSON output has all."
    )
    rows = [
        [
            f"{pair} -> {rules[pair]}",
            new,
            numerals(spread),
            "+" * (spread > before) + numerals(spread - before),
        ]
        for pair, new, spread in changes[:_MOST_PAIRS_LISTED]
    ]
    yield Table(["rule", "inserts instead", ">spread", ">change"], rows)


def _structure(dynamics: Dynamics) -> Blocks:
    yield Heading("Structure")
    classes, unused = dynamics.classes, dynamics.unused_rules
    yield Text(
        f"The template leads to {counted(len(dynamics.graph), 'pair')}. "
        f"Rules that never fire: {' '.join(unused) or 'none'}."
    )
    if not classes:
        return
    yield Text(
        "A class is a set of pairs that all lead to each other. Nothing leaves a closed class; the "
        "others are transient. With a period above 1, counts go round a class in waves."
    )
    rows, passing = [], list[str]()
    for number, (pairs, is_closed, period) in enumerate(classes, 1):
        if period is None and all(shares[pairs[0]].value == 0 for shares in dynamics.class_shares):
            passing += pairs
        else:
            share = " then ".join(
                exact_and_value(shares[pairs[0]]) for shares in dynamics.class_shares
            )
            kind = "closed" if is_closed else "transient"
            rows.append(
                [str(number), kind, str(period or "-"), share, str(len(pairs)), _some(pairs)]
            )
    yield Table([">class", "kind", ">period", "share in the long run", ">size", "pairs"], rows)
    if passing:
        yield Text(f"The other classes are lone transient pairs, on no cycle: {' '.join(passing)}.")


def _growth(dynamics: Dynamics) -> Blocks:
    yield Heading("Growth")
    rate, power, _ = dynamics.growth
    own = next(
        factor for factor, _ in dynamics.factors if written(factor) == dynamics.growth.polynomial
    )
    factors = " ".join(_factor(factor, power) for factor, power in dynamics.factors)
    yield Text(
        f"At step n, the length is of the order {f'n^{power} * ' * bool(power)}r^n, "
        f"with the rate r = {rate:.10g}, "
        f"whose minimal polynomial is {_formula(own)}.\n"
        f"The letter counts follow a recurrence of order {dynamics.recurrence_order}, "
        "and no shorter "
        f"one. Its polynomial is {factors}.\n{_convergence(dynamics)}"
    )
    steps = dynamics.overflow_steps
    if limits := [f"{kind} at step {step:,}" for kind, step in steps.items() if step is not None]:
        yield Text(f"A letter's count outgrows the exact range of {listed(limits)}.")


def _convergence(dynamics: Dynamics) -> str:
    size, rate = dynamics.second_eigenvalue, dynamics.growth.rate
    if size is None:
        return "It has no other root: the frequencies are at their limits from the start."
    if dynamics.growth.power:
        return (
            "The rate is a repeated root, so the frequencies converge slowly: "
            "their error falls like 1/n."
        )
    second = f"Its next root, the second eigenvalue, has size {size:.5g}"
    if len(dynamics.limits) > 1:
        return f"{second}. That is as large as the rate, so the letters' frequencies oscillate."
    if size > rate * (1 - 1e-6):
        return (
            f"{second}. That is about as large as the rate, so its effect fades slowly, if at all."
        )
    if size == 0:
        return f"{second}, so the frequencies reach their limits exactly, after a few steps."
    return (
        f"{second}. So any error in the letters' frequencies is multiplied by "
        f"about {size / rate:.4g} "
        "at each step, "
        f"and one more correct digit takes {counted(ceil(1 / log10(rate / size)), 'step')}."
    )


def _limits(dynamics: Dynamics) -> Blocks:
    yield Heading("Limiting frequencies")
    counts = {letter: dynamics.counts[letter] for letter in dynamics.limits[0]}
    yield _limit_table("letter", dynamics.limits, counts, dynamics.step, list(counts))
    nodes = dynamics.graph.nodes
    pair_counts = {pair: nodes[pair]["count"] for pair in nodes}
    weights = {pair: nodes[pair]["limit"] for pair in nodes}
    if heaviest := sorted(weights, key=lambda pair: -weights[pair])[:_MOST_PAIRS_LISTED]:
        yield _limit_table("pair", dynamics.pair_limits, pair_counts, dynamics.step, heaviest)
        if len(heaviest) < len(weights):
            yield Text(
                f"Those are the {len(heaviest)} most frequent pairs. JSON output has them all."
            )


def _limit_table(
    what: str,
    residues: Sequence[Frequencies],
    counts: dict[str, int],
    step: int,
    names: Sequence[str],
) -> Table:
    cycle, total = len(residues), sum(counts.values())
    heads = [">limit" if cycle == 1 else f">at steps {r} mod {cycle}" for r in range(cycle)]
    rows = [
        [
            name,
            f"{counts[name] / total:.6f}",
            *(cell for limits in residues for cell in _cells(limits[name])),
        ]
        for name in names
    ]
    return Table(
        [what, f">step {step}", *(column for head in heads for column in (head, "exactly"))], rows
    )


def _cells(limit: Frequency) -> tuple[str, str]:
    return f"{limit.value:.6f}", _short_exact(limit) or "(long: see JSON output)"


def _short_exact(limit: Frequency) -> str | None:
    if limit.fraction is None and limit.rate.polynomial.degree() > LARGEST_DEGREE_DIVIDED_OUT:
        return None
    return limit.exact if len(limit.exact) <= _LONGEST_FORMULA else None


def exact_and_value(share: Frequency) -> str:
    exact = _short_exact(share)
    if exact in ("0", "1"):
        return str(exact)
    return f"{share.value:.6f}" + (f" = {exact}" if exact else "")


def _leader(end: str, leadership: Leadership) -> str:
    if leadership.letters:
        who = (
            leadership.letters
            if len(leadership.letters) == 1
            else f"{listed(leadership.letters)}, tied,"
        )
        return (
            f"The {end} common letter is settled: {who} "
            f"from step {leadership.from_step:,} for ever "
            f"(counted to step {leadership.certified_at:,}, and proved from there)."
        )
    status = "changing for ever" if leadership.status == "changing" else "unknown"
    return f"The {end} common letter is {status}: {leadership.reason}."


def _some(pairs: Sequence[str]) -> str:
    return " ".join(pairs[:_MOST_PAIRS_LISTED]) + " ..." * (len(pairs) > _MOST_PAIRS_LISTED)


def _formula(polynomial: fmpz_poly) -> str:
    terms = written(polynomial).split(" ")
    return " ".join(terms if len(terms) < 2 * _MOST_TERMS else [*terms[:6], "...", *terms[-2:]])


def _factor(factor: fmpz_poly, power: int) -> str:
    text = _formula(factor)
    return (f"({text})" if " " in text else text) + (f"^{power}" if power > 1 else "")


def data(dynamics: Dynamics) -> Json:
    return {
        "pairs": list(dynamics.graph),
        "unused_rules": dynamics.unused_rules,
        "classes": [
            {
                "pairs": list(pairs),
                "closed": is_closed,
                "period": period,
                "shares": [_limit(shares[pairs[0]]) for shares in dynamics.class_shares],
            }
            for pairs, is_closed, period in dynamics.classes
        ],
        "growth": dynamics.growth._asdict(),
        "recurrence_order": dynamics.recurrence_order,
        "recurrence": [{"factor": written(f), "power": power} for f, power in dynamics.factors],
        "second_eigenvalue": dynamics.second_eigenvalue,
        "limits": limits_data(dynamics.limits),
        "pair_limits": limits_data(dynamics.pair_limits),
        "most_common": asdict(dynamics.most_common),
        "least_common": asdict(dynamics.least_common),
        "overflow_steps": dynamics.overflow_steps,
        "steps": dynamics.step,
        "counts": {letter: decimal(count) for letter, count in dynamics.counts.items() if count},
        "spread": decimal(dynamics.spread),
        "check": dynamics.check._asdict(),
    } | _on_request(dynamics)


def _on_request(dynamics: Dynamics) -> Json:
    found: Json = {}
    if dynamics.formulas is not None:
        found["formulas"] = {
            letter: own._asdict()
            | {"numerator": [*own.numerator], "denominator": [*own.denominator]}
            for letter, own in dynamics.formulas.items()
        }
    if dynamics.sensitivity is not None:
        changes = dynamics.sensitivity
        found["sensitivity"] = [own._asdict() | {"spread": decimal(own.spread)} for own in changes]
    return found


def limits_data(residues: Sequence[Frequencies]) -> list[Json]:
    return [{name: _limit(frequency) for name, frequency in own.items()} for own in residues]


def _limit(frequency: Frequency) -> Json:
    return {"exact": frequency.exact, "value": frequency.value}
