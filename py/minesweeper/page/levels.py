"""The custom level's form."""

from typing import Literal, TypedDict

from ..basics.errors import InputError
from ..basics.text import tidy
from ..geometry.size import Size
from ..messages import Phrase, phrase


class FieldFault(TypedDict):
    field: Literal["width", "height", "mines"]
    cause: Phrase


def custom(width: str, height: str, mines: str) -> FieldFault | None:
    """The first field that cannot be used. Each is tried with the later fields at their least."""
    columns, rows, count = map(_whole_number, (width, height, mines))
    trials: dict[Literal["width", "height", "mines"], tuple[int, int, int]] = {
        "width": (columns, 1, 0),
        "height": (columns, rows, 0),
        "mines": (columns, rows, count),
    }
    for field, trial in trials.items():
        try:
            Size(*trial)
        except InputError as error:
            return {"field": field, "cause": phrase(f"custom.{field}", **error.values)}
    return None


def _whole_number(text: str) -> int:
    """Anything else becomes -1, which no field accepts."""
    digits = tidy(text)
    return int(digits) if digits.isdecimal() and len(digits) < 20 else -1
