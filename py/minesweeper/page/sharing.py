"""Links and files for a game that is over. Bytes cross as base64."""

from base64 import b64encode
from typing import Literal, TypedDict

from ..records.link import board_link, replay_link
from .state import Page


class Links(TypedDict):
    board: str
    # None if the game is too long for a link.
    replay: str | None


def begin(page: Page, subject: Literal["live", "watched"]) -> Links:
    if subject == "watched":
        game = page.watched.replay.final
        page.shared = page.watched.replay.record, page.watched.file_mode
    else:
        game = page.session.game
        page.shared = game.record, None
    return {"board": board_link(game), "replay": replay_link(game.record)}


def file(page: Page, extension: Literal["evf", "mbf"]) -> str:
    from ..formats import evf_writer, mbf  # Most people only copy a link.

    record, file_mode = page.shared
    assert record.layout
    if extension == "evf":
        return b64encode(evf_writer.write(record, file_mode)).decode()
    return b64encode(mbf.write(record.layout)).decode()
