"""The log of what the player has done in Learn, and all that is worked out from it."""

from collections import Counter
from collections.abc import Iterable
from statistics import median
from typing import Any, TypedDict

from ..coach.difficulty import SKILLS
from .entries import VERSION, Entry, is_entry
from .rating import likeliest_rating, rating_after
from .rests import Rest, rest_after

# The skills that progress is shown for.
TRACKED = (*SKILLS, "toss", "guessing")

# A skill is judged by so many of its latest puzzles, so that old failures fade.
_RECENT = 20
# An order that is this far above the log's length is damage, and would leave no room after it.
_MOST_ORDER_AHEAD = 1_000_000


class SkillRecord(TypedDict):
    skill: str
    tried: int
    solved: int
    # The median over those that were solved, in milliseconds.
    time: int | None


class Progress:
    def __init__(self, stored: Iterable[Any] = ()) -> None:
        self.load(stored)
        # The entries that the page has yet to store.
        self.unsaved: list[Entry] = []
        # The mistakes that have turned out to hold no puzzle.
        self.unplayable: set[str] = set()

    def load(self, stored: Iterable[Any]) -> None:
        """Sorts by `order` before date, as a clock may be wrong. Entries with no order lead."""
        readable = [one for one in stored if is_entry(one) and one["version"] <= VERSION]

        def order_of(entry: Entry) -> int:
            order = entry.get("order", 0)
            return order if 0 < order <= len(readable) + _MOST_ORDER_AHEAD else 0

        readable.sort(key=lambda one: (order_of(one), one["date"], one["id"]))
        self._entries: dict[str, Entry] = {one["id"]: one for one in readable}
        self._last_order = max(map(order_of, readable), default=0)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def add(self, entry: Entry) -> None:
        if entry["id"] not in self:
            entry["order"] = self._last_order = self._last_order + 1
            self._entries[entry["id"]] = entry
            self.unsaved.append(entry)

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry["kind"] == kind]

    def attempts_at(self, about: str) -> list[Entry]:
        return [entry for entry in self.of_kind("attempt") if entry["about"] == about]

    def has_attempted(self, puzzle: int) -> bool:
        return any(entry.get("puzzle") == puzzle for entry in self._entries.values())

    def rating(self) -> int:
        """Answers from before 1.7.0 have no `order`. They keep the rating that they gave then."""
        rated = self.attempts_at("rated")
        earlier = [(one["difficulty"], one["solved"]) for one in rated if "order" not in one]
        later = [(one["difficulty"], one["solved"]) for one in rated if "order" in one]
        return rating_after(later, likeliest_rating(earlier), len(earlier))

    def lessons_done(self) -> set[str]:
        return {entry["about"] for entry in self.of_kind("lesson")}

    def places(self) -> dict[str, int]:
        """For each lesson that has been begun, how many scenes were done when it was left."""
        return {entry["about"]: entry["scene"] for entry in self.of_kind("place")}

    def best_run(self, other_than: str = "") -> int:
        solved = (one["about"] for one in self.of_kind("attempt") if one["solved"])
        scores = Counter(name for name in solved if name.startswith("run-") and name != other_than)
        return max(scores.values(), default=0)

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

    def waiting_mistakes(self, date: int, offset: int) -> list[tuple[Rest, Entry]]:
        """Those not mastered yet, the soonest due first. Of equals, the untried and newest lead."""
        mistakes = [one for one in self.of_kind("mistake") if one["id"] not in self.unplayable]
        attempts: dict[str, list[Entry]] = {one["id"]: [] for one in mistakes}
        for attempt in self.of_kind("attempt"):
            attempts.get(attempt["about"], []).append(attempt)
        mistakes.sort(key=lambda one: (bool(attempts[one["id"]]), -one["date"]))
        rests = ((rest_after(attempts[one["id"]], date, offset), one) for one in mistakes)
        waiting = [(rest, one) for rest, one in rests if rest is not None]
        return sorted(waiting, key=lambda pair: pair[0])
