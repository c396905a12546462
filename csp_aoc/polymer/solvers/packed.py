"""Work from the leaves up, with all the letters' counts packed into one integer.

The letters that a pair owns after n + 1 steps are those that its two children own after n. Give
each letter its own field of bits, wide enough never to carry, and a step is one addition for each
pair. That is the quickest way to step 40, but the integers grow with letters times steps.
"""

from collections.abc import Iterator, Sequence

from csp_aoc.polymer.rules import LetterCounts, Polymer

MOST_STEPS = 5_000


def reaches(polymer: Polymer, step: int, modulus: int | None) -> bool:
    return step <= MOST_STEPS


def count(polymer: Polymer, steps: Sequence[int], modulus: int | None) -> Iterator[LetterCounts]:
    template, rules = polymer.template, polymer.rules
    width = steps[-1] + len(template).bit_length()
    shift = {
        letter: at * width
        for at, letter in enumerate({*template, *"".join(rules), *rules.values()})
    }
    one = {letter: 1 << bits for letter, bits in shift.items()}

    # A slot for each rule, then one for each letter, to serve the pairs that have no rule.
    slot = {name: at for at, name in enumerate([*rules, *one])}
    children = [
        (slot.get(p[0] + new, slot[p[0]]), slot.get(new + p[1], slot[new]))
        for p, new in rules.items()
    ]
    roots = [(slot.get(pair, slot[pair[0]]), n) for pair, n in polymer.template_pairs().items()]
    owned, alone = [one[name[0]] for name in slot], list(one.values())

    done, field = 0, (1 << width) - 1
    for step in steps:
        for _ in range(step - done):
            owned = [owned[left] + owned[right] for left, right in children] + alone
        done = step
        total = sum([n * owned[root] for root, n in roots], one[template[-1]])
        yield {letter: total >> bits & field for letter, bits in shift.items()}
