"""The steps that use the mine total.

Numbers that share no cell hold exactly the sum of their needs. If that is all the mines left, every
other cell is safe. If the mines left over would just fill the other cells, those are all mines.
"""

from .rules import Numbers
from .steps import Cells, ProofStep

_MOST_FIRSTS = 12


def counting_step(
    numbers: Numbers, unknown: Cells, left: int, total: int, settled: Cells
) -> ProofStep | None:
    """`left` of the board's `total` mines lie among the `unknown` cells.

    `settled` is the cells that earlier steps have settled, all of which the step rests on.
    """
    parts = _connected(numbers)
    # First try to account for all the mines, and then for all the safe cells.
    for for_mines in (True, False):
        best = [_best_choice(numbers, part, for_mines) for part in parts]
        needs = {clue: need for chosen in best for clue, need in chosen.items()}
        area = frozenset().union(*(numbers[clue].cells for clue in needs))
        rest, held = unknown - area, sum(needs.values())
        # The mines, or the safe cells, that the rest must hold. Below 0 it is a contradiction.
        slack = left - held if for_mines else held + len(rest) - left
        if slack > 0 or not (slack or rest):
            continue
        values: dict[str, int | str] = {
            "total": total,
            "found": total - left,
            "left": left,
            "held": held,
            "sum": " + ".join(map(str, needs.values())),
            "rest": len(rest),
        }
        step = ProofStep("", tuple(needs), area=area, premises=settled, values=values)
        if slack:
            return step._replace(rule="count-over" if for_mines else "count-short")
        if for_mines:
            return step._replace(rule="count-safe", safe=rest)
        return step._replace(rule="count-mines", mines=rest)
    return None


def _connected(numbers: Numbers) -> list[list[int]]:
    """Splits the numbers into parts that share no cell with each other."""
    waiting, parts = list(numbers), []
    while waiting:
        part = [waiting.pop(0)]
        for clue in part:
            linked = [other for other in waiting if numbers[other].cells & numbers[clue].cells]
            waiting = [other for other in waiting if other not in linked]
            part += linked
        parts.append(part)
    return parts


def _best_choice(numbers: Numbers, part: list[int], for_mines: bool) -> dict[int, int]:
    """Chooses numbers that share no cell, and gives their needs.

    It aims for the most mines if `for_mines`, and otherwise for the most safe cells. The search is
    greedy, from a few different first numbers, so it can miss the best choice.
    """

    def worth(clue: int) -> int:
        number = numbers[clue]
        return number.need if for_mines else len(number.cells) - number.need

    def packed(order: list[int]) -> list[int]:
        taken: set[int] = set()
        chosen = []
        for clue in order:
            if taken.isdisjoint(numbers[clue].cells):
                taken |= numbers[clue].cells
                chosen.append(clue)
        return chosen

    richest = sorted(part, key=lambda clue: -worth(clue) / len(numbers[clue].cells))
    orders = ([first, *rest] for first in part[:_MOST_FIRSTS] for rest in (richest, part))
    chosen = max(map(packed, orders), key=lambda clues: sum(map(worth, clues)))
    return {clue: numbers[clue].need for clue in sorted(chosen)}
