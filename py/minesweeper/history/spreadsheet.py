"""The history as CSV. Summaries hold no free text, so no cell can be read as a formula."""

import csv
from collections.abc import Iterable
from io import StringIO
from time import gmtime, strftime

from ..basics.stages import Stages
from ..records.category import Category
from .summary import Summary

_COLUMNS = (
    "date_utc size first_click board result seconds 3bv 3bv_solved 3bv_per_second clicks "
    "efficiency zini clean paused assisted daily id throughput wasted_clicks path no_flag"
)


def spreadsheet(games: Iterable[Summary]) -> Stages[str]:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS.split())
    for game in games:
        writer.writerow(_row(game))
        yield 0
    return text.getvalue()


def _row(game: Summary) -> tuple[object, ...]:
    return (
        strftime("%Y-%m-%d %H:%M:%S", gmtime(game.date // 1000)),
        *Category.parse(game.category).parts(),
        "won" if game.won else "lost",
        game.time / 1000,
        game.bbbv,
        game.solved,
        round(game.speed, 3) if game.time else "",
        game.clicks,
        round(game.efficiency, 3) if game.clicks else "",
        game.zini or "",
        *map(int, (game.ranked, game.paused, game.assisted)),
        game.daily,
        game.id,
        *(_later_figures(game) if game.version >= 3 else ("",) * 4),
    )


def _later_figures(game: Summary) -> tuple[object, ...]:
    """An older summary lacks these until it has been made anew."""
    throughput = round(game.solved / game.effective, 3) if game.effective else ""
    return throughput, game.clicks - game.effective, game.path or "", int(game.no_flag)
