"""Files dropped on the page, and files for it to save. Bytes cross as base64."""

from base64 import b64decode, b64encode
from zlib import crc32

from .. import formats
from ..codec import decode, encode
from ..game import Game
from ..layout import Layout
from ..position import Position
from ..replay import Replay
from ..size import Size
from . import viewer
from .describe import Json
from .saving import entry

# The viewer shows the pointer smoothly with this many points for each cell of the board.
_PATH_PER_CELL = 8


class Files:
    def read(self, name: str, content: str) -> Json:
        found = formats.read(name, b64decode(content)).content
        if isinstance(found, Position):
            return {"kind": "position", "size": str(found.size), "cells": found.signs.decode()}
        if isinstance(found, Layout):
            return {"kind": "board", "size": str(found.size), "board": found.code()}
        game = Game(found)
        text = encode(game.record, _PATH_PER_CELL * game.grid.span)
        facts = {"won": game.board.outcome == "won", "time": game.time}
        return {"kind": "replay", "size": str(found.settings.size), "record": text, **facts}

    def entry(self, text: str, date: int) -> Json:
        """For the history. The id comes from the game, so that adding it twice keeps one."""
        record = decode(text)
        record.origin, record.daily = "imported", None
        game = Replay(record).final
        fingerprint = crc32(repr(game.record.events).encode())
        game.record.events = record.events
        return entry(game, f"file-{game.time}-{fingerprint:08x}", date)

    def write_game(self, extension: str, of_replay: bool) -> str:
        from ..formats import evf_writer, mbf

        record = viewer.commands.shared_record(of_replay)
        assert record.layout
        content = evf_writer.write(record) if extension == "evf" else mbf.write(record.layout)
        return b64encode(content).decode()

    def write_position(self, size: str, cells: str) -> str:
        from ..formats import mine

        return mine.write(Position(Size.parse(size), cells.encode())).decode()

    def read_position(self, text: str) -> Json:
        position = Position.parse(text)
        return {"size": str(position.size), "cells": position.signs.decode()}


commands = Files()
