"""Where a finished game's time and clicks went. Either interpreter can work that out."""

from typing import TypedDict

from ..basics.errors import UndecidedError
from ..basics.stages import Stages
from ..coach.time_spent import Spent, slowest_kind, time_spent_in_stages
from ..geometry.grid import Place
from ..records.codec import decode, encode
from ..records.fewest_clicks import fewest_clicks_in_stages, record_of_way
from ..records.lost_clicks import lost_clicks_in_stages
from ..records.pace import Pace, pace_in_stages
from .hurried import solver_for
from .state import Page


class TimeSpent(TypedDict):
    parts: list[Spent]
    slowest: str | None


class ClickLoss(TypedDict):
    kind: str
    clicks: int
    places: list[Place]


class FewestClicks(TypedDict):
    clicks: int
    # The best way found, as a record for the viewer.
    way: str
    losses: list[ClickLoss]


def time_spent(page: Page, hurried: bool, record: str) -> Stages[TimeSpent]:
    yield 0
    spent = yield from time_spent_in_stages(decode(record), solver_for(page, hurried))
    if hurried and any(part.kind == "undecided" for part in spent):
        raise UndecidedError  # The worker's larger budget may decide every move.
    return {"parts": spent, "slowest": slowest_kind(spent)}


def pace(record: str) -> Stages[Pace]:
    yield 0
    return (yield from pace_in_stages(decode(record)))


def fewest_clicks(text: str) -> Stages[FewestClicks]:
    record = decode(text)
    assert record.layout
    way = yield from fewest_clicks_in_stages(record.layout)
    lost = yield from lost_clicks_in_stages(record, way)
    place, losses = record.layout.grid.place, list[ClickLoss]()
    for kind, cells in lost._asdict().items():
        places = list(map(place, sorted(set(cells) - {None})))
        losses.append({"kind": kind, "clicks": len(cells), "places": places})
    return {"clicks": len(way), "way": encode(record_of_way(record.layout, way)), "losses": losses}
