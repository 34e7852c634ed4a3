"""Phrases in English, near enough to how the page words them."""

import json
import re
from datetime import date
from pathlib import Path

from minesweeper.geometry.size import Size

_FOLDER = Path(__file__).parents[2] / "py/minesweeper/messages/en"
CATALOGUE = {
    k: v for path in _FOLDER.glob("*.json") for k, v in json.loads(path.read_bytes()).items()
}


def _level(size):
    size = Size.parse(size)
    level = word({"key": size.level or "shortSize", "values": vars(size)})
    return level if size.grid.is_standard else f"{size.variant.title()} {level}"


_SPECIAL = {
    "gameTime": lambda ms: f"{ms // 10 / 100:.2f} s",
    "clockTime": lambda ms: f"{ms // 60_000}:{ms // 1000 % 60:02}",
    "decimal": lambda value: f"{float(value):.2f}",
    "dayName": lambda day, style: str(date.fromisoformat(day)),
    "levelName": _level,
    "toward": lambda down, right, content: f"{down:+}{right:+}, {word(content)}",
}


def word(value):
    if not isinstance(value, dict | list):
        return str(value)
    if isinstance(value, list):
        return "; ".join(map(word, value))
    key, values = value["key"], value["values"]
    if key in _SPECIAL:
        return _SPECIAL[key](**values)

    def fill(gap):
        name, one, other = gap.groups()
        return word(values[name]) if one is None else one if values[name] == 1 else other

    return re.sub(r"\{(\w+)(?:\|(.*?)\|(.*?))?\}", fill, CATALOGUE[key])


def words(text):
    return " ".join(map(word, text or []))


def dotted(label):
    return " · ".join(map(word, label))


def figures(named):
    return {CATALOGUE[name]: word(value) for name, value in named}
