"""Fills an order for a no-guess board. Either interpreter can."""

from typing import TypedDict

from ..basics.stages import Stages
from ..generator.deal import deal_in_stages
from ..geometry.grid import Place
from ..geometry.size import Size
from ..rules.record import Settings


class Order(TypedDict):
    size: str
    askedGrade: str | None
    start: Place
    # As text, since it is too large for a number in JavaScript.
    seed: str


class Dealt(TypedDict):
    # The layout, packed as in a link.
    board: str
    grade: str | None


def write_order(settings: Settings, start: int, seed: str) -> Order:
    size, place = str(settings.size), settings.size.grid.place(start)
    return {"size": size, "askedGrade": settings.asked_grade, "start": place, "seed": seed}


def fill(order: Order) -> Stages[Dealt]:
    settings = Settings(Size.parse(order["size"]), no_guess=True, asked_grade=order["askedGrade"])
    start = settings.size.grid.cell_of(*order["start"])
    layout, grade = yield from deal_in_stages(settings, start, int(order["seed"]))
    return {"board": layout.code(), "grade": grade}
