"""Narrows a list of numbers, given nearest first, down to a few that still pass some test."""

from collections.abc import Callable

Test = Callable[[list[int]], bool]


def enough(numbers: list[int], suffice: Test, count: int = 1) -> list[int]:
    """Takes the nearest numbers, doubling how many until they suffice. The whole list must."""
    while not suffice(numbers[:count]):
        count *= 2
    return numbers[:count]


def trimmed(numbers: list[int], suffice: Test) -> list[int]:
    """Drops each number that the rest can do without, farthest first. The result is sorted."""
    kept = numbers
    for number in reversed(numbers):
        if suffice(fewer := [other for other in kept if other != number]):
            kept = fewer
    return sorted(kept)
