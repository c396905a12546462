"""All that can be said of one line: its verdict, wirings, readings, and what would help."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from csp_aoc.base.brief import Brief
from csp_aoc.base.effort import Budget
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.segments.explain import faulty_wires, remedies
from csp_aoc.segments.explain.deduction import Inference, deduce
from csp_aoc.segments.explain.faulty_wires import Scenario, WireFault
from csp_aoc.segments.explain.labelling import Labelling, is_possible, segments_by_wire
from csp_aoc.segments.explain.regions import Region, count_wirings, joined
from csp_aoc.segments.explain.remedies import MOST_READINGS, Mend, Settling
from csp_aoc.segments.explain.symmetry import count_automorphisms
from csp_aoc.segments.font import Font
from csp_aoc.segments.line import Line

if TYPE_CHECKING:
    from csp_aoc.segments.explain.search_tree import Tree

STEPS_FOR_A_QUESTION = 2_000_000

Verdict = Literal["unique", "readable", "ambiguous", "impossible", "unknown"]


@dataclass(frozen=True, repr=False, slots=True)
class Witness(Brief):
    """A wiring that fits, such as {"a": "c", "b": "f", ...}, and the reading under it."""

    wiring: dict[str, str]
    reading: str
    patterns: str = field(repr=False)
    """The glyphs that it makes of the patterns before the bar."""
    faults: tuple[WireFault, ...]
    """Those that it needs."""


@dataclass(frozen=True, repr=False, slots=True)
class LineExplanation(Brief):
    """A field is None where it does not apply, or where `out_of_budget` names it."""

    line: int
    verdict: Verdict
    entry: Line = field(repr=False)
    wirings: int | None = None
    readings: list[str] = field(default_factory=list)
    readings_capped: bool = False
    domains: dict[str, str] | None = field(default=None, repr=False)
    witnesses: tuple[Witness, ...] = field(default=(), repr=False)
    faults: tuple[WireFault, ...] = field(default=(), repr=False)
    would_fit_with: tuple[WireFault, ...] = field(default=(), repr=False)
    """If no fault was allowed, and it is impossible: each single fault that would explain it."""
    conflict: list[str] | None = field(default=None, repr=False)
    mends: tuple[Mend, ...] | None = field(default=None, repr=False)
    settling: Settling | None = field(default=None, repr=False)
    deduction: tuple[Inference, ...] | None = field(default=None, repr=False)
    out_of_budget: tuple[str, ...] = field(default=(), repr=False)

    @property
    def has_one_reading(self) -> bool:
        return self.verdict in ("unique", "readable")


@dataclass(frozen=True, repr=False)
class Explanation(Brief):
    font: Font
    lines: tuple[LineExplanation, ...]
    searches: "dict[str, Tree] | None" = field(default=None, repr=False)
    """By each of our two models, if just one line was asked for."""

    @property
    def look_alikes(self) -> dict[str, str]:
        return dict(self.font.look_alikes)


def explain_line(
    font: Font, line: Line, *, faults: int = 0, with_deduction: bool = False
) -> LineExplanation:
    return _Inquiry(font, line, faults).explain(with_deduction)


class _Inquiry:
    """Asks one question after another of a line, each with a budget of its own."""

    def __init__(self, font: Font, line: Line, most_faults: int) -> None:
        self._font, self._line, self._evidence = font, line, sorted(line.evidence)
        self._most_faults = most_faults
        self._scenarios = list(faulty_wires.scenarios(font, self._evidence, most_faults))
        self._found: dict[str, Any] = {}
        self._examples: dict[str, tuple[Scenario, Labelling]] = {}
        self._unanswered: list[str] = []

    @contextmanager
    def _asking(self, question: str) -> Iterator[Budget]:
        try:
            yield Budget(STEPS_FOR_A_QUESTION)
        except OutOfBudgetError:
            self._unanswered.append(question)

    def explain(self, with_deduction: bool) -> LineExplanation:
        font, line, found = self._font, self._line, self._found
        verdict = self._verdict(at_least=self._visit_all())
        self._list_readings()
        if len(self._scenarios) > 1:
            with self._asking("faults") as budget:
                found["faults"] = self._faults(self._most_faults, budget)
        is_sound = not found.get("faults") and "faults" not in self._unanswered
        if verdict == "ambiguous" and is_sound:
            with self._asking("settling") as budget:
                found["settling"] = remedies.settling_glyphs(font, line, budget)
        if verdict == "impossible":
            self._ask_what_is_wrong()
        if with_deduction and is_sound:
            with self._asking("deduction") as budget:
                found["deduction"] = tuple(deduce(font, line, budget))
        return LineExplanation(
            line.number, verdict, line, out_of_budget=tuple(self._unanswered), **found
        )

    def _verdict(self, at_least: int) -> Verdict:
        if len(self._examples) > 1:
            return "ambiguous"
        if "readings" in self._unanswered:
            return "unknown"
        if not self._examples:
            return "impossible"
        if self._found.get("wirings", at_least) > 1:
            return "readable"
        return "unique" if "wirings" in self._found else "unknown"

    def _visit_all(self) -> int:
        """Find the wirings, the domains and the readings. Returns how many wirings were seen."""
        budget, count, regions = Budget(STEPS_FOR_A_QUESTION), 0, set[Region]()
        try:
            for own in self._families_of_wirings(budget):
                count += count_wirings(own)
                regions.update(own)
        except OutOfBudgetError:
            self._ask_one_by_one(regions)
        else:
            self._found.update(wirings=count, domains=segments_by_wire(self._font, regions))
        return count

    def _families_of_wirings(self, budget: Budget) -> Iterator[Iterable[Region]]:
        """Each comes once, though two scenarios may allow it. Its readings are noted."""
        suspects, seen = faulty_wires.suspects(self._font, self._evidence).values(), set[Any]()
        for scenario in self._scenarios:
            for labelling in scenario.labellings(self._evidence, budget):
                for reading in self._fresh(scenario.readings(labelling, self._line.outputs)):
                    self._examples.setdefault(reading, (scenario, labelling))
                if len(self._scenarios) == 1:
                    yield labelling.regions
                elif (family := frozenset(joined(labelling.regions, suspects))) not in seen:
                    seen.add(family)
                    yield family

    def _fresh(self, readings: Iterable[Any]) -> Iterator[Any]:
        """Until there are more than will be listed."""
        for reading in readings:
            yield reading
            if len(self._examples) > MOST_READINGS:
                return

    def _ask_one_by_one(self, regions: set[Region]) -> None:
        """What can still be had when the labellings are too many to visit."""
        font, evidence, is_sound = self._font, self._evidence, len(self._scenarios) == 1
        with self._asking("wirings") as budget:
            if len(evidence) < len(font.glyphs) or not regions or not is_sound:
                raise OutOfBudgetError
            # Two wirings that fit the whole font differ by one of its symmetries.
            self._found["wirings"] = count_automorphisms(font, budget)
        with self._asking("readings") as budget:
            others = faulty_wires.witnessed_readings(font, self._line, self._most_faults, budget)
            for reading, scenario, labelling in self._fresh(others):
                self._examples.setdefault(reading, (scenario, labelling))
        with self._asking("domains") as budget:
            if not is_sound:
                raise OutOfBudgetError
            pins = ((wire, segment) for wire in font.bits for segment in font.bits)
            regions |= {pin for pin in pins if is_possible(font, evidence, budget, [pin])}
            self._found["domains"] = segments_by_wire(font, regions)

    def _ask_what_is_wrong(self) -> None:
        font, line, found, most = self._font, self._line, self._found, self._most_faults
        found.update(wirings=0, domains=dict.fromkeys(font.segments, ""), conflict=line.words)
        with self._asking("conflict") as budget:
            found["conflict"] = remedies.conflict(font, line, most, budget)
        with self._asking("mends") as budget:
            found["mends"] = remedies.mends(font, line, found["conflict"], most, budget)
        if not most:
            with self._asking("would_fit_with") as budget:
                found["would_fit_with"] = self._faults(1, budget)

    def _faults(self, most: int, budget: Budget) -> tuple[WireFault, ...]:
        fitting = faulty_wires.fitting(self._font, self._evidence, most, budget)
        return tuple(faulty_wires.faults_in(self._font, self._evidence, fitting))

    def _list_readings(self) -> None:
        readings = sorted(self._examples)
        self._found.update(
            readings=readings[:MOST_READINGS],
            readings_capped=len(readings) > MOST_READINGS,
            witnesses=tuple(map(self._witness, readings[:2])),
        )

    def _witness(self, reading: str) -> Witness:
        font, (scenario, labelling) = self._font, self._examples[reading]
        wiring = dict(zip(font.segments, map(font.spell, labelling.a_wiring(font))))
        faults = (
            WireFault(wire, kind, wiring[wire])
            for kind, (wires, _) in scenario.faults.items()
            for wire in font.spell(wires)
        )
        return Witness(
            wiring, reading, next(scenario.readings(labelling, self._line.patterns)), tuple(faults)
        )
