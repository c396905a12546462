"""What a font allows: its symmetries, and which shortcuts can read it."""

from contextlib import suppress
from dataclasses import dataclass, field

from csp_aoc.base.brief import Brief
from csp_aoc.base.effort import Budget
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.base.progress import announce
from csp_aoc.segments.explain import symmetry
from csp_aoc.segments.font import Font
from csp_aoc.segments.solvers.plan import PlanRule, plan_for, synthesise
from csp_aoc.segments.solvers.signature import collisions

MOST_GLYPHS_IN_A_CENSUS = 12
STEPS_FOR_AUTOMORPHISMS = 30_000_000
STEPS_FOR_FIXING_SETS = 6_000_000


@dataclass(frozen=True, repr=False)
class FontAnalysis(Brief):
    font: Font
    automorphisms: int | None
    """None if the budget ran out."""
    plan: tuple[PlanRule, ...] | None
    """The rules that `bitmask` runs, or None if there can be none."""
    synthesised_plan: tuple[PlanRule, ...] | None = field(repr=False)
    """The same as `plan`, except for the puzzle's digits, which have well-known rules."""
    inseparable: tuple[str, ...]
    twins: tuple[str, ...]
    signature_collisions: tuple[str, ...]
    fixing: symmetry.FixingSets | None = field(repr=False)
    """None if the font has a symmetry, so that no set fixes the wiring, or might have one."""
    subsets: dict[str, int] | None = field(repr=False)
    """How many subsets of the glyphs give each verdict, in a small font."""

    @property
    def look_alikes(self) -> dict[str, str]:
        return dict(self.font.look_alikes)


def analyse(font: Font) -> FontAnalysis:
    automorphisms = fixing = subsets = None
    with suppress(OutOfBudgetError):
        announce("counting automorphisms")
        automorphisms = symmetry.count_automorphisms(font, Budget(STEPS_FOR_AUTOMORPHISMS))
        if len(font.glyphs) <= MOST_GLYPHS_IN_A_CENSUS:
            subsets = symmetry.census(font, Budget(STEPS_FOR_AUTOMORPHISMS))
        if automorphisms == 1:
            announce("looking for small sets of glyphs that fix the wiring")
            fixing = symmetry.smallest_fixing_sets(font, Budget(STEPS_FOR_FIXING_SETS))
    synthesised, inseparable = synthesise(font)
    return FontAnalysis(
        font,
        automorphisms,
        None if inseparable else plan_for(font).rules,
        None if inseparable else synthesised,
        inseparable,
        tuple(symmetry.twin_segments(font)),
        tuple(collisions(font)),
        fixing,
        subsets,
    )
