"""A stored game's id: the moment its board was set out, in base 36, a dash, and a random part.

When two copies of one game are both played on, the second to be stored gets `--` and a suffix.
The copies are a family, named by the part that they share.
"""

import re
from random import Random

FORM = re.compile(r"[0-9a-z][0-9a-z-]{0,79}")
BRANCH = "--"

# The years 2020 to 2099, in milliseconds since 1970. An id that begins otherwise holds no moment.
_MOMENTS = range(1_577_836_800_000, 4_102_444_800_000)


def new(moment: int, random: Random) -> str:
    return f"{_in_base_36(moment)}-{_in_base_36(random.getrandbits(64))}"


def _in_base_36(number: int) -> str:
    digit = "0123456789abcdefghijklmnopqrstuvwxyz"[number % 36]
    return _in_base_36(number // 36) + digit if number >= 36 else digit


def family(game_id: str) -> str:
    return game_id.partition(BRANCH)[0]


def moment(game_id: str) -> int | None:
    """When the id was made, in milliseconds since 1970. None for an imported replay's id."""
    number = int(game_id.partition("-")[0], 36)
    return number if number in _MOMENTS else None
