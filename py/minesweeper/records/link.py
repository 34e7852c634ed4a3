"""Links: finding them in an address or a text, reading them, and making them."""

import re
from dataclasses import replace

from ..basics.errors import InputError
from ..basics.text import unescaped
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..rules.game import Game
from ..rules.record import Record, Settings
from .codec import decode, encode

# The fields of a link, by name.
Link = dict[str, str]

MAX_LINK = 100_000
# Links are looked for this far into a text.
MAX_TEXT = 1_000_000
_MAX_UNPACKED = 2_000_000
# Where each field's value ends. A malformed one is kept whole, so that its reader names the fault.
_ENDED = r"(?![a-z\d]|[.,]\d)"
_VALUES = {
    "replay": r"\d++\.[\w-]++",
    "board": r"\d++x\d++\.[\w-]*+",
    "start": rf"\d++[ ,]++\d++{_ENDED}",
    "size": rf"(?:[a-z]++|\d++(?: *+[x\u00d7*,] *+\d++){{2}}){_ENDED}",
    "daily": rf"(?:\d[\dw-]*+)?+{_ENDED}",
    "b": r"\d++",
    "m": r"[a-z\d]++",
}
_FIELD = rf"(?ai)[#?&] *+({'|'.join(_VALUES)})(?: *+= *+|(?<=daily)(?![\w-]))"


def find_links(text: str) -> list[Link]:
    """The different links in an address or a text, without whatever has been added to them."""
    text = unescaped(text[:MAX_TEXT])
    found: list[Link] = [{}]
    end, in_fragment = 0, False
    fields = re.compile(_FIELD)
    while field := fields.search(text, end):
        name, gap = field[1].lower(), text[end : field.start()].rstrip(" ") + field[0][0]
        words = gap.split()
        if "#" in gap or words[-1] != gap or name in found[-1]:
            found.append({})
            in_fragment = "#" in words[-1] or (in_fragment and words[-1] == gap)
        value = re.compile(rf"(?ai){_VALUES[name]}|[^\s&#]*+").match(text, field.end())
        assert value
        end = value.end()
        # Any site's address may have a `size` in its query. Ours come only after `#`.
        if in_fragment or name in ("b", "m"):
            found[-1][name] = value[0]
    for link in found:
        if has_board(link) or "replay" in link:
            link.pop("daily", None)  # The mines that a link carries come before a date.
    links = {frozenset(link.items()): link for link in found if _opens_something(link)}
    # Beside a link, a bare `#daily` is only a hashtag.
    return [link for link in links.values() if link != {"daily": ""} or len(links) == 1]


def _opens_something(link: Link) -> bool:
    return has_board(link) or any(name in link for name in ("replay", "size", "daily"))


def has_board(link: Link) -> bool:
    return "board" in link or ("b" in link and "m" in link)


def read_link(fields: Link, settings: Settings) -> Record:
    """The game that a link's fields name, with the player's own options."""
    _check_length("".join(fields.values()))
    if has_board(fields):
        if "board" in fields:
            layout = Layout.from_code(fields["board"])
        else:
            layout = Layout.from_pttacg(fields["b"], fields["m"])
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
