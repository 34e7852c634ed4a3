"""Where a player made more clicks than the best way found through the same board."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from ..basics.stages import Stages
from ..geometry.grid import Grid, members
from ..rules.game import GameState
from ..rules.record import Record
from .fewest_clicks import Way


class LostClicks(NamedTuple):
    """Each list has a cell once for every click that was lost there."""

    # Clicks that opened nothing, and put no first flag on a mine. None is off the board.
    wasted: list[int | None]
    # Right flags that no chord made use of.
    unused_flags: list[int]
    # In a win, the other clicks that the way does without.
    longer: list[int]


def lost_clicks_in_stages(record: Record, way: Way) -> Stages[LostClicks]:
    game, layout = GameState(replace(record, events=[])), record.layout
    assert layout
    grid, buttons = game.grid, game.buttons
    wasted: list[int | None] = []
    opening, used_flags = [], 0
    for event in (event for event in record.events if event[1] != "mv"):
        before = buttons.left + buttons.double, buttons.right
        opening_clicks, flagged = game.opening_clicks, game.ever_flagged
        flagging_clicks = game.flagging_clicks
        move = game.play(event)
        if not (game.started or game.ever_flagged):
            wasted.clear()
        elif buttons.right < before[1]:  # That press has turned out to be half of a chord.
            wasted.pop()
        elif game.flagging_clicks > flagging_clicks:  # That click on a number has placed flags.
            opening += [cell for cell in wasted[-1:] if cell is not None]
            del wasted[-1:]
        is_click = buttons.left + buttons.double > before[0] or buttons.right > before[1]
        if move and game.opening_clicks > opening_clicks:
            opening.append(move.cell)
            if move.action == "chord":
                used_flags |= grid.grow(1 << move.cell) & game.view.flags
        elif is_click and game.ever_flagged & layout.mines == flagged & layout.mines:
            wasted.append(move.cell if move else None)
        yield 0
    flags = game.flagged_by_hand & layout.mines
    needed = [*opening, *members(flags & used_flags)]
    longer = (
        _left_over(grid, needed, [cell for _, cell in way]) if game.board.outcome == "won" else []
    )
    return LostClicks(wasted, members(flags & ~used_flags), longer)


def _left_over(grid: Grid, played: list[int], way: list[int]) -> list[int]:
    """Pairs each click of the way with a played one nearby, and gives the played ones left over.

    Those lie where the player's clicks are thicker than the way's. Pairs are sought on the same
    cell, then on a neighbour, and then within ever larger squares of the board.
    """
    ours, theirs = Counter(played), Counter(way)
    ours, theirs = ours - theirs, theirs - ours
    unpaired = []
    for cell in sorted(theirs.elements()):
        if (near := next(filter(ours.get, grid.neighbours[cell]), None)) is None:
            unpaired.append(cell)
        else:
            ours[near] -= 1
    left, side = sorted(ours.elements()), 4
    while unpaired and left:
        squares: defaultdict[tuple[int, int], tuple[list[int], list[int]]]
        squares = defaultdict(lambda: ([], []))
        for whose, cells in enumerate((left, unpaired)):
            for cell in cells:
                squares[cell // grid.stride // side, cell % grid.stride // side][whose].append(cell)
        left = [cell for one, other in squares.values() for cell in one[len(other) :]]
        unpaired = [cell for one, other in squares.values() for cell in other[len(one) :]]
        side *= 2
    return sorted(left)
