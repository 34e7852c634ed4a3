"""Everything that the game says, in each language. The page and the terminal share these files.

The engine only chooses what to say, as phrases. The page puts a phrase into the player's language,
and `in_english` does that for the terminal. In a catalogue, `{name}` stands for a value, and
`{count|cell|cells}` is the singular or the plural according to that value.
"""

import json
import re
from functools import cache
from typing import TypedDict

# The catalogues that Python puts into words. The rest are for the page alone.
ENGINE_CATALOGUES = ("refusals", "coach")


class Phrase(TypedDict):
    """A catalogue's key, and the values for its gaps. A list of phrases is worded as a list."""

    key: str
    values: "dict[str, int | str | Phrase | list[Phrase]]"


Value = int | str | Phrase | list[Phrase]
# Sentences that follow one another.
Text = list[Phrase]


def phrase(key: str, /, **values: Value) -> Phrase:
    return {"key": key, "values": values}


def in_english(text: Text, *other_catalogues: str) -> str:
    """The page's download has only the engine's catalogues, so it may name no other."""
    words = _english(*other_catalogues)
    return words["sentenceSeparator"].join(_word(one, words) for one in text)


def _word(value: Value, words: dict[str, str]) -> str:
    if isinstance(value, int | str):
        return str(value)
    if isinstance(value, list):
        return words["listSeparator"].join(_word(one, words) for one in value)

    def fill(gap: re.Match[str]) -> str:
        name, singular, plural = gap.groups()
        filler = value["values"][name]
        return _word(filler, words) if singular is None else singular if filler == 1 else plural

    return re.sub(r"\{(\w+)(?:\|(.*?)\|(.*?))?\}", fill, words[value["key"]])


@cache
def _english(*others: str) -> dict[str, str]:
    # The module's loader also reads from the archive that the page downloads.
    read = __spec__.loader.get_data  # type: ignore[union-attr]
    names = (*ENGINE_CATALOGUES, *others)
    catalogues = (json.loads(read(f"{__path__[0]}/en/{name}.json")) for name in names)
    return {key: template for catalogue in catalogues for key, template in catalogue.items()}
