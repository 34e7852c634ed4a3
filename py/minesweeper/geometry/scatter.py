"""Even placement of mines. Only `getrandbits` is used: it is the same in every Python."""

from random import Random

from .grid import members
from .size import Size


def below(random: Random, limit: int) -> int:
    """A whole number from 0 to `limit - 1`, each equally likely."""
    bits = (limit - 1).bit_length()
    while (value := random.getrandbits(bits)) >= limit:
        pass
    return value


def mine_room(size: Size, start: int, opening: bool) -> int:
    """The cells that may hold a mine, which never include the first click.

    For an `opening` its neighbours are kept clear too, unless the mines would then not fit.
    """
    grid = size.grid
    room = grid.all ^ grid.grow(1 << start)
    return room if opening and room.bit_count() >= size.mines else grid.all ^ (1 << start)


def scatter(random: Random, room: int, count: int) -> int:
    """Picks `count` of the room's cells, every such set being equally likely.

    First every cell is chosen at once, with about the right chance. Then single cells are added
    or taken away until the total is right. No step favours any cell, so the result is exactly even.
    """
    span, cells = room.bit_length(), room.bit_count()
    if 2 * count > cells:
        return room ^ scatter(random, room, cells - count)
    if not count:
        return 0
    # The chance is in 256ths. OR with random bits turns a cell's chance p into (1 + p) / 2, and AND
    # turns it into p / 2, so eight steps build the chance up from its lowest binary digit.
    chance, chosen = (count << 8) // cells, 0
    for place in range(8):
        word = random.getrandbits(span)
        chosen = (chosen | word) if (chance >> place) & 1 else (chosen & word)
    chosen &= room
    missing = count - chosen.bit_count()
    pool = (room ^ chosen) if missing > 0 else chosen
    return chosen ^ _pick(random, pool, abs(missing))


def _pick(random: Random, pool: int, count: int) -> int:
    """Picks a few cells of the pool, one at a time."""
    span, left = pool.bit_length(), pool
    if 16 * pool.bit_count() < span:  # In so sparse a pool, most random draws would miss.
        cells = members(pool)
        return sum(1 << cells.pop(below(random, len(cells))) for _ in range(count))
    draw, bits = random.getrandbits, span.bit_length()
    while count:
        if cell := (1 << draw(bits)) & left:
            left ^= cell
            count -= 1
    return pool ^ left
