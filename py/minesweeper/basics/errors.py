"""Refusals. Each has a code and values, and messages/*/refusals.json has the words for them."""

from ..messages import Phrase, in_english, phrase


class InputError(ValueError):
    """Something that a person typed, linked or opened cannot be used."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return in_english([self.as_phrase()])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def as_phrase(self) -> Phrase:
        return phrase(f"refusal.{self.code}", **self.values)


class UndecidedError(InputError):
    """The position may be sound, but counting it would pass the work budget."""

    def __init__(self) -> None:
        super().__init__("undecided")


class PageError(InputError):
    """Something that only the page can refuse. Its code is a key in the page's own catalogue."""

    def as_phrase(self) -> Phrase:
        return phrase(self.code, **self.values)
