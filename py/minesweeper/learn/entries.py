"""The entries of Learn's log, and which of them can be trusted. docs/storage.md describes them.

An entry never changes, and has an id. So two tabs or two browsers merge by keeping every entry.
"""

from typing import Any, Literal, NotRequired, TypedDict

VERSION = 1

EntryKind = Literal["attempt", "drill", "lesson", "mistake", "place", "seed", "task"]


class Entry(TypedDict):
    version: int
    id: str
    date: int
    kind: EntryKind
    # For a lesson, a place in one or a bot's task, its name. For a mistake, its position as `.mine`
    # text. For an attempt, where it was made: `rated`, `practice`, `lesson`, `link`, or the id of a
    # run or a mistake. For a drill that was taken up, the size and the habit. For the seed, any
    # text.
    about: str
    # Higher than that of every entry that was known when this one was made.
    order: NotRequired[int]
    # How many minutes the player's clock was ahead of UTC.
    offset: NotRequired[int]
    skill: NotRequired[str]
    difficulty: NotRequired[int]
    solved: NotRequired[bool]
    time: NotRequired[int]
    # The fingerprint of the puzzle that was attempted.
    puzzle: NotRequired[int]
    # How many of a lesson's scenes are done.
    scene: NotRequired[int]


_TYPES = {"version": int, "id": str, "date": int, "kind": str, "about": str}
_TYPES |= {"order": int, "offset": int, "puzzle": int, "scene": int}
_TYPES |= {"skill": str, "difficulty": int, "solved": bool, "time": int}
_ALWAYS_NEEDED = ("id", "date", "kind", "about")
_NEEDED = {"attempt": ("skill", "difficulty", "solved", "time"), "place": ("scene",)}
# Each field's least and greatest value. A clock may be set a thousand years either side of 1970.
_LIMITS = {
    "date": (-(1 << 45), 1 << 45),
    "offset": (-24 * 60, 24 * 60),
    "difficulty": (0, 3000),
    "time": (0, 1 << 32),
    "scene": (0, 1000),
}


def is_entry(given: Any) -> bool:
    """Whether it is worth storing. One from a newer release is, though it cannot be read."""
    if not (isinstance(given, dict) and type(given.get("version")) is int):
        return False
    if given["version"] > VERSION:
        return isinstance(given.get("id"), str)
    return (
        all(type(value) is _TYPES[name] for name, value in given.items() if name in _TYPES)
        and all(name in given for name in _ALWAYS_NEEDED + _NEEDED.get(given.get("kind", ""), ()))
        and all(least <= given.get(name, 0) <= most for name, (least, most) in _LIMITS.items())
        and given["id"].isascii()
        and given["about"].isascii()
        # Attempts name a mistake by its id, which must not pass for a run or for `rated`.
        and (given["kind"] != "mistake" or given["id"].startswith("mistake-"))
    )
