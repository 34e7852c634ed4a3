"""The part of a link after `#`."""

from dataclasses import replace

from .codec import decode, encode
from .errors import InputError
from .game import Game
from .layout import Layout
from .record import Record, Settings
from .size import Size

MAX_LINK = 100_000
_MAX_UNPACKED = 2_000_000


def read_link(fields: dict[str, str], settings: Settings) -> Record:
    """The game that a link's fields name, with the player's own options."""
    _check_length("".join(fields.values()))
    if "board" in fields:
        layout = Layout.from_code(fields["board"])
        start = layout.grid.parse_cell(fields["start"]) if "start" in fields else None
        if start is not None and layout.mines >> start & 1:
            raise InputError("start-mine")
        return given_board(layout, start, settings)
    if "size" in fields:
        return Record(settings._replace(size=Size.parse(fields["size"])))
    return Record(settings)


def read_replay_link(text: str) -> Record:
    _check_length(text)
    return decode(text, _MAX_UNPACKED)


def given_board(layout: Layout, start: int | None, settings: Settings) -> Record:
    options = Settings(layout.size, True, settings.questions, settings.click_chords)
    return Record(options, layout, origin="given", start=start)


def board_link(game: Game) -> str:
    assert game.record.layout
    link, start = f"#board={game.record.layout.code()}", game.safe_start()
    return link if start is None else link + "&start={},{}".format(*game.grid.place(start))


def replay_link(record: Record) -> str | None:
    """Without its dates, or the pointer's path. None if it is too long all the same."""
    text = encode(replace(record, begun=None, ended=None), most_path=0)
    return f"#replay={text}" if len(text) <= MAX_LINK else None


def _check_length(text: str) -> None:
    if len(text) > MAX_LINK:
        raise InputError("link-size", limit=MAX_LINK)
