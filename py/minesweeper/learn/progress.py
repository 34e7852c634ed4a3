"""A log of what the player has done in Learn. Everything else is worked out from it.

An entry never changes, and has an id. So two tabs or two browsers merge by keeping both's entries.
docs/storage.md describes them.
"""

from collections import Counter
from collections.abc import Iterable
from operator import itemgetter
from statistics import median
from typing import Any, Literal, NotRequired, TypedDict

from ..coach.difficulty import SKILLS
from .rating import rating_from

VERSION = 1
# The skills that progress is shown for.
TRACKED = (*SKILLS, "toss", "guessing")

_MINUTE, _DAY = 60_000, 86_400_000
# How long a mistake rests, by how many times in a row it has been solved since it was last missed.
# Once it has been solved after the longest rest, it is mastered.
_RESTS = (10 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY)
# A skill is judged by so many of its latest puzzles, so that old failures fade.
_RECENT = 20


class Entry(TypedDict):
    version: int
    id: str
    date: int
    kind: Literal["attempt", "lesson", "mistake"]
    # For a lesson, its name. For a mistake, its position as `.mine` text. For an attempt, where it
    # was made: `rated`, `practice`, `lesson`, `link`, the id of a run, or that of a mistake.
    about: str
    skill: NotRequired[str]
    difficulty: NotRequired[int]
    solved: NotRequired[bool]
    time: NotRequired[int]


class SkillRecord(TypedDict):
    skill: str
    tried: int
    solved: int
    # The median over those that were solved, in milliseconds.
    time: int | None


_FIELDS = {"version": int, "id": str, "date": int, "kind": str, "about": str}
_ATTEMPT_FIELDS = {"skill": str, "difficulty": int, "solved": bool, "time": int}


def is_entry(given: Any) -> bool:
    """Whether it is worth storing. One from a newer release is, though it cannot be read."""
    if not (isinstance(given, dict) and type(given.get("version")) is int):
        return False
    if given["version"] > VERSION:
        return isinstance(given.get("id"), str)
    fields = _FIELDS | (_ATTEMPT_FIELDS if given.get("kind") == "attempt" else {})
    is_typed = all(type(given.get(name)) is kind for name, kind in fields.items())
    return is_typed and 0 <= given.get("difficulty", 0) <= 3000 and 0 <= given["date"] < 1 << 45


class Progress:
    def __init__(self, stored: Iterable[Any] = ()) -> None:
        self.load(stored)
        # The entries that the page has yet to store.
        self.unsaved: list[Entry] = []

    def load(self, stored: Iterable[Any]) -> None:
        readable = (one for one in stored if is_entry(one) and one["version"] <= VERSION)
        self._entries: dict[str, Entry] = {
            one["id"]: one for one in sorted(readable, key=itemgetter("date", "id"))
        }

    def add(self, entry: Entry) -> None:
        if entry["id"] not in self._entries:
            self._entries[entry["id"]] = entry
            self.unsaved.append(entry)

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry["kind"] == kind]

    def attempts_at(self, about: str) -> list[Entry]:
        return [entry for entry in self.of_kind("attempt") if entry["about"] == about]

    def rating(self) -> int:
        rated = self.attempts_at("rated")
        return rating_from([(entry["difficulty"], entry["solved"]) for entry in rated])

    def lessons_done(self) -> set[str]:
        return {entry["about"] for entry in self.of_kind("lesson")}

    def best_run(self) -> int:
        in_runs = (one for one in self.of_kind("attempt") if one["about"].startswith("run-"))
        return max(Counter(one["about"] for one in in_runs if one["solved"]).values(), default=0)

    def skills(self) -> list[SkillRecord]:
        attempts, records = self.of_kind("attempt"), []
        for skill in TRACKED:
            recent = [entry for entry in attempts if entry["skill"] == skill][-_RECENT:]
            times = [entry["time"] for entry in recent if entry["solved"]]
            time = round(median(times)) if times else None
            records.append(
                SkillRecord(skill=skill, tried=len(recent), solved=len(times), time=time)
            )
        return records

    def weakest(self) -> str | None:
        """Of those tried, the one least often solved, and of equals the slowest."""

        def strength(record: SkillRecord) -> tuple[float, int]:
            # One solved and one missed are added, so that a single try does not decide.
            return (record["solved"] + 1) / (record["tried"] + 2), -(record["time"] or 0)

        tried = [record for record in self.skills() if record["tried"]]
        return min(tried, key=strength)["skill"] if tried else None

    def days_of_rest(self, mistake: str, date: int) -> int | None:
        """In how many days it comes back, which is 0 after a miss. None once it is mastered."""
        dates = (due for due, entry in self.mistakes_by_due_date() if entry["id"] == mistake)
        return next((round((due - date) / _DAY) for due in dates), None)

    def mistakes_by_due_date(self) -> list[tuple[int, Entry]]:
        """Those not mastered yet, each with when it comes back. A new one is due at once."""
        streaks: dict[str, int] = {}
        due = {entry["id"]: 0 for entry in self.of_kind("mistake")}
        for attempt in self.of_kind("attempt"):
            if (name := attempt["about"]) in due:
                # Solving it again before it is due shows nothing.
                if attempt["solved"] and attempt["date"] < due[name]:
                    continue
                streaks[name] = streaks.get(name, 0) + 1 if attempt["solved"] else 0
                due[name] = attempt["date"] + _RESTS[min(streaks[name], len(_RESTS) - 1)]
        waiting = [
            (date, self._entries[name])
            for name, date in due.items()
            if streaks.get(name, 0) < len(_RESTS)
        ]
        # Among new ones, the latest game's come first.
        return sorted(waiting, key=lambda pair: (pair[0], -pair[1]["date"]))
