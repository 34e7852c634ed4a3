"""Writes EVF 4, keeping to the part of it that ms_toollib, and so other programs, can read."""

import struct
from collections.abc import Iterator
from dataclasses import replace

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..geometry.grid import members
from ..records.figures import Figures, is_no_flag
from ..rules.board import Action
from ..rules.game import GameState
from ..rules.record import CELL_UNITS, Event, Kind, Record
from .evf import CONVERTED, KINDS, NO_FLAGS, PAUSE, WON
from .modes import mode_of
from .reading import check_standard

_STAGE_EVENTS = 200
_PROGRAM = b"Minesweeper\0"
_CLICKS: dict[Action, tuple[Kind, ...]] = {
    "reveal": ("lc", "lr"),
    "mark": ("rc", "rr"),
    "chord": ("lc", "cc", "lr", "rr"),
}


def write(record: Record, mode: int | None = None) -> bytes:
    """If the record was read from a file, pass that file's `mode`, so that it is kept."""
    return finish(write_in_stages(record, mode))


def write_in_stages(record: Record, mode: int | None) -> Stages[bytes]:
    check_standard("EVF", record.settings.size)
    game, layout = (yield from GameState.in_stages(record)), record.layout
    if not (layout and game.started):
        raise InputError("evf-unplayed")
    if game.view.struck:
        raise InputError("evf-lives")
    figures, size = Figures.of(game), layout.size
    if max(figures.time_ms, game.record.events[-1][0]) >> 32:  # EVF's time has 32 bits.
        raise InputError("evf-long")
    events = game.record.events if (yield from _plays_the_same(game)) else _spelled_out(game.record)
    is_converted = record.origin in ("imported", "archive")
    summary = (WON * figures.won) | (NO_FLAGS * is_no_flag(game)) | (CONVERTED * is_converted)
    mode = mode_of(game) if mode is None else mode
    ended = record.ended or 0
    # The 4 is the version and the 0 the settings. XX is an unknown country.
    header = struct.pack(
        ">BBBBBHBHHI2sQQ",
        *(4, summary, 0, size.height, size.width, size.mines),
        *(CELL_UNITS, mode, figures.bbbv, figures.time_ms, b"XX"),
        *(1000 * max(0, ended - figures.time_ms), 1000 * ended),
    )
    # A converted file also names its converter, and the encoding of its texts.
    programs = _PROGRAM + (_PROGRAM + b"utf-8\0") * is_converted
    # Five zeros are an empty player, two empty tags, and the device id's two-byte length. The two
    # zeros after the mines say that there are no measurements.
    content = bytearray(header + programs + bytes(5) + layout.bitmap() + bytes(2))
    last_time = last_x = last_y = 0
    for count, (time, kind, x, y) in enumerate(events):
        if count == 0:
            last_time = time
        if count % _STAGE_EVENTS == 0:
            yield 0
        if game.cell_at(x, y) is not None:
            x, y = x * CELL_UNITS // record.cell_units, y * CELL_UNITS // record.cell_units
        elif kind == "mr":  # Off the board, a middle release neither chords nor counts.
            continue
        else:  # EVF writes every place off the board as this one.
            x, y = size.width * CELL_UNITS, size.height * CELL_UNITS
        while time - last_time > 255:
            pause = min(time - last_time, 65535)
            content += struct.pack(">BH", PAUSE, pause)
            last_time += pause
        code = KINDS.index(kind) + 1
        content += struct.pack(">BBhh", code, time - last_time, x - last_x, y - last_y)
        last_time, last_x, last_y = time, x, y
    return bytes(content + bytes(3))  # Code 0 ends the events, and the checksum has length 0.


def _plays_the_same(game: GameState) -> Stages[bool]:
    """Whether the events, written as they are, give the same game under EVF's plainer rules."""
    record = game.record
    kinds = [event[1] for event in record.events]
    # ms_toollib accepts only these four kinds as a file's first event.
    if kinds[0] not in ("lc", "rc", "mv", "pf") or not set(kinds) <= set(KINDS):
        return False
    settings = record.settings._replace(questions=False, click_chords=False)
    if settings == record.settings:
        return True
    plain = yield from GameState.in_stages(replace(record, settings=settings))
    return Figures.of(plain) == Figures.of(game) and plain.view.signs == game.view.signs


def _spelled_out(record: Record) -> Iterator[Event]:
    """Rewrites each action as plain presses and releases.

    Marks from before the first reveal are dropped, except for the flags that still stand then.
    """
    game, flags = GameState(replace(record, events=[])), 0
    for event in record.events:
        time, kind, x, y = event
        was_started, move = game.started, game.play(event)
        if not game.started:
            continue
        if not was_started:
            flags = game.view.flags
            for row, column in map(game.grid.place, members(flags)):
                at = (column - 1) * record.cell_units, (row - 1) * record.cell_units
                yield from ((time, click, *at) for click in _CLICKS["mark"])
        if move and (move.action != "mark" or flags != game.view.flags):
            flags = game.view.flags
            for click in _CLICKS[move.action]:
                yield time, click, x, y
                if click == "lr" and game.board.outcome:
                    return
        elif kind == "mv" or event is record.events[-1]:
            yield time, "mv", x, y
