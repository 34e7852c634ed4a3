"""Hints, odds and reviews. They take all that they need as text, so either interpreter can answer.

A `quick` call has a small budget, for the page's own thread.
"""

from ..coach.hint import find_hint
from ..coach.review import review
from ..codec import decode
from ..errors import UndecidedError
from ..position import Position
from ..replay import Replay
from ..size import Size
from ..solver.odds import Solver
from .describe import QUICK_STEPS, Json

_SAFEST_SHOWN = 12
Place = list[int]


class Coach:
    def __init__(self) -> None:
        self._solvers = {True: Solver(QUICK_STEPS), False: Solver()}

    def hint(self, quick: bool, size: str, cells: str, near: Place, about: Place | None) -> Json:
        position, solver = Position(Size.parse(size), cells.encode()), self._solvers[quick]
        grid = position.size.grid
        last = grid.cell(near[0] - 1, near[1] - 1) or 0
        subject = grid.cell(about[0] - 1, about[1] - 1) if about else None
        if hint := find_hint(position, last, subject, solver):
            return {"hint": hint.as_data(position)}
        chances = solver.chances(position)
        least = min((chance for chance in chances if chance is not None), default=1)
        safest = [cell for cell, chance in enumerate(chances) if chance == least < 1]
        shown = grid.nearest(safest, last)[:_SAFEST_SHOWN]
        return {"hint": None, "risk": least, "safest": [grid.place(cell) for cell in shown]}

    def odds(self, quick: bool, size: str, cells: str) -> list[float | None]:
        """Indexed like the cells' text."""
        return self._solvers[quick].chances(Position(Size.parse(size), cells.encode()))

    def review(self, quick: bool, record: str) -> Json:
        verdicts = review(Replay(decode(record)), self._solvers[quick])
        if quick and verdicts["survival"] is None:
            raise UndecidedError
        return verdicts


commands = Coach()
