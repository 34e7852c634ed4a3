"""The search for a game's fewest clicks, which both the breakdown and the replay show."""

from functools import partial
from typing import NamedTuple

from ..basics.stages import Stages
from ..browser.browser import Browser
from ..browser.worker import in_worker
from ..geometry.grid import Place
from ..messages import Phrase, phrase
from ..records.fewest_clicks import fewest_clicks_in_stages, record_of_way
from ..records.lost_clicks import lost_clicks_in_stages
from ..rules.record import Record, without_path


class ClickLoss(NamedTuple):
    kind: str
    clicks: int
    places: list[Place]

    def in_words(self) -> Phrase:
        return phrase(f"lost.{self.kind}", clicks=self.clicks)


class FewestClicks(NamedTuple):
    clicks: int
    # The best way found, as a game.
    record: Record
    losses: list[ClickLoss]


# The latest search, which is often wanted twice.
_latest: list[tuple[Record, FewestClicks]] = []


async def fewest_clicks(browser: Browser, record: Record) -> FewestClicks:
    record = without_path(record)
    if not (_latest and _latest[0][0] == record):
        _latest[:] = [(record, await in_worker(browser, partial(_search, record)))]
    return _latest[0][1]


def _search(record: Record) -> Stages[FewestClicks]:
    assert record.layout
    way = yield from fewest_clicks_in_stages(record.layout)
    lost = yield from lost_clicks_in_stages(record, way)
    losses = [
        ClickLoss(
            kind, len(cells), list(map(record.layout.grid.place, sorted(set(cells) - {None})))
        )
        for kind, cells in lost._asdict().items()
        if cells
    ]
    return FewestClicks(len(way), record_of_way(record.layout, way), losses)
