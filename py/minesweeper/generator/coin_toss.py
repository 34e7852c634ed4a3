"""Spots, without solving, the commonest reason why a board needs a guess."""

from ..geometry.grid import Grid


def has_coin_toss(grid: Grid, mines: int, start: int) -> bool:
    """Whether a mine could swap with the safe cell beside it and change no other number.

    That is so when the three cells beyond each end of the pair are mines or off the board.
    """
    safe = grid.all ^ mines
    for offset, across in ((1, grid.stride), (grid.stride, 1)):
        seen = safe | safe << across | safe >> across
        unopened = safe ^ 1 << start
        pairs = mines & unopened >> offset | unopened & mines >> offset
        if pairs != pairs & (seen << offset | seen >> 2 * offset):
            return True
    return False
