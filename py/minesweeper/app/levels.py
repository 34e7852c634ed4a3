"""The forms of the level dialog: a custom size, and a range of 3BV."""

from typing import Literal, TypedDict

from ..basics.errors import InputError
from ..basics.text import tidy
from ..generator.bbbv_range import read_range, usual_range
from ..geometry.size import Size
from ..geometry.variants import STANDARD
from ..messages import Phrase, phrase
from .page import Page

Field = Literal["width", "height", "mines"]


class CustomSize(TypedDict):
    # As it is stored, or else the first field that cannot be used, and why.
    size: str | None
    field: Field | None
    fault: Phrase | None


class RangeAdvice(TypedDict):
    usual: Phrase | None
    # Why the text cannot be used.
    fault: Phrase | None


def custom_size(width: str, height: str, mines: str, variant: str) -> CustomSize:
    """Each field is tried with the later ones at their least."""
    columns, rows, count = map(_whole_number, (width, height, mines))
    trials: list[tuple[Field, tuple[int, int, int, str]]] = [
        ("width", (columns, 1, 0, STANDARD)),
        ("height", (columns, rows, 0, STANDARD)),
        ("width" if columns < rows else "height", (columns, rows, 0, variant)),
        ("mines", (columns, rows, count, variant)),
    ]
    for field, trial in trials:
        try:
            size = Size(*trial)
        except InputError as error:
            fault = phrase(f"custom.{field}", **error.values)
            is_too_small = error.code.startswith("too-small")
            return {
                "size": None,
                "field": field,
                "fault": error.as_phrase() if is_too_small else fault,
            }
    return {"size": str(size), "field": None, "fault": None}


def _whole_number(text: str) -> int:
    """Anything else becomes -1, which no field accepts."""
    digits = tidy(text)
    return int(digits) if digits.isdecimal() and len(digits) < 20 else -1


class RangeField:
    """Each size has its own range. Text that is refused leaves the ranges as they were."""

    def __init__(self, page: Page) -> None:
        self._page, self._before = page, page.preferences.chosen["bbbvRanges"]
        self._fault: Phrase | None = None

    def edit(self, size: Size, text: str | None) -> RangeAdvice:
        """With no text, the field has just been filled in for this size."""
        page, self._fault = self._page, None
        if text is None:
            self._before = page.preferences.chosen["bbbvRanges"]
        else:
            try:
                page.choose(
                    "bbbvRanges", page.preferences.ranges_with(size, read_range(text, size))
                )
            except InputError as error:
                self._fault = error.as_phrase()
                page.choose("bbbvRanges", self._before)
        usual = usual_range(size) if page.is_detailed and text is None else None
        told = phrase("rangeUsual", least=usual[0], most=usual[1]) if usual else None
        return {"usual": told, "fault": self._fault}

    def close(self) -> None:
        if self._fault:
            self._page.display.notify([phrase("rangeNotKept", cause=self._fault)])
        self._fault = None
