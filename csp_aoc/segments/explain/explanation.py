"""All that can be said of one line: its verdict, wirings, readings, and what would help."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from csp_aoc.base.effort import Budget
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.base.numerals import Brief
from csp_aoc.segments.explain import remedies
from csp_aoc.segments.explain.deduction import Inference, deduce
from csp_aoc.segments.explain.labelling import Labelling, is_possible, labellings, segments_by_wire
from csp_aoc.segments.explain.regions import Region, count_wirings
from csp_aoc.segments.explain.remedies import Mend, Settling
from csp_aoc.segments.explain.symmetry import count_automorphisms
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line

MOST_READINGS = 1000
STEPS_FOR_A_QUESTION = 2_000_000

Verdict = Literal["unique", "readable", "ambiguous", "impossible", "unknown"]


@dataclass(frozen=True, repr=False)
class Witness(Brief):
    """A wiring that fits, such as {"a": "c", "b": "f", ...}, and the reading under it."""

    wiring: dict[str, str]
    reading: str


@dataclass(frozen=True, repr=False)
class LineExplanation(Brief):
    """A field is None where it does not apply, or where `out_of_budget` names it."""

    line: int
    verdict: Verdict
    wirings: int | None = None
    readings: list[str] = field(default_factory=list)
    readings_capped: bool = False
    text: str = field(default="", repr=False)
    domains: dict[str, str] | None = field(default=None, repr=False)
    witnesses: tuple[Witness, ...] = field(default=(), repr=False)
    conflict: list[str] | None = field(default=None, repr=False)
    mends: tuple[Mend, ...] | None = field(default=None, repr=False)
    settling: Settling | None = field(default=None, repr=False)
    deduction: tuple[Inference, ...] | None = field(default=None, repr=False)
    out_of_budget: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, repr=False)
class Explanation(Brief):
    font: Font
    lines: tuple[LineExplanation, ...]


def explain_line(font: Font, line: Line, *, with_deduction: bool = False) -> LineExplanation:
    return _Inquiry(font, line).explain(with_deduction)


class _Inquiry:
    """Asks one question after another of a line, each with a budget of its own."""

    def __init__(self, font: Font, line: Line) -> None:
        self._font, self._line, self._evidence = font, line, sorted(line.evidence)
        self._found: dict[str, Any] = {}
        self._examples: dict[str, Labelling] = {}
        self._unanswered: list[str] = []

    @contextmanager
    def _asking(self, question: str) -> Iterator[Budget]:
        try:
            yield Budget(STEPS_FOR_A_QUESTION)
        except OutOfBudgetError:
            self._unanswered.append(question)

    def explain(self, with_deduction: bool) -> LineExplanation:
        font, line, found = self._font, self._line, self._found
        least = self._visit_all()
        is_complete = "readings" not in self._unanswered
        self._list_readings()
        verdict: Verdict = "unknown"
        if len(self._examples) > 1:
            verdict = "ambiguous"
            with self._asking("settling") as budget:
                found["settling"] = remedies.settling_glyphs(font, line, budget)
        elif self._examples and is_complete:
            if found.get("wirings", least) > 1:
                verdict = "readable"
            elif "wirings" in found:
                verdict = "unique"
        elif is_complete:
            verdict = "impossible"
            found.update(wirings=0, domains=dict.fromkeys(font.segments, ""), conflict=line.words)
            with self._asking("conflict") as budget:
                found["conflict"] = remedies.conflict(font, line, budget)
            with self._asking("mends") as budget:
                found["mends"] = remedies.mends(font, line, found["conflict"], budget)
        if with_deduction:
            with self._asking("deduction") as budget:
                found["deduction"] = tuple(deduce(font, line, budget))
        return LineExplanation(
            line.number, verdict, text=line.tidy(), out_of_budget=tuple(self._unanswered), **found
        )

    def _visit_all(self) -> int:
        """Find the wirings, the domains and the readings. Returns how many wirings were seen."""
        font, count, regions = self._font, 0, set[Region]()
        try:
            for labelling in labellings(font, self._evidence, Budget(STEPS_FOR_A_QUESTION)):
                count += count_wirings(labelling.regions)
                regions.update(labelling.regions)
                self._note(labelling)
        except OutOfBudgetError:
            self._ask_one_by_one(regions)
        else:
            self._found.update(wirings=count, domains=segments_by_wire(font, regions))
        return count

    def _ask_one_by_one(self, regions: set[Region]) -> None:
        """What can still be had when the labellings are too many to visit."""
        font, evidence = self._font, self._evidence
        with self._asking("wirings") as budget:
            if len(evidence) < len(font.glyphs) or not regions:
                raise OutOfBudgetError
            # Two wirings that fit the whole font differ by one of its symmetries.
            self._found["wirings"] = count_automorphisms(font, budget)
        with self._asking("readings") as budget:
            others = labellings(font, evidence, budget, differing_in=set(self._line.outputs))
            while len(self._examples) <= MOST_READINGS and (labelling := next(others, None)):
                self._note(labelling)
        with self._asking("domains") as budget:
            pins = ((wire, segment) for wire in font.bits for segment in font.bits)
            regions |= {pin for pin in pins if is_possible(font, evidence, budget, [pin])}
            self._found["domains"] = segments_by_wire(font, regions)

    def _note(self, labelling: Labelling) -> None:
        reading = self._font.read(map(labelling.glyph_of.__getitem__, self._line.outputs))
        self._examples.setdefault(reading, labelling)

    def _list_readings(self) -> None:
        readings = sorted(self._examples)
        self._found.update(
            readings=readings[:MOST_READINGS],
            readings_capped=len(readings) > MOST_READINGS,
            witnesses=tuple(map(self._witness, readings[:2])),
        )

    def _witness(self, reading: str) -> Witness:
        segments = map(self._font.spell, self._examples[reading].a_wiring(self._font))
        return Witness(dict(zip(self._font.segments, segments)), reading)
