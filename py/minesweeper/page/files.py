"""Files dropped on the page. Bytes cross as base64."""

from base64 import b64decode, b64encode
from copy import copy
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from .. import formats
from ..basics.errors import InputError
from ..basics.stages import Stages
from ..formats.link import links_in
from ..geometry.layout import Layout
from ..history.finished import Finished, entry
from ..play.daily import DAILY_SIZE
from ..records.link import Link, read_link
from ..records.replay import Replay
from ..rules.position import Position
from ..rules.record import Settings
from . import viewer
from .describe import Json, describe_position


class _Opened(NamedTuple):
    description: Json
    replay: Replay | None = None
    mode: int | None = None


class Files:
    def describe(self, name: str, content: str) -> Stages[Json]:
        return (yield from _read(name, b64decode(content))).description

    def open(self, name: str, content: str) -> Stages[Json]:
        """The same, and a replay goes into the viewer."""
        description, replay, mode = yield from _read(name, b64decode(content))
        yield None  # The page draws it in the last slice, which this keeps short.
        shown = viewer.commands.show(replay, is_own=False, mode=mode) if replay else None
        return {**description, "replay": shown}

    def entry(self, name: str, content: str, date: int) -> Stages[Finished]:
        """For the history."""
        if not (replay := (yield from _read(name, b64decode(content))).replay):
            raise InputError("record-form")
        yield 0
        return _imported(replay, date)

    def viewer_entry(self, date: int) -> Finished:
        """The same for the link or the file in the viewer. The file may have moved meanwhile."""
        return _imported(viewer.commands.replay, date)


def _read(name: str, content: bytes) -> Stages[_Opened]:
    if formats.format_of(name, content) == "link":
        link, *others = links_in(content)
        if not others and "replay" not in link:
            return _Opened(_to_play(link))
    if files := formats.split(name, content):
        parts = [{"name": own, "content": b64encode(part).decode()} for own, part in files.items()]
        return _Opened({"kind": "set", "parts": parts})
    reading = yield from formats.read_in_stages(name, content, whole_path=False)
    found = reading.content
    if isinstance(found, Position):
        return _Opened({"kind": "position", **describe_position(found)})
    if isinstance(found, Layout):
        return _Opened(_to_play({"board": found.code()}))
    yield None
    replay = Replay(found)
    outcome = replay.final.board.outcome
    doubt = reading.doubt(outcome)
    facts = {"outcome": outcome, "time": replay.final.time, "doubt": doubt and doubt.as_data()}
    size = str(found.settings.size)
    return _Opened({"kind": "replay", "size": size, **facts}, replay, reading.mode)


def _to_play(link: Link) -> Json:
    """The page follows it as it would in its address, so a daily board stays one."""
    size = DAILY_SIZE if "daily" in link else read_link(link, Settings(DAILY_SIZE)).settings.size
    return {"kind": "board", "size": str(size), "link": link}


def _imported(replay: Replay, date: int) -> Finished:
    """The id comes from the game, so that adding it twice keeps one."""
    game = copy(replay.final)
    fingerprint = crc32(repr(game.record.events).encode())
    game.record = replace(replay.record, origin="imported", daily=None)
    return entry(game, f"file-{game.time}-{fingerprint:08x}", date)


commands = Files()
