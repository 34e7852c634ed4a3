"""Reads big-endian fields one after another. Running out of bytes raises `InputError`."""

import struct
from collections.abc import Iterator
from typing import Any

from ..basics.errors import InputError


class Cursor:
    def __init__(self, name: str, content: bytes, at: int = 0) -> None:
        self._name = name
        self.content = content
        self.at = at

    def cut_short(self) -> InputError:
        return InputError("file-short", format=self._name.upper())

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self.content):
            raise self.cut_short()
        return self.content[start : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def fields(self, codes: str) -> tuple[Any, ...]:
        """Reads fields that are described by the format codes of `struct`."""
        return struct.unpack(f">{codes}", self.take(struct.calcsize(f">{codes}")))

    def pairs(self, count: int) -> Iterator[tuple[int, int]]:
        return struct.iter_unpack("BB", self.take(2 * count))

    def skip_texts(self, count: int) -> None:
        """Steps over texts that each end in a zero byte."""
        for _ in range(count):
            self.at = self.content.find(0, self.at) + 1
            if not self.at:
                raise self.cut_short()
