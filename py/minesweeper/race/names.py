"""Nicknames. Each must fit into its player's part of a link."""

from unicodedata import category, normalize

NAME_BYTES = 20

# Controls and halves of characters; and the marks that would turn the text round a name backwards.
_DROPPED_KINDS = ("Cc", "Cs")
_DIRECTION_MARKS = {0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)}


def plain_name(text: str) -> str:
    """One line, with single spaces. It is empty if nothing in it could be seen."""
    kept = (
        sign
        for sign in text
        if sign.isspace() or not (category(sign) in _DROPPED_KINDS or ord(sign) in _DIRECTION_MARKS)
    )
    name = normalize("NFC", " ".join("".join(kept).split()))
    return name if any(category(sign) not in ("Cf", "Zs") for sign in name) else ""


def encoding_of(name: str) -> str:
    """UTF-8 has room for 20 Latin letters, but only 6 in Asian scripts, where UTF-16 has 10."""
    return "utf-8" if len(name.encode()) <= NAME_BYTES else "utf-16-le"


def fitted_name(text: str) -> str:
    """As much of it as fits."""
    name = plain_name(text)[:NAME_BYTES]
    while len(name.encode(encoding_of(name))) > NAME_BYTES:
        name = name[:-1]
    return plain_name(name)
