from collections.abc import Sequence

from csp_aoc.base.numerals import counted
from csp_aoc.segments.explain.font_analysis import FontAnalysis
from csp_aoc.segments.solvers.plan import PlanRule
from csp_aoc.views.ascii_art import glyphs_drawn
from csp_aoc.views.document import (
    Blocks,
    Heading,
    Json,
    Numerals,
    Text,
    Verbatim,
    digits_or_null,
    listed,
)
from csp_aoc.views.look_alikes import look_alikes_data, look_alikes_told


def blocks(analysis: FontAnalysis, numerals: Numerals) -> Blocks:
    font = analysis.font
    size = f"{counted(len(font.glyphs), 'glyph')} on {counted(len(font.segments), 'segment')}"
    yield Heading(f"The font {font.name}: {size}")
    yield glyphs_drawn(font, font.names)
    yield from map(Text, look_alikes_told(font.look_alikes, font.names))

    yield Heading("Symmetry")
    automorphisms = "unknown" if analysis.automorphisms is None else f"{analysis.automorphisms:,}"
    yield Text(
        f"Automorphisms, the ways to permute segments that keep every glyph a glyph: "
        f"{automorphisms}.\n"
        f"Twin segments, which are always lit together: {', '.join(analysis.twins) or 'none'}."
    )

    yield Heading("How much must be seen")
    yield Text(_fixing(analysis))
    if subsets := analysis.subsets:
        yield Text(
            f"Of the {sum(subsets.values()):,} subsets of the glyphs, "
            f"{subsets['unique']:,} fix the wiring, "
            f"{subsets['readable']:,} fix only the glyphs seen, "
            f"and {subsets['ambiguous']:,} are ambiguous."
        )

    yield Heading("Shortcuts")
    if analysis.signature_collisions:
        yield Text(
            f"Signatures collide on {listed(analysis.signature_collisions)}, "
            "so the solver signature does not apply."
        )
    else:
        yield Text("Signatures separate all the glyphs, so the solver signature applies.")
    yield from _plans(analysis)


def _fixing(analysis: FontAnalysis) -> str:
    if analysis.automorphisms and analysis.automorphisms > 1:
        return "No set of glyphs fixes the wiring, because even the whole font has a symmetry."
    if analysis.fixing is None:
        return "The budget ran out before a set of glyphs was found that fixes the wiring."
    sets, are_smallest, are_all = analysis.fixing
    names = " ".join(glyphs or "the empty set" for glyphs in sets)
    if not are_smallest:
        return f"The glyphs {names} fix the wiring. The budget ran out in the search for fewer."
    which = "The" if are_all else "Some of the"
    return f"{which} smallest sets of glyphs that fix the wiring: {names}"


def _plans(analysis: FontAnalysis) -> Blocks:
    if analysis.plan is None or analysis.synthesised_plan is None:
        readable = (
            " Yet the font is not ambiguous: csp reads every full line."
            if analysis.automorphisms == 1
            else ""
        )
        yield Text(
            "There is no plan, so the solver bitmask does not apply: lengths and XOR popcounts "
            f"cannot separate the glyphs within {listed(analysis.inseparable)}.{readable}"
        )
        return
    if analysis.plan == analysis.synthesised_plan:
        yield Text("The synthesised plan, which the solver bitmask runs:")
    else:
        yield Text("The solver bitmask runs the plan that was found with pencil and paper:")
        yield _numbered(analysis.plan)
        yield Text("The plan that is synthesised from the font alone:")
    yield _numbered(analysis.synthesised_plan)


def _numbered(rules: Sequence[PlanRule]) -> Verbatim:
    return Verbatim("\n".join(f"{number:3}. {rule}" for number, rule in enumerate(rules, 1)))


def data(analysis: FontAnalysis) -> Json:
    font = analysis.font
    return {
        "name": font.name,
        "segments": font.segments,
        "glyphs": {name: font.spell(glyph) for name, glyph in font.glyph_of.items()},
        "look_alikes": look_alikes_data(font.look_alikes),
        "automorphisms": digits_or_null(analysis.automorphisms),
        "twins": list(analysis.twins),
        "signature_collisions": list(analysis.signature_collisions),
        "fixing": analysis.fixing and analysis.fixing._asdict(),
        "subsets": analysis.subsets,
        "plan": _steps(analysis.plan),
        "synthesised_plan": _steps(analysis.synthesised_plan),
        "inseparable": list(analysis.inseparable),
    }


def _steps(rules: Sequence[PlanRule] | None) -> list[Json] | None:
    if rules is None:
        return None
    return [
        rule._asdict() | {"distances": dict(rule.distances), "text": str(rule)} for rule in rules
    ]
