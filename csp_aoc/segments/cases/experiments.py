"""Experiments on a program that gets day 8 wrong. Each changes one thing in a file of 200 lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice, product

from csp_aoc.contract import Observation, Subject
from csp_aoc.segments import auto
from csp_aoc.segments.cases.for_check import DIGITS, alphabetical, ordinary
from csp_aoc.segments.cases.generate import REAL_LINES, REAL_OUTPUTS, Scrambler, displays_of
from csp_aoc.segments.explain.explanation import explain_line
from csp_aoc.segments.line import EASY_DIGITS, Displays

Lines = Sequence[str]

_FRESH_FILES, _LINES_TRIED, _WIRINGS_TRIED = 3, 8, 10


def observe(subject: Subject[Displays]) -> Iterator[Observation]:
    return _Experimenter(subject).observations()


class _Experimenter:
    def __init__(self, subject: Subject[Displays]) -> None:
        self._subject, self._random, self._part = subject, subject.random, subject.part
        self._name, self._line = f"Part {subject.part}", Scrambler(DIGITS, subject.random).line

    def observations(self) -> Iterator[Observation]:
        causes = []
        if self._changes_with(self._respelt, lambda lines: list(map(alphabetical, lines))):
            causes.append("in some orders of letters")
            yield Observation(
                "letter-order", f"{self._name} changes with the order of the letters in a word."
            )
        if self._changes_with(self._reordered):
            causes.append("in some orders of patterns")
            yield Observation(
                "pattern-order", f"{self._name} changes with the order of the ten patterns."
            )
        if not self._subject.is_explained and self._depends_on_earlier_lines():
            yield Observation(
                "other-lines",
                f"In part {self._part}, a line's value depends on the lines before it.",
            )
            return
        if self._depends_on_the_wiring():
            causes.append("under some wirings")
            yield Observation(
                "wiring",
                f"In part {self._part}, it reads the same digits rightly under some wirings only.",
            )
        if not self._subject.is_explained:
            yield from self._on_digits(" or ".join(causes) or "on some lines")

    def _answers(self, files: Iterable[Lines]) -> list[int | None]:
        """A shorter file is repeated, since a program may have the number of lines built in."""
        return self._subject.answers(list(map(_filled, files)))

    def _right(self, lines: Lines) -> int:
        return auto.solve(DIGITS, _filled(lines).lines).parts[self._part - 1]

    def _fresh(self) -> list[str]:
        return [line.text for line in ordinary(self._random).lines]

    def _changes_with(self, *changes: Callable[[Lines], Lines]) -> bool:
        """The same file twice must give one answer, or the change would prove nothing."""
        for lines in (self._fresh(), [line.text for line in self._subject.smallest.lines]):
            first, again, *others = self._answers(
                [lines, lines, *(own(lines) for own in changes * 2)]
            )
            if first is not None and first == again and set(others) - {first, None}:
                return True
        return False

    def _respelt(self, lines: Lines) -> Lines:
        shuffled = self._random.sample
        return [" ".join("".join(shuffled(w, len(w))) for w in line.split()) for line in lines]

    def _reordered(self, lines: Lines) -> Lines:
        sides = [line.split(" | ") for line in lines]
        return [
            f"{' '.join(self._random.sample(left.split(), 10))} | {right}" for left, right in sides
        ]

    def _depends_on_earlier_lines(self) -> bool:
        """What every other line adds must vary with those between, and with their order."""
        for _ in range(2):
            one, other = self._fresh(), self._fresh()
            files = [
                [line for two in zip(even[::2], odd[1::2]) for line in two]
                for even, odd in product((one, other), repeat=2)
            ]
            orders = [self._random.sample(one, len(one)) for _ in range(3)]
            a, b, c, d, again, *shuffled = self._answers([*files, one, *orders])
            if a is None or b is None or c is None or d is None or None in shuffled or a != again:
                return False
            if a - b != c - d and set(shuffled) != {a}:
                return True
        return False

    def _depends_on_the_wiring(self) -> bool:
        """To rewire a line changes its alphabetical order, so the effect must show either way."""
        suspects = [line.text for line in self._subject.smallest.lines[:_LINES_TRIED]]
        answers = self._answers([line] for line in suspects)
        wrong = [line for line, n in zip(suspects, answers) if n not in (None, self._right([line]))]
        if not wrong:
            return False
        (entry,) = displays_of(DIGITS, wrong[:1]).lines
        unmixed = "".join(explain_line(DIGITS, entry).witnesses[0].wiring.values())
        orders = [
            unmixed,
            *("".join(self._random.sample(unmixed, 7)) for _ in range(_WIRINGS_TRIED)),
        ]
        rewired = [
            wrong[0],
            *(wrong[0].translate(str.maketrans(DIGITS.segments, o)) for o in orders),
        ]
        right = self._right(wrong[:1])
        for lines in (rewired, list(map(alphabetical, rewired))):
            results = set(self._answers([line] for line in lines)) - {None}
            if right not in results or len(results) == 1:
                return False
        return True

    def _on_digits(self, when: str) -> Iterator[Observation]:
        files = (
            [self._line(digit * REAL_OUTPUTS) for _ in range(REAL_LINES)] for digit in DIGITS.names
        )
        answers = dict(zip(DIGITS.names, self._answers(files)))
        if self._part == 1:
            yield from self._on_counted_digits(answers)
            return
        read_as = {digit: _repeated_digit(answer) for digit, answer in answers.items()}
        wrong = {digit: other for digit, other in read_as.items() if other != digit}

        def misread(reading: str) -> int:
            return sum(int(read_as[d] or d) * 10**at for at, d in enumerate(reversed(reading)))

        if wrong and all(wrong.values()) and self._predicts(misread):
            yield Observation("misreads-digit", f"It reads {_pairs(wrong)}.")
        elif found := self._on_places():
            yield found
        elif wrong and (sometimes := self._sometimes_misread(wrong)):
            yield Observation("misreads-digit", f"It reads {_pairs(sometimes)}, but only {when}.")

    def _on_counted_digits(self, answers: dict[str, int | None]) -> Iterator[Observation]:
        counted = "".join(digit for digit, n in answers.items() if n == REAL_LINES * REAL_OUTPUTS)
        if counted not in ("", EASY_DIGITS) and self._predicts(
            lambda own: sum(map(own.count, counted))
        ):
            text = f"Part 1 counts the digits {', '.join(counted)}, in place of 1, 4, 7, 8."
            yield Observation("misreads-digit", text)

    def _on_places(self) -> Observation | None:
        """What each of the four outputs is worth, and what is added for each line."""
        readings = ("0000", "1000", "0100", "0010", "0001")
        answers = [
            n // REAL_LINES
            for n in self._answers([self._line(r)] for r in readings)
            if n is not None
        ]
        if len(answers) < len(readings):
            return None
        extra, *others = answers
        weights = [own - extra for own in others]
        if (extra, weights) == (0, [1000, 100, 10, 1]) or not any(weights):
            return None
        if not self._predicts(lambda own: extra + sum(w * int(d) for w, d in zip(weights, own))):
            return None
        told = f"It weighs the four digits by {', '.join(map(str, weights))}"
        return Observation("place-values", told + f", and adds {extra} a line" * bool(extra) + ".")

    def _sometimes_misread(self, digits: Iterable[str]) -> dict[str, str | None]:
        """Lines that show one word four times. A mistake counts once a second line repeats it."""
        found: dict[str, str | None] = {}
        for digit in digits:
            halves = [self._line(digit).split(" | ") for _ in range(2 * _LINES_TRIED)]
            lines = ([f"{left} | {' '.join([word] * REAL_OUTPUTS)}"] for left, word in halves)
            read = list(map(_repeated_digit, self._answers(lines)))
            mistakes = [own for own in read if own != digit]
            if digit in read and len(mistakes) > 1 and len(set(mistakes)) == 1 and mistakes[0]:
                found[digit] = mistakes[0]
        return found

    def _predicts(self, value: Callable[[str], int]) -> bool:
        """Is every answer so far, and on fresh files, the sum of this over the true readings?"""
        fresh = [ordinary(self._random) for _ in range(_FRESH_FILES)]
        results = [*zip(fresh, self._subject.answers(fresh)), *self._subject.seen]
        return all(sum(map(value, auto.readings(puzzle))) == answer for puzzle, answer in results)


def _filled(lines: Lines) -> Displays:
    return displays_of(DIGITS, islice(cycle(lines), REAL_LINES))


def _repeated_digit(answer: int | None) -> str | None:
    digit, rest = divmod(-1 if answer is None else answer, REAL_LINES * int("1" * REAL_OUTPUTS))
    return str(digit) if not rest and -9 <= digit <= 99 else None


def _pairs(read_as: dict[str, str | None]) -> str:
    return ", ".join(f"{digit} as {other}" for digit, other in read_as.items())
