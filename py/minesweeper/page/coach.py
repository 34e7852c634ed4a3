"""Hints, odds and reviews. They take all that they need as text, so either interpreter can answer.

A `quick` call is for the page's own thread, and is undecided rather than slow.
"""

from itertools import starmap

from ..basics.errors import InputError, UndecidedError
from ..basics.stages import Stages
from ..bot.guess import first_click, next_cell
from ..coach.advice import advise
from ..coach.conflict import conflicting_numbers
from ..coach.hint import Hint
from ..coach.review import review_in_stages
from ..coach.verdict import judge, with_best_guess
from ..geometry.size import Size
from ..records.codec import decode
from ..rules.board import Action
from ..rules.game import Move
from ..rules.position import Position
from ..solver.odds import Solver
from .describe import Json, Place
from .hurry import HurriedSolver

_SAFEST_SHOWN = 12


class Coach:
    def __init__(self) -> None:
        self._solvers = {True: HurriedSolver(), False: Solver()}

    def hint(self, quick: bool, size: str, cells: str, near: Place, about: Place | None) -> Json:
        position, solver = Position(Size.parse(size), cells.encode()), self._solvers[quick]
        grid = position.size.grid
        last = grid.cell_of(*near)
        subject = grid.cell_of(*about) if about else None
        chances = solver.chances(position)
        advice = advise(position, chances, solver, last, subject)
        if isinstance(advice, Hint):
            return {"hint": advice.as_data(position)}
        if not advice:
            return {"hint": None, "guess": None, "safest": [], "tied": 0}
        safest = [cell for cell, chance in enumerate(chances) if chance == advice.least_risk]
        shown = map(grid.place, grid.nearest(safest, advice.cell)[:_SAFEST_SHOWN])
        guess = advice.as_data(grid)
        return {"hint": None, "guess": guess, "safest": list(shown), "tied": len(safest)}

    def judge(
        self, quick: bool, size: str, cells: str, action: Action, at: Place, targets: list[Place]
    ) -> Json:
        """The verdict on one move, with the best guess."""
        position, solver = Position(Size.parse(size), cells.encode()), self._solvers[quick]
        grid, chances = position.size.grid, solver.chances(position)
        move = Move(action, grid.cell_of(*at), 0, grid.set_of(starmap(grid.cell_of, targets)))
        verdict = judge(position, chances, move, solver)
        return with_best_guess(verdict, position, chances, move, solver).as_data(grid)

    def move(self, quick: bool, size: str, cells: str, near: Place, opening: bool) -> object:
        """The cell that the bot opens next."""
        position = Position(Size.parse(size), cells.encode())
        grid = position.size.grid
        if not any(map(str.isdigit, cells)):
            return grid.place(first_click(position.size, opening))
        last = grid.cell_of(*near)
        return grid.place(next_cell(position, self._solvers[quick], last))

    def check(self, quick: bool, size: str, cells: str) -> Json:
        """Why no layout fits a drawn position, if none does, and the numbers at fault."""
        solver = self._solvers[quick]
        try:
            position = Position(Size.parse(size), cells.encode())
            solver.chances(position)
        except UndecidedError:
            raise
        except InputError as error:
            numbers = []
            if error.code == "contradiction":
                grid = position.size.grid
                near = grid.cell_of(int(error.values["row"]), int(error.values["column"]))
                numbers = [grid.place(c) for c in conflicting_numbers(position, near, solver)]
            return {"fault": error.as_data(), "numbers": numbers}
        return {"fault": None, "numbers": []}

    def odds(self, quick: bool, size: str, cells: str) -> list[float | None]:
        """Indexed like the cells' text."""
        return self._solvers[quick].chances(Position(Size.parse(size), cells.encode()))

    def review(self, quick: bool, record: str) -> Stages[Json]:
        decoded = decode(record)
        yield 0
        verdicts = yield from review_in_stages(decoded, self._solvers[quick])
        if quick and verdicts.survival is None:
            raise UndecidedError
        return verdicts.as_data()


commands = Coach()
