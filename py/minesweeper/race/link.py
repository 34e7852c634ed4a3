"""A race as a link. docs/storage.md describes the format.

The race comes before its board, so a link that has been cut anywhere is still known for a race.
static/app/challenge.js reads the first racer too, to show who it is before Python has loaded.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from math import comb
from struct import Struct
from struct import error as StructError
from zlib import crc32

from ..basics.errors import InputError
from ..play.daily import daily_record
from ..records.link import Link, board_fields, check_length, read_link
from .names import NAME_BYTES, encoding_of, plain_name
from .race import LAST_EDITION, Race, Racer, in_order
from .tries import LONGEST_MS, PARTS, WHOLE_WAY, Try

VERSION = "1"
MOST_RACERS = 20

# A racer's id with the edition and two flags, and the splits.
_HEAD = Struct(">IQ")
_IS_UTF_16, _HAS_LATER = 0x80, 0x40
# A try's time with three flags and the lives lost, and how far it had still to go. How far a win
# got would be a row of underscores, which a chat may take for emphasis.
_TRY = Struct(">IH")
_WON, _IS_FIRST, _HAD_HELP = 1 << 31, 1 << 30, 1 << 29
_LIVES_LOST_AT = 27


def preview_rules() -> dict[str, object]:
    """What the page must know in order to read the first racer."""
    places = {"version": VERSION, "tryAt": _HEAD.size, "tryBytes": _TRY.size, "wholeWay": WHOLE_WAY}
    return places | {
        "hasLater": _HAS_LATER,
        "isUtf16": _IS_UTF_16,
        "won": _WON,
        "longestMs": LONGEST_MS,
    }


def race_link(race: Race) -> str:
    """If there are too many racers, it has the first, who sends it, and the best of the others."""
    sender, *others = race.racers
    return whole_link(race._replace(racers=(sender, *in_order(others)[: MOST_RACERS - 1])))


def whole_link(race: Race) -> str:
    racers = ".".join(urlsafe_b64encode(_pack(one)).decode().rstrip("=") for one in race.racers)
    return f"#race={VERSION}.{_checksum(racers, race)}.{racers}&{_board_of(race)}"


def read_race(link: Link, most_racers: float = MOST_RACERS) -> Race:
    check_length("".join(link.values()))
    version, checksum, racers = [*link["race"].split(".", 2), "", ""][:3]
    if version != VERSION and version.isdecimal() and racers:
        raise InputError("race-version")
    if racers.count(".") >= most_racers:
        raise InputError("race-size", limit=MOST_RACERS)
    try:
        race = _read_board(link)
        if (version, checksum) != (VERSION, _checksum(racers, race)):
            raise ValueError
        packed = (urlsafe_b64decode(text + "==") for text in racers.split("."))
        return race.joined_by(*map(_unpack, packed))
    except (ValueError, StructError):
        raise InputError("race-form") from None


def _board_of(race: Race) -> str:
    return f"daily={race.daily}" if race.daily else board_fields(race.layout, race.start)


def _read_board(link: Link) -> Race:
    record = daily_record(day) if (day := link.get("daily")) else read_link(link)
    if not record.layout or record.start is None:
        raise ValueError
    return Race(record.layout, record.start, record.daily)


def _checksum(racers: str, race: Race) -> str:
    """It shows up accidents. Anyone can work it out, so it is no proof."""
    return f"{crc32((racers + _board_of(race)).encode()) & 0xFFFFFF:06x}"


def _pack(racer: Racer) -> bytes:
    encoding = encoding_of(racer.name)
    flags = _IS_UTF_16 * (encoding != "utf-8") | _HAS_LATER * bool(racer.later)
    head = _HEAD.pack(racer.id << 8 | flags | racer.edition, _pack_splits(racer.result.splits))
    return head + b"".join(map(_pack_try, racer.tries)) + racer.name.encode(encoding)


def _pack_try(one: Try) -> bytes:
    flags = _WON * one.won | _IS_FIRST * one.is_first | _HAD_HELP * one.had_help
    return _TRY.pack(
        flags | one.lives_lost << _LIVES_LOST_AT | one.time_ms, WHOLE_WAY - one.reached
    )


def _unpack(packed: bytes) -> Racer:
    head, splits = _HEAD.unpack_from(packed)
    name_at = _HEAD.size + _TRY.size * (2 if head & _HAS_LATER else 1)
    result, *later = (_unpack_try(packed[at:]) for at in range(_HEAD.size, name_at, _TRY.size))
    if len(packed) > name_at + NAME_BYTES or (later and not result.is_first > later[0].is_first):
        raise ValueError
    name = plain_name(packed[name_at:].decode("utf-16-le" if head & _IS_UTF_16 else "utf-8"))
    result = result._replace(splits=_unpack_splits(splits))
    return Racer(head >> 8, name, result, next(iter(later), None), head & LAST_EDITION)


def _unpack_try(packed: bytes) -> Try:
    timed, left = _TRY.unpack_from(packed)
    won, is_first, had_help = (bool(timed & flag) for flag in (_WON, _IS_FIRST, _HAD_HELP))
    if won == bool(left):
        raise ValueError
    return Try(
        won,
        timed & LONGEST_MS,
        WHOLE_WAY - left,
        is_first,
        had_help,
        lives_lost=(timed >> _LIVES_LOST_AT) & 3,
    )


def _pack_splits(splits: tuple[int, ...]) -> int:
    """Fifteen percentages that never fall, as one number in the combinatorial number system.

    That takes 8 bytes, where a list would take 15.
    """
    return sum(comb(percent + index, index + 1) for index, percent in enumerate(splits))


def _unpack_splits(number: int) -> tuple[int, ...]:
    splits, percent = [], 100
    for index in reversed(range(PARTS - 1)):
        while (part := comb(percent + index, index + 1)) > number:
            percent -= 1
        number -= part
        splits.append(percent)
    if number:
        raise ValueError
    return tuple(reversed(splits))
