"""Files that the player has picked or dropped."""

from binascii import a2b_base64
from typing import TypedDict

from ..basics.errors import PageError
from .browser import Browser
from .requests import BrowserError


class File(TypedDict):
    # The number by which the page knows it.
    handle: int
    name: str
    size: int


async def read_bytes(browser: Browser, file: File, start: int, length: int) -> bytes:
    try:
        return a2b_base64(await browser.read_file(file["handle"], start, start + length))
    except BrowserError:
        raise PageError("fileUnreadable") from None
