"""Metasweeper's sets: the EVF replays of one sitting."""

from ..basics.errors import InputError
from . import evf
from .cursor import Cursor
from .reading import MOST_GAMES, Parsed, only

# Stands for a replay that is not all there: an EVF that ends after its version.
_CUT_SHORT = b"\4"


def read(content: bytes) -> Parsed:
    return evf.read(only(split(content)))


def split(content: bytes) -> list[bytes]:
    """If the set is cut short, only its last replay is refused. Those before it can be read."""
    cursor, replays = Cursor("evfs", content), list[bytes]()
    version, checksum_length = cursor.fields("BH")
    if version:
        raise InputError("file-version", format="EVFS", version=version)
    while cursor.at < len(content):
        if len(replays) == MOST_GAMES:
            raise InputError("file-games", limit=MOST_GAMES)
        try:
            cursor.skip_texts(1)  # The replay's own file name, which can hold the player's.
            replays.append(cursor.take(cursor.number(4)))
        except InputError:
            if not replays:
                raise
            return [*replays, _CUT_SHORT]
        cursor.at += checksum_length
    if not replays:
        raise cursor.cut_short()
    return replays
