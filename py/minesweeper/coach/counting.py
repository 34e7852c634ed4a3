"""The steps that the mine total allows: bounds on what the numbers can hold, set against it."""

from .rules import Numbers
from .steps import Cells, Step


def counting_step(
    numbers: Numbers, unknown: Cells, left: int, total: int, settled: Cells
) -> Step | None:
    """`left` of the board's `total` mines lie among the `unknown` cells."""
    parts = _connected(numbers)
    for at_least in (True, False):
        best = [_best_bound(numbers, part, at_least) for part in parts]
        shares = {clue: share for chosen in best for clue, share in chosen.items()}
        area = frozenset().union(*(numbers[clue].cells for clue in shares))
        rest, held = unknown - area, sum(shares.values())
        slack = left - held if at_least else held + len(rest) - left
        if slack > 0 or not (slack or rest):
            continue
        values: dict[str, int | str] = {
            "total": total,
            "found": total - left,
            "left": left,
            "held": held,
            "sum": " + ".join(map(str, shares.values())),
            "rest": len(rest),
        }
        step = Step("", tuple(shares), area=area, premises=settled, values=values)
        if slack:
            return step._replace(rule="count-over" if at_least else "count-short")
        if at_least:
            return step._replace(rule="count-safe", safe=rest)
        return step._replace(rule="count-mines", mines=rest)
    return None


def _connected(numbers: Numbers) -> list[list[int]]:
    waiting, parts = list(numbers), []
    while waiting:
        part = [waiting.pop(0)]
        for clue in part:
            linked = [other for other in waiting if numbers[other].cells & numbers[clue].cells]
            waiting = [other for other in waiting if other not in linked]
            part += linked
        parts.append(part)
    return parts


def _best_bound(numbers: Numbers, part: list[int], at_least: bool) -> dict[int, int]:
    """Numbers that share no cell, with their needs: the most mines, or the most safe cells."""

    def worth(clue: int) -> int:
        number = numbers[clue]
        return number.need if at_least else len(number.cells) - number.need

    def packed(order: list[int]) -> list[int]:
        taken: set[int] = set()
        chosen = []
        for clue in order:
            if taken.isdisjoint(numbers[clue].cells):
                taken |= numbers[clue].cells
                chosen.append(clue)
        return chosen

    richest = sorted(part, key=lambda clue: -worth(clue) / len(numbers[clue].cells))
    orders = ([first, *rest] for first in part[:12] for rest in (richest, part))
    chosen = max(map(packed, orders), key=lambda clues: sum(map(worth, clues)))
    return {clue: numbers[clue].need for clue in sorted(chosen)}
