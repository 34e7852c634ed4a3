"""The replay viewer's commands. `played` is a point in the replay, as in `Replay`."""

from typing import Literal, TypedDict

from ..basics.stages import Stages
from ..geometry.grid import Place
from ..messages import Phrase, phrase
from ..play.daily import DAILY_SIZE
from ..records.codec import decode, encode
from ..records.link import read_replay_link
from ..records.path import path_length
from ..records.replay import Replay
from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Record
from .choices import Choices
from .describe import GameFigures, ShownGame, describe_figures, describe_game
from .starting import same_board
from .state import Page, Watched

_TRAIL_MS = 900


class OpenedReplay(TypedDict):
    duration: int
    # The point at which all of it has been played.
    end: int
    # How many of the pointer's units make a cell.
    units: int
    isOwn: bool
    # Watching someone else's replay gives its board away. If the board has the daily size, this is
    # its fingerprint, so that the history can tell that it has been seen.
    sighted: int | None


class Frame(ShownGame):
    status: Literal["ready", "playing", "won", "lost"]
    time: int
    played: int
    figures: GameFigures
    # The pointer's recent path, as x and y, and the cell that it has reached.
    trail: list[tuple[int, int]]
    pointer: Place | None


class FinalFigures(TypedDict):
    figures: GameFigures
    isWon: bool
    path: int | None
    # The hardest step that the board needs, if it is a no-guess one.
    grade: Phrase | None
    cells: int


def open_stored(page: Page, text: str) -> Stages[OpenedReplay]:
    return _open(page, decode(text), is_own=True)


def open_link(page: Page, text: str) -> Stages[OpenedReplay]:
    return _open(page, read_replay_link(text), is_own=False)


def open_current(page: Page) -> Stages[OpenedReplay]:
    return _open(page, page.session.game.record, is_own=True)


def _open(page: Page, record: Record, is_own: bool) -> Stages[OpenedReplay]:
    yield 0
    replay = yield from Replay.in_stages(record)
    return watch(page, Watched(replay, is_own))


def watch(page: Page, watched: Watched) -> OpenedReplay:
    page.watched, page.on_show = watched, watched.replay
    replay, layout = watched.replay, watched.replay.record.layout
    assert layout
    return {
        "duration": replay.final.time,
        "end": len(replay.actions),
        "units": replay.record.cell_units,
        "isOwn": watched.is_own,
        "sighted": None if watched.is_own or layout.size != DAILY_SIZE else layout.fingerprint,
    }


def show_way(page: Page, way: str | None) -> Stages[OpenedReplay]:
    """Shows the best way found in the game's place, or with None the game again.

    Only the frames change: sharing and retrying still go by the game.
    """
    if way is None:
        return watch(page, page.watched)
    replay = yield from Replay.in_stages(decode(way))
    opened = watch(page, page.watched)
    page.on_show = replay
    return {
        **opened,
        "duration": replay.final.time,
        "end": len(replay.actions),
        "units": CELL_UNITS,
    }


def final(page: Page) -> FinalFigures:
    replay = page.watched.replay
    return {
        "figures": describe_figures(replay.final),
        "isWon": replay.final.board.outcome == "won",
        "path": path_length(replay.record),
        "grade": phrase(replay.record.grade) if replay.record.grade else None,
        "cells": replay.final.grid.span,
    }


def seek(page: Page, time: float) -> Frame:
    replay = page.on_show
    time = min(max(0, round(time)), replay.final.time)
    return _frame(replay, replay.played_by(time), time)


def go(page: Page, played: int) -> Frame:
    replay = page.on_show
    return _frame(replay, played, replay.time_of(played))


def next_move(page: Page, played: int) -> Frame:
    return go(page, page.on_show.after_next_move(played))


def previous_move(page: Page, played: int) -> Frame:
    return go(page, page.on_show.after_previous_move(played))


def advisable(page: Page, played: int) -> Frame | None:
    """The nearest frame that the coach can work on. A game of one click has none."""
    nearest = page.on_show.nearest_under_way(played)
    return None if nearest is None else go(page, nearest)


def record(page: Page) -> str:
    """The replay as `coach.review` takes it."""
    return encode(page.watched.replay.record, most_path=0)


def retry(page: Page, choices: Choices) -> None:
    _prepare(page, same_board(page.watched.replay.final, choices))


def play_on(page: Page, played: int) -> None:
    _prepare(page, page.on_show.continuation(played))


def undo(page: Page) -> Stages[None]:
    """Prepares the live game again as it was before its last move."""
    replay = yield from Replay.in_stages(page.session.game.record)
    page.prepared = replay.continuation(len(replay.actions))


def hand_over_game(page: Page, choices: Choices) -> Stages[None]:
    """Prepares the live game, which has ended, for the bot."""
    replay = yield from Replay.in_stages(page.session.game.record)
    page.prepared = _for_bot(replay, len(replay.actions), choices)


def hand_over_frame(page: Page, played: int, choices: Choices) -> None:
    _prepare(page, _for_bot(page.on_show, played, choices))


def _for_bot(replay: Replay, played: int, choices: Choices) -> GameState:
    """A win leaves nothing to go on with, so the bot plays that board from its start."""
    if replay.game_at(played).board.outcome == "won":
        return same_board(replay.final, choices)
    return replay.continuation(played)


def _prepare(page: Page, prepared: GameState) -> None:
    """A game that is made from someone else's replay is not a try at the daily board."""
    page.prepared = prepared
    if not page.watched.is_own:
        prepared.record.daily = None


def _frame(replay: Replay, played: int, time: int) -> Frame:
    game = replay.game_at(played)
    trail = [(x, y) for _, _, x, y in replay.trail(time, _TRAIL_MS)] if played else []
    if game.started:
        game.play((time + game.started_at, "mv", -1, -1))  # This brings its clock up to the moment.
    pointer = game.cell_at(*trail[-1]) if trail and not game.board.outcome else None
    return {
        **describe_game(game, game.buttons.sunk(pointer)),
        "status": game.board.outcome or ("playing" if game.started else "ready"),
        "time": time,
        "played": played,
        "figures": describe_figures(game),
        "trail": trail,
        "pointer": None if pointer is None else game.grid.place(pointer),
    }
