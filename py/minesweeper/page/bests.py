"""Best times as the page stores and shows them."""

from typing import TypedDict

from ..history.facts import BestTime
from ..history.history import Bests


class Best(TypedDict):
    category: str
    time: int
    paused: bool
    date: int
    # Empty for a time that is older than the history, and so has no game.
    id: str


def describe_best(best: BestTime) -> Best:
    category, time, paused, date, game_id = best
    return {"category": category, "time": time, "paused": paused, "date": date, "id": game_id}


def describe_bests(bests: Bests) -> dict[str, Best]:
    return {category: describe_best(best) for category, best in bests.items()}
