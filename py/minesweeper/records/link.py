"""Links: finding them in an address or a text, reading them, and making them."""

import re
from dataclasses import replace

from ..basics.errors import InputError
from ..basics.stages import Stages, finish
from ..basics.text import unescaped
from ..geometry.layout import Layout
from ..geometry.size import LEVELS, Size
from ..geometry.variants import VARIANTS
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record, Settings
from .codec import decode, encode_in_stages

# The fields of a link, by name.
Link = dict[str, str]

MAX_LINK = 100_000
# Links are looked for this far into a text.
MAX_TEXT = 1_000_000
_MAX_UNPACKED = 2_000_000
_ANY_SETTINGS = Settings(LEVELS["beginner"])
# Checks that a value does not run straight on into a letter, a digit or a further number.
_ENDED = r"(?![a-z\d]|[.,]\d)"
_VARIANT = rf"(?:-(?:{'|'.join(VARIANTS)}))?"
# Each field's form, which tells where its value ends and the prose after it begins. A value that
# does not match is kept whole, so that its reader can name the fault. `b` and `m` are PTTACG's.
_VALUES = {
    "replay": r"\d++\.[\w-]++",
    "race": r"\d++(?:\.[\w-]++)++",
    "board": r"\d++x\d++(?:-[a-z]++)?\.[\w-]*+",
    "start": rf"\d++[ ,]++\d++{_ENDED}",
    "size": rf"(?:[a-z]++|\d++(?: *+[x\u00d7*,] *+\d++){{2}}){_VARIANT}{_ENDED}",
    "daily": rf"(?:\d[\dw-]*+)?+{_ENDED}",
    "puzzle": r"\d++x\d++x\d++(?:-[a-z]++)?\.[\dhf-]++\.[a-z]++",
    "bot": r"\d++\.[\w-]++",
    "b": r"\d++",
    "m": r"[a-z\d]++",
}
_ENOUGH_ALONE = ("replay", "race", "size", "daily", "puzzle", "bot")
# A field's name, after `#`, `?` or `&`. Only `daily` and `bot` may come without `=`.
_FIELD = rf"(?ai)[#?&] *+({'|'.join(_VALUES)})(?: *+= *+|(?:(?<=daily)|(?<=#bot))(?![\w-]))"


def find_links(text: str) -> list[Link]:
    """The distinct links in an address or a text. Prose and others' parameters are left out."""
    text = unescaped(text[:MAX_TEXT])
    found: list[Link] = [{}]
    end, in_fragment = 0, False
    fields = re.compile(_FIELD)
    while field := fields.search(text, end):
        name, gap = field[1].lower(), text[end : field.start()].rstrip(" ") + field[0][0]
        words = gap.split()
        # A new link begins after a `#` or white space, or where a field comes a second time.
        if "#" in gap or words[-1] != gap or name in found[-1]:
            found.append({})
            in_fragment = "#" in words[-1] or (in_fragment and words[-1] == gap)
        value = re.compile(rf"(?ai){_VALUES[name]}|[^\s&#]*+").match(text, field.end())
        assert value
        end = value.end()
        # Any site's address may have a `size` in its query. Our own fields come only after `#`.
        if in_fragment or name in ("b", "m"):
            found[-1][name] = value[0]
    for link in found:
        if has_board(link) or "replay" in link:
            link.pop("daily", None)  # A link's own mines win over a daily board's date.
    links = {frozenset(link.items()): link for link in found if _opens_something(link)}
    # In a text that has another link, a bare `#daily` or `#bot` is taken for a hashtag.
    bare = {"daily": ""}, {"bot": ""}
    return [link for link in links.values() if link not in bare or len(links) == 1]


def _opens_something(link: Link) -> bool:
    return has_board(link) or not link.keys().isdisjoint(_ENOUGH_ALONE)


def has_board(link: Link) -> bool:
    return "board" in link or ("b" in link and "m" in link)


def read_link(fields: Link, settings: Settings = _ANY_SETTINGS) -> Record:
    """The game that a link's fields name, with the player's own options."""
    check_length("".join(fields.values()))
    if has_board(fields):
        if "board" in fields:
            layout = Layout.from_code(fields["board"])
        else:
            layout = Layout.from_pttacg(fields["b"], fields["m"])
        start = layout.grid.parse_cell(fields["start"]) if "start" in fields else None
        if start is not None and (layout.mines >> start) & 1:
            raise InputError("start-mine")
        return given_board(layout, start, settings)
    if "size" in fields:
        return Record(settings._replace(size=Size.parse(fields["size"])))
    return Record(settings)


def read_replay_link(text: str) -> Record:
    check_length(text)
    return decode(text, _MAX_UNPACKED)


def read_puzzle_link(text: str) -> tuple[PlainPosition, str]:
    """Reads `SIZE.ROW-ROW-ROW.TASK`, and gives the position and the task."""
    check_length(text)
    try:
        size, rows, task = text.split(".")
        return PlainPosition.parse("\n".join([size, *rows.split("-")])), task.lower()
    except ValueError:
        raise InputError("puzzle-form") from None


def given_board(layout: Layout, start: int | None, settings: Settings) -> Record:
    options = Settings(layout.size, True, settings.questions, settings.click_chords)
    return Record(options, layout, origin="given", start=start)


def board_link(game: GameState) -> str:
    assert game.record.layout
    return f"#{board_fields(game.record.layout, game.safe_start())}"


def board_fields(layout: Layout, start: int | None) -> str:
    board = f"board={layout.code()}"
    return board if start is None else board + "&start={},{}".format(*layout.grid.place(start))


def replay_link(record: Record) -> str | None:
    return finish(replay_link_in_stages(record))


def replay_link_in_stages(record: Record) -> Stages[str | None]:
    """A link to the game, without its dates or the pointer's path. None if it is still too long."""
    undated = replace(record, begun=None, zone=None, ended=None, order=None)
    if record.origin == "archive":  # It is not the reader's own, and older releases can open this.
        undated.origin = "imported"
    text = yield from encode_in_stages(undated, most_path=0)
    return f"#replay={text}" if len(text) <= MAX_LINK else None


def check_length(text: str) -> None:
    if len(text) > MAX_LINK:
        raise InputError("link-size", limit=MAX_LINK)
