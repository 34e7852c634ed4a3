"""Fills an order for a no-guess board. Either interpreter can."""

from typing import Any

from ..basics.stages import Stages
from ..generator.deal import deal_in_stages
from ..geometry.size import Size
from ..rules.record import Settings
from .describe import Json


def write_order(settings: Settings, start: int, seed: str) -> Json:
    place = settings.size.grid.place(start)
    return {"size": str(settings.size), "grade": settings.asked_grade, "start": place, "seed": seed}


class Dealing:
    def fill(self, order: dict[str, Any]) -> Stages[Json]:
        settings = Settings(Size.parse(order["size"]), no_guess=True, asked_grade=order["grade"])
        start = settings.size.grid.cell_of(*order["start"])
        layout, grade = yield from deal_in_stages(settings, start, int(order["seed"]))
        return {"board": layout.code(), "grade": grade}


commands = Dealing()
