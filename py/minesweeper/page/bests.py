"""Best times as the page stores and shows them."""

from typing import TypedDict, cast

from ..history.facts import BestTime
from ..history.history import Bests


class Best(TypedDict):
    category: str
    time: int
    paused: bool
    date: int
    # These are empty and 0 for a time that is older than the history, and so has no game.
    id: str
    bbbv: int


def describe_best(best: BestTime) -> Best:
    return cast(Best, best._asdict())


def describe_bests(bests: Bests) -> dict[str, Best]:
    return {category: describe_best(best) for category, best in bests.items()}
