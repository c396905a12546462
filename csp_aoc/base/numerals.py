"""Integers of any size, to and from text, whatever the interpreter's limit on digits."""

import math
import re
import reprlib
from collections.abc import Callable

from csp_aoc.base.errors import LimitError, UsageError

MOST_DIGITS_TYPED = 4000
# Python refuses to print an int past a limit that a user may lower to 640 digits.
_BITS_THAT_PYTHON_PRINTS = 2000
_TERM = r"([+-]?)(?:(\d+)\*(?!\*))?(\d+)(?:(?:\.(\d+))?e\+?(\d+)|(?:\*\*|\^)(\d+))?(?=[+-]|$)"


def decimal(number: int) -> str:
    """Every digit of a number."""
    if number.bit_length() <= _BITS_THAT_PYTHON_PRINTS:
        return str(number)
    from flint import fmpz

    return str(fmpz(number))


def abridged(number: int) -> str:
    """A number in full if it fits on a line, and otherwise its two ends and its digit count."""
    digits = decimal(number)
    if len(digits) <= 60:
        return digits
    return f"{digits[:20]}...{digits[-20:]} ({len(digits):,} digits)"


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "line"), counted(5040, "wiring")
    ('1 line', '5,040 wirings')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def parse_integer(text: str) -> int:
    """Read a whole number as people write large ones.

    >>> [parse_integer(text) for text in ("1_000", "2.5e3", "10**9+7", "3*2^4")]
    [1000, 2500, 1000000007, 48]
    """
    plain = re.sub(r"(?<=\d)_(?=\d)| *([-+*^]) *", r"\1", text.strip().lower())
    terms = list(re.finditer(_TERM, plain, re.ASCII)) if len(plain) <= MOST_DIGITS_TYPED else []
    if not terms or "".join(term[0] for term in terms) != plain:
        raise UsageError(
            f"{reprlib.repr(text)} is not a whole number: "
            "write it like 1000000, 1_000_000, 1e6, 10**6 or 10**9+7"
        )
    return sum(map(_value_of_term, terms))


def _value_of_term(term: re.Match[str]) -> int:
    sign, factor, digits, decimals, tens, power = term.groups("")
    base, exponent = (int(digits), int(power)) if power else (10, int(tens or 0))
    if base > 1 and exponent > MOST_DIGITS_TYPED / math.log10(base):
        raise LimitError(f"{term[0]} is past the limit of {MOST_DIGITS_TYPED:,} digits")
    mantissa = 1 if power else int(digits + decimals)
    value, fraction = divmod(mantissa * int(base**exponent), int(10 ** len(decimals)))
    if fraction:
        raise UsageError(f"{term[0]} is not a whole number")
    return int(sign + (factor or "1")) * value


def check_whole(name: str, value: int, least: int, most: int | None = None) -> int:
    """An argument as a plain int, even if it is NumPy's. One that is out of bounds is refused."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise UsageError(f"{name} must be an integer, not {reprlib.repr(value)}")
    value = int(value)
    if value < least:
        raise UsageError(f"{name} must be at least {least}, not {abridged(value)}")
    if most is not None and value > most:
        raise LimitError(f"{name} must be at most {most:,}, not {abridged(value)}")
    if value > 1 and math.log10(value) > MOST_DIGITS_TYPED:
        raise LimitError(f"{name} is past the limit of {MOST_DIGITS_TYPED:,} digits")
    return value


def last_that_holds(holds: Callable[[int], bool]) -> int:
    """For a test that holds from 0 up to some number, however large, and never after.

    >>> last_that_holds(lambda n: n * n <= 10**40)
    100000000000000000000
    """
    low, high = 0, 1
    while holds(high):
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


def check_seconds(time_limit: float) -> None:
    if not isinstance(time_limit, int | float) or not 0 < time_limit < math.inf:
        raise UsageError(f"a time limit must be a positive number of seconds, not {time_limit}")
