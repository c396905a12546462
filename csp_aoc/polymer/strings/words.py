"""How often a word occurs, and when it first does, without building the polymer.

Each occurrence grew from one shortest word of the step before: its parent. No parent is longer
than its child, or than two letters, so a word has finitely many ancestors. It occurs at step n
once for each chain of n parents that ends in the template. If no ancestor is in the template, it
never occurs, and that is a proof.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.polymer.rules import Pair, Polymer

LONGEST_WORD = 10_000
MOST_ANCESTORS = 20_000


@dataclass(frozen=True, repr=False)
class WordCount(Brief):
    word: str
    steps: int
    count: int
    """Overlapping occurrences count. With a modulus, this is a residue."""
    first_step: int | None
    """None if the word never occurs. It may occur and then vanish again."""
    modulus: int | None = None


def find(polymer: Polymer, word: str, step: int, modulus: int | None) -> WordCount:
    if not re.fullmatch("[A-Za-z0-9]+", word):
        raise UsageError("a word is one or more of the letters A-Z and 0-9")
    if len(word) > LONGEST_WORD:
        raise LimitError(f"a word is limited to {LONGEST_WORD:,} letters")
    ancestry = _Ancestry(polymer, word.upper())
    count = ancestry.count_at(step, modulus) if ancestry.first_step is not None else 0
    return WordCount(word.upper(), step, count, ancestry.first_step, modulus)


class _Ancestry:
    def __init__(self, polymer: Polymer, word: str) -> None:
        self._word, self._rules, self._reachable = word, polymer.rules, polymer.first_steps()
        self._inserting: dict[str, list[Pair]] = defaultdict(list)
        for pair in self._reachable.keys() & polymer.rules.keys():
            self._inserting[polymer.rules[pair]].append(pair)
        self._parents: dict[str, list[str]] = {}
        generation, queue = {word: 0}, [word]
        for child in queue:
            self._parents[child] = list(islice(self._parents_of(child), MOST_ANCESTORS + 1))
            for parent in self._parents[child]:
                if parent not in generation:
                    generation[parent] = generation[child] + 1
                    queue.append(parent)
            if len(queue) > MOST_ANCESTORS:
                raise LimitError(f"the word could grow from more than {MOST_ANCESTORS:,} others")
        self._in_template = {
            word: n for word in queue if (n := _occurrences(word, polymer.template))
        }
        self.first_step = min(map(generation.__getitem__, self._in_template), default=None)

    def _parents_of(self, word: str) -> Iterator[str]:
        """Read the word as old letters with inserted ones between, in every way that fits."""
        ends = self._readable_from(word)
        starts = [(word[0], 0)] if ends[0] else []
        for pair in self._inserting[word[0]]:
            if len(word) == 1:
                yield pair
            elif pair[1] == word[1] and ends[1]:
                starts.append((pair, 1))
        while starts:
            parent, at = starts.pop()
            if at >= len(word) - 1:
                yield parent
            else:
                moves = self._moves(word, at)
                starts += [(parent + old, to) for old, to in moves if ends[to]]

    def _readable_from(self, word: str) -> list[bool]:
        """For each position, whether the rest can be read if the letter there is an old one."""
        readable = [True] * (len(word) + 1)
        for at in reversed(range(len(word) - 1)):
            readable[at] = any(readable[to] for _, to in self._moves(word, at))
        return readable

    def _moves(self, word: str, at: int) -> Iterator[tuple[str, int]]:
        """The old letters that can follow the one at this position, and where they stand."""
        here, following = word[at], word[at + 1]
        if here + following in self._reachable and here + following not in self._rules:
            yield following, at + 1
        for pair in self._inserting[following]:
            if pair[0] == here and word[at + 2 : at + 3] in ("", pair[1]):
                yield pair[1], at + 2

    def _counts(self) -> Iterator[int]:
        chains = {self._word: 1}
        while True:
            yield sum(chains.get(word, 0) * n for word, n in self._in_template.items())
            longer: dict[str, int] = defaultdict(int)
            for word, number in chains.items():
                for parent in self._parents[word]:
                    longer[parent] += number
            chains = longer

    def count_at(self, step: int, modulus: int | None) -> int:
        enough = 2 * len(self._parents)
        if step <= enough:
            count = next(islice(self._counts(), step, None))
            return count % modulus if modulus else count
        from csp_aoc.polymer.algebra.far_steps import Sequences
        from csp_aoc.polymer.algebra.least_polynomial import of_sequence

        polynomial = of_sequence(list(islice(self._counts(), enough)))
        sequences = Sequences(polynomial, lambda n: [list(islice(self._counts(), n))])
        return sequences.at(step, modulus)[0]


def _occurrences(word: str, text: str) -> int:
    """Overlapping ones too, in time that does not grow with the length of the word."""
    period = next((n for n in range(1, len(word)) if word.startswith(word[n:])), len(word))
    if period == len(word):
        return text.count(word)  # which skips overlaps, but this word cannot overlap itself
    repeats, count, at = re.compile(f"(?:{word[-period:]})*+"), 0, text.find(word)
    while at >= 0:
        # Each further copy of the word's last period ends one more occurrence.
        more = (len(repeats.match(text, at + len(word))[0])) // period  # type: ignore[index]
        count, at = count + 1 + more, text.find(word, at + more * period + 1)
    return count
