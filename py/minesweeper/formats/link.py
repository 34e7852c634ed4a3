"""One of our own share links, saved as text."""

import re

from ..layout import Layout
from ..link import read_replay_link
from .reading import Reading, damaged


def read(content: bytes) -> Reading:
    if not (link := re.search(rb"#(replay|board)=([\w.-]+)", content)):
        raise damaged("link")
    text = link[2].decode()
    return Reading(
        "link", None, Layout.from_code(text) if link[1] == b"board" else read_replay_link(text)
    )
