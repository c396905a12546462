from csp_aoc.base.numerals import decimal
from csp_aoc.polymer.strings.slices import SliceCounts
from csp_aoc.views.document import Blocks, Json, Numerals, Verbatim


def blocks(result: SliceCounts, numerals: Numerals) -> Blocks:
    counts = {"Length": sum(result.counts.values()), **result.counts}
    yield Verbatim("\n".join(f"{name}: {numerals(count)}" for name, count in counts.items()))


def data(result: SliceCounts) -> Json:
    return {"counts": {letter: decimal(count) for letter, count in result.counts.items()}}
