"""Files that the player has picked or dropped."""

from binascii import a2b_base64
from typing import NamedTuple, TypedDict

from ..basics.errors import PageError
from .browser import Browser
from .requests import BrowserError


class File(TypedDict):
    # The number by which the page knows it.
    handle: int
    name: str
    size: int
    # When it was last saved, in milliseconds since 1970.
    modified: int


class Source(NamedTuple):
    """A whole file is read afresh each time, so a long list holds only the games of sets."""

    name: str
    content: File | bytes


async def read_source(browser: Browser, source: Source, limit: int) -> bytes:
    """One byte past the limit is enough to refuse it."""
    content = source.content
    return (
        content if isinstance(content, bytes) else await read_bytes(browser, content, 0, limit + 1)
    )


async def read_bytes(browser: Browser, file: File, start: int, length: int) -> bytes:
    try:
        return a2b_base64(await browser.read_file(file["handle"], start, start + length))
    except BrowserError:
        raise PageError("fileUnreadable") from None
