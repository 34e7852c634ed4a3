"""What the page must store of the live game."""

import json
from collections.abc import Sequence
from dataclasses import replace

from ..codec import encode
from ..game import Game
from ..history.summary import summarize
from . import play
from .describe import Json

# Points of the pointer's path that a stored game keeps, which holds an Expert game under 10 KB.
_PATH_POINTS = 1000


class Saving:
    def unsaved(self, saved_events: int, wants_head: bool) -> Json:
        """Only the new events, so that a save costs the same however long the game is."""
        record = play.commands.session.game.record
        return {
            "head": encode(replace(record, events=[])) if wants_head else None,
            "hasLayout": record.layout is not None,
            "moves": json.dumps(record.events[saved_events:], separators=(",", ":")),
            "events": len(record.events),
        }

    def finished(self, game_id: str, date: int) -> Json:
        return entry(play.commands.session.game, game_id, date)


def entry(game: Game, game_id: str, date: int) -> Json:
    """A finished game as the history holds it."""
    path_points = max(_PATH_POINTS, 2 * game.grid.span)
    return {
        "id": game_id,
        "record": encode(game.record, path_points),
        "summary": summary_line(summarize(game, game_id, date)),
    }


def summary_line(summary: Sequence[object]) -> str:
    return json.dumps(summary, separators=(",", ":"))


commands = Saving()
