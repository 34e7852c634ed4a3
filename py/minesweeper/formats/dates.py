"""When a file says that its game began, in milliseconds since 1970. A date is never a reason to
refuse a file, so one that makes no sense is None."""

import re
from contextlib import suppress
from datetime import datetime

# The years 1990 to 2099, in seconds.
_LIKELY = range(631_152_000, 4_102_444_800)
_ARBITER = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")


def from_seconds(seconds: int) -> int | None:
    return 1000 * seconds if seconds in _LIKELY else None


def from_microseconds(microseconds: int) -> int | None:
    return from_seconds(microseconds // 1_000_000)


def from_calendar(
    year: int, month: int, day: int, hour: int, minute: int, second: int
) -> int | None:
    """The file names no time zone, so it is taken to be this machine's."""
    with suppress(ValueError, OverflowError, OSError):
        return from_seconds(int(datetime(year, month, day, hour, minute, second).timestamp()))
    return None


def from_text(text: bytes) -> int | None:
    """As Arbiter writes it, as ISO 8601, or as a count of microseconds or seconds since 1970."""
    if found := _ARBITER.search(text):
        day, month, year, *time = map(int, found.groups())
        return from_calendar(year, month, day, *time)
    with suppress(ValueError, OverflowError, OSError):
        if text.isdigit():
            return from_microseconds(int(text)) or from_seconds(int(text))
        return from_seconds(int(datetime.fromisoformat(text.decode()).timestamp()))
    return None
