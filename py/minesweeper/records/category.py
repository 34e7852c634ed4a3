"""Which games compete with each other for a best time."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..basics.errors import InputError
from ..geometry.size import Size
from ..rules.record import Record

_FORM = (
    r"(\d{1,3}x\d{1,3}x\d{1,5}(?:-[a-z]{1,9})?)/(opening|safe)(\+auto)?/"
    r"([a-z][a-z-]{0,19})(?:\+3bv(\d{1,5})-(\d{1,5}))?"
)


class Category(NamedTuple):
    """It is stored as text, such as `30x16x99/opening+auto/classic+3bv100-130`."""

    size: Size
    # Whether the first click was promised an opening, and not only to be safe.
    opening: bool
    # Whether a tap on a number has placed flags.
    has_auto_flags: bool
    # For a dealt board, its kind or the grade asked for. For any other, its origin.
    kind: str
    bbbv_range: tuple[int, int] | None = None

    def __str__(self) -> str:
        return "/".join(self.parts())

    def parts(self) -> tuple[str, str, str]:
        first_click = ("opening" if self.opening else "safe") + "+auto" * self.has_auto_flags
        bbbv = "+3bv{}-{}".format(*self.bbbv_range) if self.bbbv_range else ""
        return str(self.size), first_click, self.kind + bbbv

    @staticmethod
    def of(record: Record) -> "Category":
        settings, kind, bbbv_range = record.settings, str(record.origin), None
        if record.origin == "dealt":
            kind = (settings.no_guess and settings.asked_grade) or settings.kind
            bbbv_range = settings.bbbv_range
        return Category(settings.size, settings.opening, record.has_auto_flags, kind, bbbv_range)

    @staticmethod
    @lru_cache(256)
    def parse(text: str) -> "Category":
        if not (parts := re.fullmatch(_FORM, text)):
            raise InputError("record-form")
        size, first_click, auto, kind, least, most = parts.groups()
        bbbv_range = (int(least), int(most)) if least else None
        return Category(Size.parse(size), first_click == "opening", bool(auto), kind, bbbv_range)


def is_category(text: str) -> bool:
    with suppress(InputError):
        return bool(Category.parse(text))
    return False
