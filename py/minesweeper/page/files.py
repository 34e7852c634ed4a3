"""Files dropped on the page. Bytes cross as base64."""

from base64 import b64decode
from copy import copy
from dataclasses import replace
from zlib import crc32

from .. import formats
from ..errors import InputError
from ..history.finished import Finished, entry
from ..layout import Layout
from ..position import Position
from ..record import Record
from ..replay import Replay
from ..stages import Stages
from . import viewer
from .describe import Json, describe_position


class Files:
    def describe(self, name: str, content: str) -> Stages[Json]:
        return _described((yield from _read(name, content)))

    def open(self, name: str, content: str) -> Stages[Json]:
        """The same, and a replay goes into the viewer."""
        found = yield from _read(name, content)
        yield None  # The page draws it in the last slice, which this keeps short.
        shown = viewer.commands.show(found, is_own=False) if isinstance(found, Replay) else None
        return {**_described(found), "replay": shown}

    def entry(self, name: str, content: str, date: int) -> Stages[Finished]:
        """For the history."""
        replay = yield from _read(name, content)
        if not isinstance(replay, Replay):
            raise InputError("record-form")
        yield 0
        return _imported(replay, date)

    def viewer_entry(self, date: int) -> Finished:
        """The same for the link or the file in the viewer. The file may have moved meanwhile."""
        return _imported(viewer.commands.replay, date)


def _read(name: str, content: str) -> Stages[Replay | Layout | Position]:
    found = (yield from formats.read_in_stages(name, b64decode(content), whole_path=False)).content
    if not isinstance(found, Record):
        return found
    yield None
    return Replay(found)


def _imported(replay: Replay, date: int) -> Finished:
    """The id comes from the game, so that adding it twice keeps one."""
    game = copy(replay.final)
    fingerprint = crc32(repr(game.record.events).encode())
    game.record = replace(replay.record, origin="imported", daily=None)
    return entry(game, f"file-{game.time}-{fingerprint:08x}", date)


def _described(found: Replay | Layout | Position) -> Json:
    if isinstance(found, Position):
        return {"kind": "position", **describe_position(found)}
    if isinstance(found, Layout):
        return {"kind": "board", "size": str(found.size), "board": found.code()}
    game = found.final
    facts = {"won": game.board.outcome == "won", "time": game.time}
    return {"kind": "replay", "size": str(game.record.settings.size), **facts}


commands = Files()
