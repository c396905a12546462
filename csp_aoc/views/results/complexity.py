from csp_aoc.polymer.strings.complexity import Complexity
from csp_aoc.views.document import Blocks, Json, Numerals, Table


def blocks(result: Complexity, numerals: Numerals) -> Blocks:
    rows = [[str(length), str(words)] for length, words in enumerate(result.complexity, 1)]
    yield Table([">letters", ">different words"], rows)


def data(result: Complexity) -> Json:
    return {"complexity": result.complexity}
