"""Fills an order for a board that has to be searched for. Either interpreter can."""

from typing import TypedDict

from ..basics.stages import Stages
from ..generator.deal import deal_in_stages
from ..geometry.grid import Place
from ..geometry.size import Size
from ..rules.record import Settings


class Order(TypedDict):
    size: str
    noGuess: bool
    opening: bool
    askedGrade: str | None
    bbbvRange: tuple[int, int] | None
    start: Place
    # As text, since it is too large for a number in JavaScript.
    seed: str


class Dealt(TypedDict):
    # The layout, packed as in a link.
    board: str
    grade: str | None


def write_order(settings: Settings, start: int, seed: str) -> Order:
    return {
        "size": str(settings.size),
        "noGuess": settings.no_guess,
        "opening": settings.opening,
        "askedGrade": settings.asked_grade,
        "bbbvRange": settings.bbbv_range,
        "start": settings.size.grid.place(start),
        "seed": seed,
    }


def fill(order: Order) -> Stages[Dealt]:
    settings = Settings(
        Size.parse(order["size"]),
        order["opening"],
        no_guess=order["noGuess"],
        asked_grade=order["askedGrade"],
        bbbv_range=order["bbbvRange"],
    )
    start = settings.size.grid.cell_of(*order["start"])
    layout, grade = yield from deal_in_stages(settings, start, int(order["seed"]))
    return {"board": layout.code(), "grade": grade}
