"""Replacing the live game: one command prepares the next, and then come `leave` and `begin`.

Only the first can refuse, and it leaves the current game alone.
"""

from dataclasses import replace
from typing import TypedDict

from ..basics.days import Clock
from ..basics.errors import InputError
from ..basics.stages import Stages
from ..geometry.size import LEVELS, Size
from ..messages import Phrase, phrase
from ..play import leaving
from ..play.daily import note_opening
from ..play.leaving import Departure, Fate, LeftGame
from ..play.session import Session
from ..records.journal import Unfinished, read_journal
from ..records.link import Link, find_links, given_board, read_link
from ..rules.game import GameState
from .choices import Choices, read_choices
from .play import State, state
from .state import Page

_WAYS_BACK: dict[Fate, str] = {"left": "leftGame", "set-aside": "setAside"}


class Leaving(TypedDict):
    fate: Fate
    # The game as it was left, if leaving has changed it.
    state: State | None
    # If it is kept unfinished: what to say beside the offer to go back to it.
    wayBack: Phrase | None


def link(address: str) -> Link | None:
    """If the page's address holds several links, the last is the one that was just added."""
    return next(reversed(find_links(address)), None)


def fresh(page: Page, choices: Choices, link: Link) -> None:
    """What the link names, or with an empty link a new board of the level in play."""
    record = read_link(link, read_choices(choices, page.level or _saved_level(choices)))
    if record.origin == "dealt":  # The link may name another size, which has its own range of 3BV.
        record.settings = read_choices(choices, record.settings.size)
    page.prepared = GameState(record)


def retry(page: Page, choices: Choices) -> None:
    page.prepared = same_board(page.session.game, choices)


def restore(page: Page, stored: Unfinished) -> Stages[None]:
    page.prepared = game = yield from GameState.in_stages(read_journal(stored))
    record = game.record
    if record.begun is None and game.started:
        # An older release began this game without noting the date. A second try would inherit none,
        # so it gets its daily board's date if its id fits that, or else "".
        from ..history.summary import seems_on_its_day

        record.begun = record.daily if seems_on_its_day(stored["id"], record.daily or "") else ""


def leave(page: Page, now: float, departure: Departure) -> Leaving:
    fate = leaving.leave(page.session, now, departure, page.prepared.record)
    return {
        "fate": fate,
        "state": None if fate == "dropped" else state(page, now),
        "wayBack": phrase(_WAYS_BACK[fate]) if fate in _WAYS_BACK else None,
    }


def begin(page: Page, seed: str, interrupted: bool, clock: Clock) -> State:
    page.is_dated = interrupted and page.prepared.started
    if page.prepared.record.daily and not page.is_dated:
        left = page.session.game.record if hasattr(page, "session") else None
        note_opening(page.prepared.record, clock, left)
    page.session, page.seed = Session(page.prepared, interrupted, int(seed), is_hurried=True), seed
    if page.prepared.record.origin == "dealt":
        page.level = page.prepared.record.settings.size
    return state(page, 0)


def left_game(waiting: str | None, game_id: str, fate: Fate) -> LeftGame:
    return leaving.left_game_after(waiting, game_id, fate)


def same_board(game: GameState, choices: Choices) -> GameState:
    layout = game.record.layout
    assert layout
    record = given_board(layout, game.safe_start(), read_choices(choices, layout.size))
    return GameState(replace(record, grade=game.record.grade, daily=game.record.daily))


def _saved_level(choices: Choices) -> Size:
    try:
        return Size.parse(choices["size"])
    except InputError:
        return LEVELS["beginner"]
