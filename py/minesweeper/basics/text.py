"""Text as people type and pass it on."""

import re
from unicodedata import normalize

# Soft hyphens, zero-width characters and marks of direction, which copying brings along.
_UNSEEN = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])
# A link can pass through a mail filter, a redirect and a chat, and each may escape it again.
_ESCAPINGS = 3


def plain(text: str) -> str:
    """Drops invisible characters, and turns input methods' full-width forms into ordinary ones."""
    return text if text.isascii() else normalize("NFKC", text.translate(_UNSEEN))


def tidy(text: str) -> str:
    """Makes the text plain and lower case, with no spaces at either end."""
    return plain(text).strip().lower()


def unescaped(text: str) -> str:
    """Undoes the escapes that URLs, HTML and Markdown put into a link.

    `urllib` is not used, because importing it would slow the page's start.
    """
    for _ in range(_ESCAPINGS):
        text = re.sub(r"(?i)(?:%[0-9a-f]{2})++", _from_percents, text)
        text = re.sub(r"(?i)&(?:amp|#0*38|#x0*26);", "&", text)
    return plain(re.sub(r"\\(?=[-_.#&=?])", "", text)).replace("+", " ")


def _from_percents(match: re.Match[str]) -> str:
    return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")
