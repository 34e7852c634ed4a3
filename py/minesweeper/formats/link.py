"""Links saved as text: our own, and PTTACG's boards."""

from ..basics.errors import InputError
from ..play.daily import daily_record
from ..race.link import read_race
from ..records.link import MAX_TEXT, Link, find_links, read_link, read_puzzle_link, read_replay_link
from .reading import MarkedBoard, Parsed, damaged, only

_MOST_LINKS = 100


def links_in(content: bytes) -> list[Link]:
    if len(content) > MAX_TEXT:
        raise InputError("link-text", limit=MAX_TEXT // 1_000_000)
    if not (links := find_links(content.decode(errors="replace"))):
        raise damaged("link")
    if len(links) > _MOST_LINKS:
        raise InputError("file-games", limit=_MOST_LINKS)
    return links


def split(content: bytes) -> list[bytes]:
    return [f"#{'&'.join(map('='.join, link.items()))}".encode() for link in links_in(content)]


def read(content: bytes) -> Parsed:
    link = only(links_in(content))
    if "puzzle" in link:
        return None, read_puzzle_link(link["puzzle"])[0]
    if "replay" in link:
        record = read_replay_link(link["replay"])
        if not record.layout:
            raise InputError("record-form")
        return None, record
    if "race" in link:
        race = read_race(link)
        return None, MarkedBoard(race.layout, race.start)
    record = read_link(link)
    if not record.layout and link.get("daily"):
        record = daily_record(link["daily"])
    if not record.layout:
        raise InputError("link-boardless")
    return None, MarkedBoard(record.layout, record.start)
