from csp_aoc.base.numerals import decimal
from csp_aoc.polymer.strings.words import WordCount
from csp_aoc.views.document import Blocks, Json, Numerals, Verbatim, digits_or_null


def blocks(found: WordCount, numerals: Numerals) -> Blocks:
    modulo = f" modulo {numerals(found.modulus)}" if found.modulus else ""
    never = "never (proved: nothing in the template can grow into it)"
    yield Verbatim(
        f"Count of {found.word} at step {numerals(found.steps)}{modulo}: {numerals(found.count)}\n"
        f"First step at which it appears: {never if found.first_step is None else found.first_step}"
    )


def data(found: WordCount) -> Json:
    return {
        "word": found.word,
        "steps": found.steps,
        "mod": digits_or_null(found.modulus),
        "count": decimal(found.count),
        "first_step": found.first_step,
    }
