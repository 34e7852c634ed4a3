"""localStorage and sessionStorage. The browser answers for these at once, unlike a request."""

import json
from contextlib import suppress
from typing import Any, Protocol


class TextStore(Protocol):
    """The page's own object. What the browser will not keep, that keeps for the visit."""

    def read(self, key: str) -> str:
        """Empty if there is nothing."""

    def write(self, key: str, text: str) -> bool:
        """An empty text removes the key. Answers whether the browser has kept the change."""

    def names(self) -> str:
        """Every key, as a JSON list."""


class Storage:
    """Its values are JSON. Any of them may be missing or damaged, and then reads as None."""

    def __init__(self, texts: TextStore) -> None:
        self._texts = texts

    def read(self, key: str) -> Any:
        with suppress(ValueError, RecursionError):
            return read_json(self._texts.read(key) or "null")

    def write(self, key: str, value: object) -> bool:
        """None removes the key."""
        return self._texts.write(key, "" if value is None else write_json(value))

    def starting(self, prefix: str | tuple[str, ...]) -> dict[str, Any]:
        """The keys that begin so, with their values."""
        names: list[str] = json.loads(self._texts.names())
        return {key: self.read(key) for key in names if key.startswith(prefix)}


def _number(text: str) -> float | None:
    """As JavaScript would pass it on: 5.0 is 5, and JSON has no way to write an infinity."""
    number = float(text)
    return int(number) if number.is_integer() else number if number - number == 0 else None


read_json = json.JSONDecoder(parse_float=_number, parse_constant=_number).decode
write_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
