"""Text as people type and pass it on."""

import re
from unicodedata import normalize

# Soft hyphens, zero-width characters and marks of direction, which copying brings along.
_UNSEEN = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])
# A link can pass through a mail filter, a redirect and a chat, and each may escape it again.
_ESCAPINGS = 3


def plain(text: str) -> str:
    """Without invisible characters, or the full-width forms that input methods produce."""
    return text if text.isascii() else normalize("NFKC", text.translate(_UNSEEN))


def tidy(text: str) -> str:
    """Also folds letter case and outer spaces."""
    return plain(text).strip().lower()


def unescaped(text: str) -> str:
    """Undoes the escapes of addresses, HTML and Markdown. `urllib` would slow the page's start."""
    for _ in range(_ESCAPINGS):
        text = re.sub(r"(?i)(?:%[0-9a-f]{2})++", _from_percents, text)
        text = re.sub(r"(?i)&(?:amp|#0*38|#x0*26);", "&", text)
    return plain(re.sub(r"\\(?=[-_.#&=?])", "", text)).replace("+", " ")


def _from_percents(match: re.Match[str]) -> str:
    return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")
