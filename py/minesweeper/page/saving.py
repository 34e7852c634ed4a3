"""What the page must store of the live game."""

import json
from dataclasses import replace

from ..history.finished import entry
from ..records.codec import encode
from . import play
from .describe import Json


class Saving:
    def unsaved(self, now: float, today: str, saved_events: int, wants_head: bool) -> Json:
        """Only the new events, so that a save costs the same however long the game is."""
        session = play.commands.session
        game, record = session.game, session.game.record
        begins = self._note_beginning(today)
        return {
            "head": encode(replace(record, events=[])) if wants_head or begins else None,
            "started": game.started,
            "moves": json.dumps(record.events[saved_events:], separators=(",", ":")),
            "events": len(record.events),
            "clock": game.started_at + session.time(now),
            "dailyBegun": self._daily_board() if begins else None,
        }

    def finished(self, game_id: str, date: int, today: str) -> Json:
        begins = self._note_beginning(today)
        return {
            "game": entry(play.commands.session.game, game_id, date),
            "dailyBegun": self._daily_board() if begins else None,
        }

    def _note_beginning(self, today: str) -> bool:
        """Whether this is the first save since the first cell was opened."""
        game = play.commands.session.game
        if not game.started or game.record.begun is not None:
            return False
        game.record.begun = today
        return True

    def _daily_board(self) -> int | None:
        record = play.commands.session.game.record
        return record.layout.fingerprint if record.daily and record.layout else None


commands = Saving()
