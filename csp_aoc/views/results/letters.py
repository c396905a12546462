from csp_aoc.views.document import Blocks, Json, Numerals, Verbatim


def blocks(letters: str, numerals: Numerals) -> Blocks:
    yield Verbatim(letters)


def data(letters: str) -> Json:
    return {"letters": letters}
