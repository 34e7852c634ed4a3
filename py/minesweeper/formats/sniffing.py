"""What a file seems to be, by its content alone."""

import re

from ..records.link import find_links

# A format is recognised from at most this much of the file's start.
HEAD_BYTES = 100_000
_SIZE_LINE = rb"(?im)(?:^|\r|\xef\xbb\xbf)[ \t]*+\d++(?: ?(?:x|\xc3\x97) ?\d++){2}(?:-[a-z]++)?\s"
# A cell as people draw one: a sign, an emoji, or a chat's name for an emoji.
_DRAWN_CELL = rb"[0-8HFXOhfxo.*#?_| \t-]|[\xe2\xef][\x80-\xbf]{2}|\xf0\x9f..|:\w++:"


def is_export(head: bytes) -> bool:
    """Whether it has an export's first line or any of its games, since either may be damaged."""
    return bool(re.search(rb'"minesweeper-export"|"(?:record|head)"\s*+:\s*+"\d++\.', head))


def seeming_format(content: bytes) -> str | None:
    """A format's module, or `utf16`, `archive` or `export`, which none of them reads."""
    head = content[:HEAD_BYTES]
    signs = {
        "rmv": head.startswith(b"*rmv"),
        "mvf": head.startswith(b"\x11Minesweeper Clone"),
        "archive": head.startswith((b"PK\3\4", b"\x1f\x8b\x08", b"Rar!\x1a", b"7z\xbc\xaf")),
        "export": is_export(head),
        "rawvf": re.search(rb"(?i)[\r\n][ \t]*+board:\s++[0*]++[ \t]*+[\r\n]", head),
        "mine": re.search(_SIZE_LINE + rb"\s*+[0-8HF?M \t]++(?:\r|$)", head),
        "avf": b"Minesweeper Arbiter" in content[-300:],
        "mbf": len(content) == 4 + 2 * int.from_bytes(head[2:4]),
        "utf16": re.match(rb"\xff\xfe|\xfe\xff|\0?(?:[\t-~]\0){4}", head),
        "evfs": re.match(rb"(?s)\0..[^\0]{0,255}\0\0...[\0-\4]", head),
        "evf": head and head[0] <= 4,
    }
    if found := next((name for name, sign in signs.items() if sign), None):
        return found
    if find_links(head.decode(errors="replace")):
        return "link"
    # Text that only resembles a position goes to that reader too, which can say what is wrong.
    is_grid = re.match(rb"\s*+(?:(?:%b){2,}+(?:[\r\n]++|\Z)){2}" % _DRAWN_CELL, head)
    return "mine" if is_grid or re.search(_SIZE_LINE, head[:200]) else None
