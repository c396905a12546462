"""How many different words of each length ever appear.

Take the window of K letters that starts at each position, or of fewer at the polymer's end. One
step later, the windows that start at that letter, and at the one inserted after it, lie within what
the old window grows into. So all windows are the closure of the template's under the rules, and
the words are their beginnings.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from operator import add

from csp_aoc.base.brief import Brief
from csp_aoc.base.errors import LimitError
from csp_aoc.base.progress import announce
from csp_aoc.polymer.rules import Polymer

LONGEST_WORD = 1000
MOST_WORDS, MOST_LETTERS = 2_000_000, 300_000_000


@dataclass(frozen=True, repr=False)
class Complexity(Brief):
    complexity: list[int]
    """For words of 1, 2, 3, ... letters."""


def complexity(polymer: Polymer, longest: int) -> Complexity:
    width = max(longest, 2)
    windows = sorted(_windows(polymer, width))
    # A window brings new words from the letter at which it parts from the one before it.
    changes = [0] * (width + 1)
    numbers = (int.from_bytes(window.ljust(width).encode()) for window in ["", *windows])
    for window, (before, own) in zip(windows, pairwise(numbers)):
        changes[width - ((before ^ own).bit_length() + 7) // 8] += 1
        changes[len(window)] -= 1
    return Complexity(list(accumulate(changes))[:longest])


def _windows(polymer: Polymer, width: int) -> set[str]:
    grown = {pair: pair[0] + middle for pair, middle in polymer.rules.items()}
    needed = width if polymer.missing_rules() else (width + 3) // 2
    most, template = min(MOST_WORDS, MOST_LETTERS // width), polymer.template
    windows, parents = set[str](), set[str]()
    pending: list[str] = []

    def found(window: str) -> None:
        if window not in windows:
            windows.add(window)
            pending.append(window[:needed])
            if len(windows) > most:
                raise LimitError(f"there are over {most:,} words of {width:,} letters, the limit")
            if not len(windows) % 10_000:
                announce(f"{len(windows):,} words found")

    for at in range(len(template)):
        found(template[at : at + width])
    while pending:
        if (old := pending.pop()) not in parents:
            parents.add(old)
            new = "".join(map(grown.get, map(add, old, old[1:]), old)) + old[-1]
            found(new[:width])
            if old[:2] in grown:
                found(new[1 : width + 1])
    return windows
