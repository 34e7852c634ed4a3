"""Fills an order for a no-guess board, a slice of time at a call. Either interpreter can."""

from collections.abc import Generator
from time import perf_counter
from typing import Any

from ..generator.deal import Deal, deal_in_steps
from ..record import Settings
from ..size import Size
from .describe import Json


def write_order(settings: Settings, start: int, seed: str) -> Json:
    place = settings.size.grid.place(start)
    return {"size": str(settings.size), "grade": settings.grade, "start": place, "seed": seed}


class Dealing:
    _steps: Generator[float, None, Deal]

    def begin(self, order: dict[str, Any]) -> None:
        settings = Settings(Size.parse(order["size"]), no_guess=True, grade=order["grade"])
        start = settings.size.grid.cell_of(*order["start"])
        self._steps = deal_in_steps(settings, start, int(order["seed"]))

    def advance(self, milliseconds: float) -> Json:
        """The clock decides only where the work is cut, never what comes of it."""
        deadline = perf_counter() + milliseconds / 1000
        try:
            while (progress := next(self._steps)) < 1 and perf_counter() < deadline:
                pass
        except StopIteration as finished:
            layout, grade = finished.value
            return {"board": layout.code(), "grade": grade}
        return {"progress": progress}


commands = Dealing()
