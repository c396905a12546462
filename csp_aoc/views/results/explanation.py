from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from csp_aoc.base.numerals import counted
from csp_aoc.segments.explain.deduction import Inference
from csp_aoc.segments.explain.explanation import MOST_READINGS, Explanation, LineExplanation
from csp_aoc.segments.explain.remedies import Settling
from csp_aoc.segments.font import Font
from csp_aoc.views.ascii_art import glyphs_drawn
from csp_aoc.views.document import (
    Blocks,
    Heading,
    Json,
    Numerals,
    Table,
    Text,
    Verbatim,
    digits_or_null,
    listed,
)


def blocks(explanation: Explanation, numerals: Numerals) -> Blocks:
    font, lines = explanation.font, explanation.lines
    if lines[0].deduction is not None:
        yield from _in_depth(font, lines[0])
        return
    yield Table(
        [">line", "verdict", ">wirings", "readings", "wires:segments"],
        [
            [
                str(e.line),
                e.verdict,
                _wirings(e),
                _some(e.readings) if e.verdict != "unknown" else "?",
                grouped(e.domains) if e.readings else "",
            ]
            for e in lines
        ],
    )
    for line in lines:
        if line.verdict not in ("unique", "readable") or line.out_of_budget:
            yield from _heading(line)
            yield Text("\n".join(findings(line)))
    yield Text(tally(lines))


def tally(lines: Sequence[LineExplanation]) -> str:
    verdicts = Counter(line.verdict for line in lines)
    return f"{counted(len(lines), 'line')}: {', '.join(f'{n:,} {v}' for v, n in verdicts.items())}."


def _heading(line: LineExplanation) -> Blocks:
    yield Heading(f"Line {line.line} is {line.verdict}")
    yield Verbatim(line.text)


def _in_depth(font: Font, line: LineExplanation) -> Blocks:
    yield from _heading(line)
    steps, before = [], None
    for step in line.deduction or ():
        domains = "(no change)" if step.domains == before else grouped(step.domains)
        steps.append(
            [step.pattern, reasoning(step), f"{step.wirings:,}", domains if step.wirings else ""]
        )
        before = step.domains
    yield Table(["pattern", "what it shows", ">wirings left", "wires:segments"], steps)
    yield Text("\n".join(findings(line)))
    for witness in line.witnesses if line.verdict != "unknown" else ():
        yield glyphs_drawn(font, witness.reading)


def reasoning(step: Inference) -> str:
    length = f"length {len(step.pattern)}"
    if not step.same_length:
        return f"no glyph has {length}"
    candidates = f"{length}: {listed(step.same_length, 'or')}"
    if step.glyphs == step.same_length:
        return candidates
    return f"{candidates}; {'only ' + listed(step.glyphs, 'or') if step.glyphs else 'none'} can fit"


def findings(line: LineExplanation) -> list[str]:
    sentences = []
    if line.verdict == "impossible":
        sentences += _why_impossible(line)
    elif line.readings:
        wirings = (
            "an uncounted number of wirings"
            if line.wirings is None
            else counted(line.wirings, "wiring")
        )
        capped = f" (capped at {MOST_READINGS:,}: there are more)" if line.readings_capped else ""
        plural = "s" * (len(line.readings) > 1)
        plural += " found so far," * ("readings" in line.out_of_budget)
        sentences.append(f"Reading{plural} under {wirings}{capped}: {' '.join(line.readings)}")
    if line.verdict == "ambiguous":
        sentences += [f"The wiring {grouped(w.wiring)} reads {w.reading}." for w in line.witnesses]
    if line.settling:
        sentences.append(_what_would_settle(line.settling))
    if line.out_of_budget:
        sentences.append(
            f"The budget ran out before these were complete: {listed(line.out_of_budget)}."
        )
    return sentences


def _why_impossible(line: LineExplanation) -> list[str]:
    conflict = line.conflict or []
    if "conflict" in line.out_of_budget:
        sentences = ["No wiring fits all of its patterns."]
    elif len(conflict) == 1:
        sentences = [f"No glyph is as long as {conflict[0]}."]
    else:
        sentences = [
            f"No wiring fits {listed(conflict)} together, but one fits if any is left out."
        ]
    if line.mends:
        changes = [f"{mend.pattern} to {mend.replacement}" for mend in line.mends]
        sentences.append(f"One letter would mend it: change {listed(changes, 'or')}.")
    elif line.mends is not None:
        sentences.append("No change of one letter would mend it.")
    return sentences


def _what_would_settle(settling: Settling) -> str:
    if settling.glyphs is None:
        return (
            "No further glyphs are sure to settle it: a symmetry of the font changes the reading."
        )
    fewer = "" if len(settling.glyphs) == 1 else " No smaller set is sure to."
    doubt = " The budget ran out in the search for a smaller set."
    return (
        f"To see {listed(settling.glyphs)} as well would settle it, "
        "whichever wiring is the true one." + (fewer if settling.is_smallest else doubt)
    )


def grouped(domains: Mapping[str, str] | None) -> str:
    """Wires that have the same segments left, side by side.

    >>> grouped({"a": "cf", "b": "cf", "d": "a"})
    'ab:cf d:a'
    """
    wires_of: dict[str, str] = defaultdict(str)
    for wire, segments in (domains or {}).items():
        wires_of[segments] += wire
    return " ".join(f"{wires}:{segments}" for segments, wires in wires_of.items())


def _wirings(line: LineExplanation) -> str:
    return "?" if line.wirings is None else f"{line.wirings:,}"


def _some(readings: Sequence[str]) -> str:
    return " ".join(readings[:3]) + (" ..." if len(readings) > 3 else "")


def data(explanation: Explanation) -> Json:
    return {"font": explanation.font.name, "lines": list(map(_line_data, explanation.lines))}


def _line_data(line: LineExplanation) -> Json:
    steps = line.deduction
    return {
        "line": line.line,
        "verdict": line.verdict,
        "wirings": digits_or_null(line.wirings),
        "readings": line.readings,
        "readings_capped": line.readings_capped,
        "domains": line.domains,
        "witnesses": list(map(asdict, line.witnesses)),
        "conflict": line.conflict,
        "mends": None if line.mends is None else [mend._asdict() for mend in line.mends],
        "settling": line.settling and line.settling._asdict(),
        "deduction": steps and [step._asdict() | {"wirings": str(step.wirings)} for step in steps],
        "out_of_budget": list(line.out_of_budget),
    }
