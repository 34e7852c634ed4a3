"""What the page must store of the live game."""

import json
from dataclasses import replace
from typing import TypedDict

from ..basics.days import Clock, day_of
from ..history.finished import Finished, entry
from ..play.daily import note_opening
from ..records.codec import encode
from ..rules.game import GameState
from .state import Page


class Unsaved(TypedDict):
    # The record without its events, if the page has asked for it or it has just changed.
    head: str | None
    # Once the game has started, its head no longer changes, unless its mines can still move.
    isHeadFinal: bool
    # The new events as JSON, and how many there are with the saved ones.
    moves: str
    events: int
    clock: int
    # The fingerprint of a daily board that has been begun since the last save.
    dailyBegun: int | None


class Ending(TypedDict):
    game: Finished
    dailyBegun: int | None


def unsaved(page: Page, now: float, clock: Clock, saved_events: int, wants_head: bool) -> Unsaved:
    """Gives only the new events, so that a save costs the same however long the game is."""
    game, record = page.session.game, page.session.game.record
    begins = _note_beginning(page, clock)
    return {
        "head": encode(replace(record, events=[])) if wants_head or begins else None,
        "isHeadFinal": game.started and not record.settings.fair,
        "moves": json.dumps(record.events[saved_events:], separators=(",", ":")),
        "events": len(record.events),
        "clock": game.started_at + page.session.time(now),
        "dailyBegun": _daily_board(game) if begins else None,
    }


def finished(page: Page, game_id: str, clock: Clock, order: int) -> Ending:
    game = page.session.game
    begins = _note_beginning(page, clock)
    daily_begun = _daily_board(game) if begins else None
    return {"game": entry(game, game_id, clock[0], order), "dailyBegun": daily_begun}


def moves(page: Page) -> str:
    """The live game without the pointer's path, as the coach takes it."""
    return encode(page.session.game.record, most_path=0)


def _note_beginning(page: Page, clock: Clock) -> bool:
    """Dates the game at the first save after its first cell was opened, and says if this is it."""
    game = page.session.game
    if page.is_dated or not game.started:
        return False
    if game.record.daily:
        note_opening(game.record, clock)
    else:
        game.record.begun = str(day_of(*clock))
    page.is_dated = True
    return True


def _daily_board(game: GameState) -> int | None:
    record = game.record
    return record.layout.fingerprint if record.daily and record.layout else None
