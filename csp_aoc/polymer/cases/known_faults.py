"""Mistakes that real day 14 programs make, each as the answers that it gives."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import product
from math import ceil, floor
from string import ascii_uppercase

from csp_aoc.contract import KnownFault
from csp_aoc.polymer.auto import counts_at
from csp_aoc.polymer.cases.generate import REAL_LETTERS
from csp_aoc.polymer.rules import PART_STEPS, LetterCounts, Pair, Polymer

Variant = Callable[[Polymer], tuple[float, float]]
Pairs = Counter[Pair]
Advance = Callable[[Polymer, Pairs, Counter[str]], Pairs]
"""The next pair counts. It adds the letters that it inserts to a tally."""


def _spread(counts: Iterable[float]) -> float:
    counts = list(counts)
    return max(counts, default=0) - min(counts, default=0)


def _from_counts(
    answer: Callable[[Polymer, Counter[str]], float], steps: tuple[int, int] = PART_STEPS
) -> Variant:
    """A program that counts rightly and then draws the wrong conclusion."""

    def answers(polymer: Polymer) -> tuple[float, float]:
        early, late = (answer(polymer, Counter(counts_at(polymer, n).counts)) for n in steps)
        return early, late

    return answers


def _without_end(end: int, keeps_zero: bool, plus: int = 0) -> Variant:
    def answer(polymer: Polymer, counts: Counter[str]) -> float:
        counts[polymer.template[end]] -= 1
        return _spread(n for n in counts.values() if n or keeps_zero) + plus

    return _from_counts(answer)


def _halving(
    ends_taken: int, rounding: Callable[[float], float], *, at_last: bool = False
) -> Variant:
    """Counting both letters of each pair counts all twice, but each end letter once too seldom."""

    def answer(polymer: Polymer, counts: Counter[str]) -> float:
        ends = polymer.template[0] + polymer.template[-1]
        doubled = [2 * n - ends_taken * ends.count(letter) for letter, n in counts.items()]
        return (
            rounding(_spread(doubled) / 2) if at_last else _spread(rounding(n / 2) for n in doubled)
        )

    return _from_counts(answer)


def _among(letters: Callable[[Polymer], Iterable[str]], *, if_present: bool = False) -> Variant:
    return _from_counts(
        lambda p, counts: _spread(counts[a] for a in letters(p) if counts[a] or not if_present)
    )


def _wrapped(number: int, is_signed: bool) -> int:
    offset = is_signed << 31
    return (number + offset) % 2**32 - offset


def _in_32_bits(counts_signed: bool | None, spread_signed: bool | None) -> Variant:
    def answer(polymer: Polymer, counts: Counter[str]) -> float:
        spread = _spread(
            n if counts_signed is None else _wrapped(n, counts_signed) for n in counts.values()
        )
        return spread if spread_signed is None else _wrapped(int(spread), spread_signed)

    return _from_counts(answer)


def _in_32_bits_from_zero(spread_signed: bool, only_positive: bool) -> Variant:
    """The search for the greatest count starts at 0, and the least may have to be positive."""

    def answer(polymer: Polymer, counts: Counter[str]) -> float:
        wrapped = [_wrapped(n, is_signed=True) for n in counts.values()]
        least = min((n for n in wrapped if n > 0 or not only_positive), default=2**31 - 1)
        spread = max(*wrapped, 0) - least
        return _wrapped(spread, True) if spread_signed else spread

    return _from_counts(answer)


def _with_early_leaders(polymer: Polymer) -> tuple[float, float]:
    early, late = (counts_at(polymer, n).counts for n in PART_STEPS)
    most, least = max(early, key=early.__getitem__), min(early, key=early.__getitem__)
    return early[most] - early[least], late[most] - late[least]


def _among_early_letters(polymer: Polymer) -> tuple[float, float]:
    early, late = (counts_at(polymer, n).counts for n in PART_STEPS)
    return _spread(early.values()), _spread(late[letter] for letter in early)


def _to_figures(figures: int) -> Variant:
    return _from_counts(lambda p, counts: int(float(f"{_spread(counts.values()):.{figures}g}")))


def _split(polymer: Polymer, pair: Pair, n: int, into: Pairs, tally: Counter[str]) -> None:
    for child in polymer.children(pair):
        into[child] += n
    if pair in polymer.rules:
        tally[polymer.rules[pair]] += n


def _right_step(polymer: Polymer, pairs: Pairs, tally: Counter[str]) -> Pairs:
    following: Pairs = Counter()
    for pair, n in pairs.items():
        _split(polymer, pair, n, following, tally)
    return following


def _keeping_parents(polymer: Polymer, pairs: Pairs, tally: Counter[str]) -> Pairs:
    return pairs + _right_step(polymer, pairs, tally)


def _in_place(
    order: Callable[[Polymer, Pairs], Iterable[Pair]],
    polymer: Polymer,
    pairs: Pairs,
    tally: Counter[str],
) -> Pairs:
    for pair in list(order(polymer, pairs)):
        n, pairs[pair] = pairs[pair], 0
        _split(polymer, pair, n, pairs, tally)
    return pairs


def _clearing_as_it_goes(polymer: Polymer, pairs: Pairs, tally: Counter[str]) -> Pairs:
    for pair, n in list(pairs.items()):
        pairs[pair] = 0
        _split(polymer, pair, n, pairs, tally)
    return pairs


def _assigning(polymer: Polymer, pairs: Pairs, tally: Counter[str]) -> Pairs:
    _right_step(polymer, pairs, tally)
    return Counter({child: n for pair, n in pairs.items() for child in polymer.children(pair)})


def _adding_one(
    to_pairs: bool, to_letters: bool, polymer: Polymer, pairs: Pairs, tally: Counter[str]
) -> Pairs:
    ones = Counter((+pairs).keys())
    _right_step(polymer, ones if to_letters else pairs, tally)
    return _right_step(polymer, ones if to_pairs else pairs, Counter())


def _wrapping_step(is_signed: bool, polymer: Polymer, pairs: Pairs, tally: Counter[str]) -> Pairs:
    return Counter(
        {p: _wrapped(n, is_signed) for p, n in _right_step(polymer, pairs, tally).items()}
    )


def _letters_of(pairs: Pairs, sides: tuple[int, ...], ends: str) -> LetterCounts:
    letters = Counter(ends)
    for pair, n in pairs.items():
        for side in sides:
            letters[pair[side]] += n
    return {letter: n // len(sides) for letter, n in letters.items() if n}


_WAYS_TO_COUNT_LETTERS: tuple[Callable[[str, Pairs, Counter[str]], Mapping[str, int]], ...] = (
    lambda template, pairs, tally: +tally,
    lambda template, pairs, tally: _letters_of(pairs, (0,), template[-1]),
    lambda template, pairs, tally: _letters_of(pairs, (1,), template[0]),
    lambda template, pairs, tally: _letters_of(pairs, (0, 1), template[0] + template[-1]),
)


def _stepping(
    step: Advance, start: Callable[[Polymer], Pairs] = Polymer.template_pairs
) -> list[Variant]:
    """Programs that go wrong on the way, with each usual way to count letters at the end."""

    def answers(letters: Callable[..., Mapping[str, int]], polymer: Polymer) -> tuple[float, float]:
        pairs, tally, spreads = start(polymer), Counter(polymer.template), []
        for now in range(1, PART_STEPS[-1] + 1):
            pairs = step(polymer, pairs, tally)
            if now in PART_STEPS:
                spreads.append(_spread(letters(polymer.template, pairs, tally).values()))
        return spreads[0], spreads[1]

    return [partial(answers, letters) for letters in _WAYS_TO_COUNT_LETTERS]


def _by_counting(template: str) -> Pairs:
    return Counter({pair: template.count(pair) for pair in Polymer(template, {}).template_pairs()})


def _only_if_it_starts_a_pair(polymer: Polymer, counts: Counter[str]) -> float:
    return _spread(n for letter, n in counts.items() if (letter, n) != (polymer.template[-1], 1))


_ORDERS: tuple[Callable[[Polymer, Pairs], Iterable[Pair]], ...] = (
    lambda polymer, pairs: polymer.rules,
    lambda polymer, pairs: sorted(polymer.rules),
    lambda polymer, pairs: pairs,
)
_ROUNDINGS: tuple[Callable[[float], float], ...] = (
    floor,
    ceil,
    round,
    float,
    lambda x: floor(x) + 1,
)

KNOWN_FAULTS: tuple[KnownFault[Polymer], ...] = (
    KnownFault(
        "A pair repeated in the template counts once",
        "add 1 for each occurrence, instead of setting its count to 1",
        _stepping(_right_step, lambda polymer: Counter(polymer.template_pairs().keys())),
    ),
    KnownFault(
        "Overlapping pairs in the template are missed",
        "slide over the template one letter at a time, since AAA holds AA twice",
        _stepping(_right_step, lambda polymer: _by_counting(polymer.template)),
    ),
    KnownFault(
        "The last letter is forgotten",
        "after counting the first letter of each pair, add 1 for the template's last letter",
        [_without_end(-1, keeps_zero) for keeps_zero in (False, True)],
    ),
    KnownFault(
        "The first letter is forgotten",
        "after counting the second letter of each pair, add 1 for the template's first letter",
        [_without_end(0, keeps_zero) for keeps_zero in (False, True)],
    ),
    KnownFault(
        "The end letters are subtracted before halving", "add them instead", [_halving(2, floor)]
    ),
    KnownFault(
        "Counts are halved and rounded up, which is wrong when the end letters are equal",
        "add 1 for each end letter, and then halve exactly",
        [_halving(1, ceil)],
    ),
    KnownFault(
        "Counts are halved without the end letters",
        "add 1 for each end letter, and then halve exactly",
        [
            _halving(1, r, at_last=last)
            for r in _ROUNDINGS
            for last in (False, True)
            if last or r is not ceil
        ],
    ),
    KnownFault(
        "An end letter is assumed to be the most common",
        "add its 1 to that letter's own count, not to the answer",
        [_without_end(end, keeps_zero, plus=1) for end in (-1, 0) for keeps_zero in (False, True)],
    ),
    KnownFault(
        "The last letter is dropped when it starts no pair",
        "give it a count even if it has none yet",
        [_from_counts(_only_if_it_starts_a_pair)],
    ),
    KnownFault(
        "The parents are kept",
        "build each step's counts from an empty table",
        _stepping(_keeping_parents),
    ),
    KnownFault(
        "Counts are updated in place",
        "read the old counts, and write the new ones to another table",
        [variant for order in _ORDERS for variant in _stepping(partial(_in_place, order))]
        + _stepping(_clearing_as_it_goes),
    ),
    KnownFault(
        "New counts overwrite each other",
        "add to a pair's count, since it may have two parents",
        _stepping(_assigning),
    ),
    KnownFault(
        "A pair adds 1, not its count",
        "n copies of a pair make n of each child, and n of the inserted letter",
        [
            variant
            for targets in ((True, True), (True, False), (False, True))
            for variant in _stepping(partial(_adding_one, *targets))
        ],
    ),
    KnownFault(
        "Both letters of each pair are counted, and never halved",
        "count only the first letter of each pair, and add 1 for the template's last letter",
        [_halving(ends_taken, lambda half: 2 * half) for ends_taken in (0, 1)],
    ),
    KnownFault(
        "Counts overflow 32 bits",
        "use 64-bit integers",
        [
            _in_32_bits(counts, spread)
            for counts in (None, False, True)
            for spread in (None, False, True)
        ]
        + [
            variant
            for is_signed in (False, True)
            for variant in _stepping(partial(_wrapping_step, is_signed))[1:]
        ]
        + [_in_32_bits_from_zero(*choices) for choices in product((False, True), repeat=2)],
    ),
    KnownFault(
        "A letter that never appears counts as 0",
        "take the least count only over the letters that are present",
        [
            _among(lambda p: p.template + "".join(p.rules)),
            _among(lambda p: p.template + "".join(p.rules.values())),
            _among(lambda p: REAL_LETTERS),
            _among(lambda p: ascii_uppercase),
        ],
    ),
    KnownFault(
        "Only the inserted letters are counted",
        "count the template's letters too",
        [_among(lambda p: p.rules.values(), if_present=present) for present in (False, True)],
    ),
    KnownFault(
        "Only the template's letters are counted",
        "count the inserted letters too",
        [_among(lambda p: p.template)],
    ),
    KnownFault(
        "The leaders of step 10 are reused",
        "find the most and least common letters again at step 40",
        [_with_early_leaders],
    ),
    KnownFault(
        "Step 40 ranks only the letters present at step 10",
        "collect the letters again, since a new one may appear late",
        [_among_early_letters],
    ),
    KnownFault(
        "Part 2 runs first, and part 1 starts from what it leaves",
        "give each part its own copy of the counts",
        [_from_counts(lambda p, counts: _spread(counts.values()), (n, 40)) for n in (30, 40, 50)],
    ),
    KnownFault(
        "The answer is printed as a rounded float",
        "keep it an integer, or print it in full",
        [_to_figures(figures) for figures in range(3, 13)],
    ),
    KnownFault(
        "The number of steps is wrong",
        "take exactly 10 and 40 steps, both from the template",
        [
            _from_counts(lambda p, counts: _spread(counts.values()), steps)
            for steps in ((9, 39), (11, 41), (10, 50), (10, 30), (10, 10))
        ],
    ),
    KnownFault(
        "The two parts are swapped",
        "give part 1 first",
        [_from_counts(lambda p, counts: _spread(counts.values()), (40, 10))],
    ),
    KnownFault(
        "Counts pass through floating point",
        "halve with integer division, since a double is exact only to 2^53",
        [
            _from_counts(lambda p, counts: _spread(int(float(n)) for n in counts.values())),
            _halving(0, float, at_last=True),
        ],
    ),
)
