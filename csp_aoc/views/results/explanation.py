from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from csp_aoc.base.numerals import counted
from csp_aoc.segments.explain.deduction import Inference
from csp_aoc.segments.explain.explanation import Explanation, LineExplanation, Witness
from csp_aoc.segments.explain.faulty_wires import WireFault
from csp_aoc.segments.explain.remedies import MOST_READINGS, Settling
from csp_aoc.segments.font import Font
from csp_aoc.views.ascii_art import FAULT_MARKS, glyphs_drawn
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
from csp_aoc.views.look_alikes import look_alikes_data, look_alikes_told


def blocks(explanation: Explanation, numerals: Numerals) -> Blocks:
    font, lines = explanation.font, explanation.lines
    if explanation.searches is not None:
        yield from _in_depth(font, lines[0])
        yield from map(Text, look_alikes_told(font.look_alikes, _glyphs_named(lines[0])))
        return
    columns = [">line", "verdict", ">wirings", "readings", "wires:segments"]
    columns += ["may be faulty"] * any(line.faults for line in lines)
    yield Table(columns, [_row(line)[: len(columns)] for line in lines])
    for line in lines:
        if not line.has_one_reading or line.out_of_budget:
            yield from _heading(line)
            yield Text("\n".join(findings(line)))
    named = (glyphs for line in lines for glyphs in _glyphs_named(line))
    verdicts = Counter[str](line.verdict for line in lines)
    yield Text("\n".join([tally(verdicts), *look_alikes_told(font.look_alikes, named)]))


def _row(line: LineExplanation) -> list[str]:
    return [
        str(line.line),
        line.verdict,
        "?" if line.wirings is None else f"{line.wirings:,}",
        _some(line.readings) if line.verdict != "unknown" else "?",
        grouped(line.domains) if line.readings else "",
        ", ".join(f"{wires} {kind}" for wires, kind, _ in _by_kind(line.faults)),
    ]


def _glyphs_named(line: LineExplanation) -> Iterator[str]:
    yield from line.readings
    yield from (reading for mend in line.mends or () for reading in mend.readings)
    yield from (step.same_length for step in line.deduction or ())
    yield (line.settling and line.settling.glyphs) or ""


def tally(verdicts: Counter[str]) -> str:
    each = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.items())
    return f"{counted(verdicts.total(), 'line')}: {each}."


def _heading(line: LineExplanation) -> Blocks:
    yield Heading(f"Line {line.line} is {line.verdict}")
    yield Verbatim(line.entry.tidy())


def _in_depth(font: Font, line: LineExplanation) -> Blocks:
    yield from _heading(line)
    steps, before = [], None
    for step in line.deduction or ():
        domains = "(no change)" if step.domains == before else grouped(step.domains)
        steps.append(
            [step.pattern, reasoning(step), f"{step.wirings:,}", domains if step.wirings else ""]
        )
        before = step.domains
    if steps:
        yield Table(["pattern", "what it shows", ">wirings left", "wires:segments"], steps)
    yield Text("\n".join(findings(line)))
    for witness in line.witnesses if line.verdict != "unknown" else ():
        yield glyphs_drawn(font, witness.reading, witness.faults)
        if witness.faults:
            marks = (
                f"{FAULT_MARKS[kind]} is {s}, {kind} on wire {w}" for w, kind, s in witness.faults
            )
            yield Text(f"Here the segment marked {'; '.join(marks)}.")


def reasoning(step: Inference) -> str:
    length = counted(len(step.pattern), "wire")
    if not step.same_length:
        return f"{length}, like no glyph"
    candidates = f"{length}, so the glyph {listed(step.same_length, 'or')}"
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
        sentences += map(_witnessed, line.witnesses)
    sentences += (f"{_suspected(*group)}.".capitalize() for group in _by_kind(line.faults))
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
        changes = [f"{old} to {new} (reads {_some(readings)})" for old, new, readings in line.mends]
        sentences.append(f"One letter would mend it: change {listed(changes, 'or')}.")
    elif line.mends is not None:
        sentences.append("No change of one letter would mend it.")
    if line.would_fit_with:
        which = listed([_suspected(*group) for group in _by_kind(line.would_fit_with)], "or")
        sentences.append(f"One faulty wire would explain it, which --faults 1 allows: {which}.")
    return sentences


def _by_kind(faults: Sequence[WireFault]) -> list[tuple[str, str, str]]:
    wires_of: dict[tuple[str, str], str] = defaultdict(str)
    for wire, kind, segments in faults:
        wires_of[kind, segments] += wire
    return [(wires, *key) for key, wires in wires_of.items()]


def _suspected(wires: str, kind: str, segments: str) -> str:
    return f"wire {listed(wires, 'or')} may be {kind}, on segment {listed(segments, 'or')}"


def _witnessed(witness: Witness) -> str:
    faults = "".join(f" with {fault.wire} {fault.kind}," for fault in witness.faults)
    comma = "," * bool(faults)
    return f"The wiring {grouped(witness.wiring)}{comma}{faults} reads {witness.reading}."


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


def _some(readings: Sequence[str]) -> str:
    return " ".join(readings[:3]) + (" ..." if len(readings) > 3 else "")


def data(explanation: Explanation) -> Json:
    return {
        "font": explanation.font.name,
        "look_alikes": look_alikes_data(explanation.look_alikes),
        "lines": list(map(_line_data, explanation.lines)),
    }


def _faults_data(faults: Sequence[WireFault]) -> list[Json]:
    return [fault._asdict() for fault in faults]


def _line_data(line: LineExplanation) -> Json:
    steps = line.deduction
    return {
        "line": line.line,
        "verdict": line.verdict,
        "wirings": digits_or_null(line.wirings),
        "readings": line.readings,
        "readings_capped": line.readings_capped,
        "domains": line.domains,
        "witnesses": [
            {"wiring": own.wiring, "reading": own.reading, "faults": _faults_data(own.faults)}
            for own in line.witnesses
        ],
        "faults": _faults_data(line.faults),
        "would_fit_with": _faults_data(line.would_fit_with),
        "conflict": line.conflict,
        "mends": None if line.mends is None else [mend._asdict() for mend in line.mends],
        "settling": line.settling and line.settling._asdict(),
        "deduction": steps and [step._asdict() | {"wirings": str(step.wirings)} for step in steps],
        "out_of_budget": list(line.out_of_budget),
    }
