"""`.mine`: a position as text."""

import re

from ..rules.position import MAX_TEXT, PlainPosition
from .reading import Parsed, check_standard


def read(content: bytes) -> Parsed:
    return None, PlainPosition.parse(content[:MAX_TEXT].decode(errors="replace"))


def write(position: PlainPosition) -> bytes:
    check_standard(".mine", position.size)
    return f"{position.size}\n".encode() + re.sub(
        rb"[^0-8F\n]", b"H", position.signs.replace(b"S", b"F")
    )
