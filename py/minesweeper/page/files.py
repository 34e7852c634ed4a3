"""Files dropped on the page. Bytes cross as base64."""

from base64 import b64decode, b64encode
from copy import copy
from dataclasses import replace
from typing import Literal, TypedDict
from zlib import crc32

from .. import formats
from ..basics.errors import InputError
from ..basics.stages import Stages
from ..formats import sniffing
from ..formats.link import links_in
from ..geometry.layout import Layout
from ..history import finished
from ..history.finished import Finished
from ..messages import Phrase
from ..play.daily import DAILY_SIZE
from ..records.link import Link, read_link
from ..records.path import path_length
from ..records.replay import Replay
from ..rules.board import Outcome
from ..rules.position import Position
from ..rules.record import Settings
from .describe import Drawing, describe_position
from .state import Page, Watched
from .viewer import OpenedReplay, watch


class FilePart(TypedDict):
    name: str
    content: str


class FoundSet(TypedDict):
    kind: Literal["set"]
    parts: list[FilePart]


class FoundBoard(TypedDict):
    kind: Literal["board"]
    size: str
    link: Link


class FoundPosition(Drawing):
    kind: Literal["position"]


class FoundReplay(TypedDict):
    kind: Literal["replay"]
    size: str
    outcome: Outcome | None
    time: int
    # What to say if its moves do not give the result that the file states.
    doubt: Phrase | None


Found = FoundSet | FoundBoard | FoundPosition | FoundReplay


def describe(name: str, content: str) -> Stages[Found]:
    found, _ = yield from _read(name, b64decode(content))
    return found


def load(page: Page, name: str, content: str) -> Stages[tuple[Found, OpenedReplay | None]]:
    """Describes a file, and if it is a replay puts that into the viewer."""
    found, watched = yield from _read(name, b64decode(content))
    yield None  # The page draws straight after the last slice, so that one is kept short.
    return found, watch(page, watched) if watched else None


def entry(name: str, content: str, date: int) -> Stages[Finished]:
    """A replay file as a game for the history."""
    _, watched = yield from _read(name, b64decode(content))
    if not watched:
        raise InputError("record-form")
    return (yield from _imported(watched.replay, date))


def viewer_entry(page: Page, date: int) -> Stages[Finished]:
    """The replay in the viewer as a game for the history. It needs no file, which may be gone."""
    return _imported(page.watched.replay, date)


def is_export(beginning: str) -> bool:
    return sniffing.is_export(beginning.encode(errors="replace"))


def _read(name: str, content: bytes) -> Stages[tuple[Found, Watched | None]]:
    if formats.format_of(name, content) == "link":
        link, *others = links_in(content)
        if not (others or "replay" in link or "puzzle" in link):
            return _to_play(link), None
    if files := formats.split(name, content):
        parts = [
            FilePart(name=own, content=b64encode(part).decode()) for own, part in files.items()
        ]
        return FoundSet(kind="set", parts=parts), None
    reading = yield from formats.read_in_stages(name, content, whole_path=False)
    held = reading.content
    if isinstance(held, Position):
        return FoundPosition(kind="position", **describe_position(held)), None
    if isinstance(held, Layout):
        return _to_play({"board": held.code()}), None
    yield None
    replay = yield from Replay.in_stages(held)
    doubt = reading.doubt(replay.final.board.outcome)
    found: FoundReplay = {
        "kind": "replay",
        "size": str(held.settings.size),
        "outcome": replay.final.board.outcome,
        "time": replay.final.time,
        "doubt": doubt.as_phrase() if doubt else None,
    }
    return found, Watched(replay, is_own=False, file_mode=reading.mode)


def _to_play(link: Link) -> FoundBoard:
    """The page opens the link as if it were in the address bar, so a daily link counts as daily."""
    size = DAILY_SIZE if "daily" in link else read_link(link, Settings(DAILY_SIZE)).settings.size
    return {"kind": "board", "size": str(size), "link": link}


def _imported(replay: Replay, date: int) -> Stages[Finished]:
    """The id comes from the game itself, so that adding it twice keeps one."""
    game = copy(replay.final)
    yield 0
    fingerprint = crc32(repr(game.record.events).encode())
    yield 0
    path = path_length(replay.record)
    game.record = replace(replay.record, origin="imported", daily=None, path=path)
    yield 0
    return finished.entry(game, f"file-{game.time}-{fingerprint:08x}", date)
