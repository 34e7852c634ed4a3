"""Spots, without solving, the commonest reason why a standard board needs a guess."""

from ..geometry.grid import Grid


def has_coin_toss(grid: Grid, mines: int, start: int) -> bool:
    """Whether a mine could swap with the safe cell beside it and change no other number.

    That is so when the three cells beyond each end of the pair are mines or off the board.
    """
    safe = grid.all ^ mines
    unopened = safe ^ (1 << start)
    # The pairs side by side, and then those one above the other. Each is known by its first cell.
    for along, across in ((1, grid.stride), (grid.stride, 1)):
        pairs = (mines & (unopened >> along)) | (unopened & (mines >> along))
        # The middle of each line of three, across the pair, that has a safe cell in it.
        has_safe = safe | (safe << across) | (safe >> across)
        told_apart = (has_safe << along) | (has_safe >> (2 * along))
        if pairs != (pairs & told_apart):
            return True
    return False
