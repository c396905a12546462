"""Cutting a sequence into pieces."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    items = iter(items)
    while batch := list(islice(items, size)):
        yield batch


def stretches(length: int, shortest: int = 1) -> Iterator[tuple[int, int]]:
    """The bounds of the halves, then of the quarters, and so on: what a shrinker tries to delete.

    >>> list(stretches(4))
    [(0, 2), (2, 4), (0, 1), (1, 2), (2, 3), (3, 4)]
    """
    width = length
    while width > max(shortest, 1):
        width = (width + 1) // 2
        yield from ((at, at + width) for at in range(0, length, width))
