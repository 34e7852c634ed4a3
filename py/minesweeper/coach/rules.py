"""The steps that one number, or two together, allow."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..geometry.grid import Grid
from .steps import NO_CELLS, Cells, ProofStep


class Number(NamedTuple):
    """An open number, as it stands part of the way through a proof."""

    shown: int
    # The mines that it still needs, and the cells that could hold them.
    need: int
    cells: Cells
    # Its neighbours that earlier steps have settled.
    mines: Cells = NO_CELLS
    safe: Cells = NO_CELLS


Numbers = dict[int, Number]


def single_steps(numbers: Numbers) -> Iterator[ProofStep]:
    for place, (shown, need, cells, mines, safe) in numbers.items():
        if 0 < need < len(cells):
            continue
        values: dict[str, int | str] = {"a": shown}
        if need < 0:
            yield ProofStep("too-many", (place,), area=mines, premises=mines, values=values)
        elif need > len(cells):
            yield ProofStep("too-few", (place,), area=cells, premises=safe, values=values)
        elif need:
            values["flagged"] = shown - need - len(mines)
            yield ProofStep("full", (place,), mines=cells | mines, premises=safe, values=values)
        else:
            yield ProofStep("satisfied", (place,), safe=cells, premises=mines, values=values)


def pair_steps(numbers: Numbers, grid: Grid, context: Numbers) -> Iterator[ProofStep]:
    """`context` has the board's other numbers too, which serve only to name patterns."""
    touching = defaultdict(list)
    for place, number in numbers.items():
        for cell in number.cells:
            touching[cell].append(place)
    for a, first in numbers.items():
        for b in sorted({other for cell in first.cells for other in touching[cell]} - {a}):
            second = numbers[b]
            shared = first.cells & second.cells
            own, others = first.cells - shared, second.cells - shared
            # The shared cells hold at most B's need, so A's own cells must hold the rest of A's.
            # A surplus of 0 means that they just can, and more than 0 is a contradiction.
            surplus = first.need - second.need - len(own)
            if surplus < 0 or not (surplus or own or others):
                continue
            values: dict[str, int | str] = {
                "a": first.shown,
                "b": second.shown,
                "needA": first.need,
                "needB": second.need,
                "own": len(own),
            }
            board = ChainMap(numbers, context)
            line: tuple[int, ...] = ()
            if not surplus and grid.is_standard and (name := _pattern(board, a, b, grid.stride)):
                line = tuple(b + n * (a - b) for n in range(name.count("-") + 1))
                values["pattern"] = name
                # Whether the name counts the mines still needed, and not the numbers shown.
                values["reduced"] = int(any(board[at].need != board[at].shown for at in line))
            premises = first.mines | first.safe | second.mines | second.safe
            if surplus:
                yield ProofStep("clash", (a, b), area=shared, premises=premises, values=values)
            else:
                rule = "overlap" if own else "inside"
                yield ProofStep(rule, (a, b), others, own, shared, premises, values, pattern=line)


def _pattern(numbers: ChainMap[int, Number], a: int, b: int, stride: int) -> str:
    """The players' name for the line of needs that runs from B through A, if it has one."""
    along = a - b
    if abs(along) not in (1, stride) or numbers[b].need != 1:
        return ""
    needs = [number.need if (number := numbers.get(a + n * along)) else 0 for n in range(3)]
    across = stride if abs(along) == 1 else 1
    # The longer names apply only where A's cells are three in a row beside the line.
    on_wall = any(
        numbers[a].cells == {a + side + n * along for n in (-1, 0, 1)} for side in (across, -across)
    )
    if on_wall and needs[:2] == [2, 1]:
        return "1-2-1"
    if on_wall and needs == [2, 2, 1]:
        return "1-2-2-1"
    return {1: "1-1", 2: "1-2"}.get(needs[0], "")
