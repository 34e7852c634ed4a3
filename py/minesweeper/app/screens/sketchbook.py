"""Keeps the player's latest drawings, so that none is lost to a reload or to a stray click."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from ...basics.errors import InputError
from ...browser.browser import Browser
from ...geometry.variants import STANDARD, VARIANTS, variant_suffix
from ...rules.position import PlainPosition

_MOST_KEPT = 5


class Drawing(NamedTuple):
    """A position as it is being edited. No layout of mines need fit it."""

    # Its total of mines is kept as it was typed, even if that is not a possible one.
    size: str
    cells: str

    @staticmethod
    def of(position: PlainPosition) -> "Drawing":
        return Drawing(str(position.size), position.signs.decode())

    @staticmethod
    def recall(stored: Any) -> "Drawing | None":
        """From the browser's storage, unless it is damaged."""
        with suppress(InputError, TypeError, KeyError, AttributeError, ValueError):
            width, height, total, variant = Drawing(stored["size"], "").parts
            position = PlainPosition.parse(f"{width}x{height}x0\n{stored['cells']}", variant)
            return Drawing.of(position).with_total(total)
        return None

    @property
    def parts(self) -> list[str]:
        """Its width, its height, its total and its variant."""
        size, dash, variant = self.size.rpartition("-")
        size, variant = (size, variant) if dash and variant in VARIANTS else (self.size, STANDARD)
        return [*size.split("x", 2), variant]

    def with_total(self, total: str) -> "Drawing":
        width, height, _, variant = self.parts
        # Whatever is typed, it must not pass for a variant.
        total = re.sub(r"-(?=[a-z])", " ", total)
        return self._replace(size=f"{width}x{height}x{total}{variant_suffix(variant)}")


class Sketchbook:
    def __init__(self, browser: Browser, source: Drawing) -> None:
        """`source` is the board that the analyser was opened on."""
        self._browser, self._source = browser, source
        # The id of the drawing on show, or None while that is an unchanged board.
        self._current: float | None = None

    @property
    def is_on_drawing(self) -> bool:
        return self._current is not None

    @property
    def has_other(self) -> bool:
        return any(sketch["id"] != self._current for sketch in self._sketches())

    def turn_to_source(self) -> Drawing:
        """The next edit will begin another drawing."""
        return self._turn_to([])

    def turn_back(self) -> Drawing:
        """To the next older drawing, and from the oldest round to the newest."""
        sketches = self._sketches()
        ids = [sketch["id"] for sketch in sketches]
        after = ids.index(self._current) + 1 if self._current in ids else 0
        return self._turn_to(sketches[after:] + sketches)

    def turn_to_wanted(self) -> Drawing:
        """To one that began from this board, or to the latest if this board has no number."""
        cells = self._source.cells
        is_blank, variant = not any(map(str.isdigit, cells)), self._source.parts[-1]
        alike = (
            one
            for one in self._sketches()
            if Drawing(str(one.get("size")), "").parts[-1] == variant
        )
        return self._turn_to([one for one in alike if is_blank or one.get("from") == cells])

    def keep(self, drawing: Drawing) -> None:
        sketches = self._sketches()
        own = [one for one in sketches if one["id"] == self._current]
        if not self.is_on_drawing:
            # A new drawing takes the place of its twin, so that copies do not push the others out.
            sketches = [one for one in sketches if (one.get("size"), one.get("cells")) != drawing]
            self._current = self._browser.random.getrandbits(48)
        began_from = own[0].get("from") if own else self._source.cells
        kept = {"id": self._current, **drawing._asdict(), "from": began_from}
        others = [one for one in sketches if one not in own]
        self._browser.local.write("drawings", [kept, *others][:_MOST_KEPT])

    def _turn_to(self, sketches: list[Any]) -> Drawing:
        """To the first of these, or to the source if there is none or it is damaged."""
        drawing = Drawing.recall(sketches[0]) if sketches else None
        self._current = sketches[0]["id"] if drawing else None
        return drawing or self._source

    def _sketches(self) -> list[Any]:
        """The newest comes first."""
        stored = self._browser.local.read("drawings")
        sketches = stored if isinstance(stored, list) else []
        return [
            one for one in sketches if isinstance(one, dict) and type(one.get("id")) in (int, float)
        ]
