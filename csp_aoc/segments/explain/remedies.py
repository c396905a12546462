"""What is wrong with a line that has no single reading, and what would put it right."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, count, islice, product
from typing import NamedTuple

from csp_aoc.base.effort import Budget
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.csp.conflicts import minimal_conflict
from csp_aoc.segments.explain.faulty_wires import fitting, witnessed_readings
from csp_aoc.segments.explain.labelling import labellings
from csp_aoc.segments.explain.regions import Region, can_show
from csp_aoc.segments.font import Font, Mask
from csp_aoc.segments.line import Line

MOST_READINGS = 1000
STEPS_FOR_A_SMALLER_SET = 300_000
_MOST_TRUTHS_TRIED = 20


class Mend(NamedTuple):
    """Mend("abd", "afd", ["1234"]): one letter added, dropped or replaced, and the readings."""

    pattern: str
    replacement: str
    readings: list[str]


class Settling(NamedTuple):
    """Further glyphs that, seen as patterns, leave one reading whichever wiring is the true one."""

    glyphs: str | None
    """None if not even the whole font would."""
    is_smallest: bool = True


def conflict(font: Font, line: Line, faults: int, budget: Budget) -> list[str]:
    """Patterns that no wiring fits, though one fits as soon as any is left out."""
    spelling = line.spelling
    telling_first = sorted(spelling, key=lambda pattern: len(font.glyphs_as_long_as(pattern)))
    guilty = minimal_conflict(telling_first, lambda kept: any(fitting(font, kept, faults, budget)))
    return [word for pattern, word in spelling.items() if pattern in guilty]


def mends(
    font: Font, line: Line, suspects: Collection[str], faults: int, budget: Budget
) -> tuple[Mend, ...]:
    """Every change of one letter that makes the line possible. It must touch every conflict."""
    found = []
    for pattern, word in line.spelling.items():
        # To change one of two copies would leave the other to conflict.
        if word in suspects and line.masks.count(pattern) == 1:
            edits = _promising_edits(font, line, pattern, faults, budget)
            for replacement in sorted({_edited(word, *edit) for edit in edits} - {"", word}):
                mask = sum(map(font.bit_of.__getitem__, replacement))
                sides = ([mask if m == pattern else m for m in side] for side in line[2:])
                if readings := _readings(font, Line(line.number, "", *sides), faults, budget):
                    found.append(Mend(word, replacement, readings))
    return tuple(found)


def _readings(font: Font, line: Line, faults: int, budget: Budget) -> list[str]:
    readings = set[str]()
    for reading, _, _ in witnessed_readings(font, line, faults, budget):
        readings.add(reading)
        if len(readings) == MOST_READINGS:
            break
    return sorted(readings)


def _promising_edits(
    font: Font, line: Line, pattern: Mask, faults: int, budget: Budget
) -> Iterator[tuple[str, str]]:
    """An edit may itself make a wire look faulty, so with faults none is ruled out."""
    if faults:
        yield from product(["", *font.spell(pattern)], ["", *font.spell(pattern ^ sum(font.bits))])
        return
    for _, regions in labellings(font, line.evidence - {pattern}, budget):
        yield from _edits_to_a_glyph(font, regions, pattern)


def _edits_to_a_glyph(
    font: Font, regions: Sequence[Region], pattern: Mask
) -> Iterator[tuple[str, str]]:
    """Pairs of a letter to drop and one to add, where either may be none."""
    for glyph in font.glyphs:
        if abs(glyph.bit_count() - pattern.bit_count()) > 1:
            continue
        surplus, lacking = [], []
        for wires, segments in regions:
            excess = (pattern & wires).bit_count() - (glyph & segments).bit_count()
            surplus += [pattern & wires] * excess
            lacking += [~pattern & wires] * -excess
        if len(surplus) <= 1 and len(lacking) <= 1:
            yield from product(font.spell(sum(surplus)) or [""], font.spell(sum(lacking)) or [""])


def _edited(word: str, dropped: str, added: str) -> str:
    return word.replace(dropped, added) if dropped else word + added


def settling_glyphs(font: Font, line: Line, budget: Budget) -> Settling:
    # Up to the names of wires, a truth is the glyphs that the line shows, and those it outputs.
    truths = sorted(
        {
            (tuple(sorted(glyph_of.values())), tuple(sorted({glyph_of[o] for o in line.outputs})))
            for glyph_of, _ in labellings(font, line.evidence, budget)
        }
    )

    def settles(extra: Collection[Mask], budget: Budget) -> bool:
        for index, (shown, outputs) in enumerate(truths):
            readings = labellings(font, {*shown, *extra}, budget, differing_in=outputs)
            if len(list(islice(readings, 2))) > 1:
                truths.insert(0, truths.pop(index))  # it will probably defeat the next set too
                return False
        return True

    # The whole font settles it unless a symmetry moves some glyph, which is quick to rule out.
    is_symmetric = any(islice(labellings(font, font.glyphs, budget), 1, None))
    if is_symmetric and not settles(font.glyphs, budget):
        return Settling(None)
    telling_first = sorted(font.glyphs, key=lambda glyph: len(font.glyphs_as_long_as(glyph)))
    with suppress(OutOfBudgetError):
        allowance = Budget(STEPS_FOR_A_SMALLER_SET)
        sets = (extra for size in count(1) for extra in combinations(telling_first, size))
        return Settling(_names(font, next(extra for extra in sets if settles(extra, allowance))))

    def is_enough(extra: Sequence[Mask]) -> bool:
        """Where truths are many, it is quicker to prove that these leave no glyph in doubt."""
        if is_symmetric or len(truths) <= _MOST_TRUTHS_TRIED:
            return settles(extra, budget)
        first, *others = islice(labellings(font, extra, budget), 2)
        pairs = combinations(font.glyphs, 2)
        return not others and not any(can_show(first.regions, *pair) for pair in pairs)

    enough = next(telling_first[:n] for n in count(1) if is_enough(telling_first[:n]))
    minimal = minimal_conflict(enough, lambda kept: not is_enough(kept))
    return Settling(_names(font, minimal), is_smallest=False)


def _names(font: Font, glyphs: Collection[Mask]) -> str:
    return font.read(glyph for glyph in font.glyphs if glyph in glyphs)
