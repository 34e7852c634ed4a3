"""Give every covered cell's exact chance of a mine, and a hint, for positions."""

import json
from argparse import ArgumentParser, Namespace

from ..bot.guess import best_guess
from ..coach.hint import Hint, find_hint
from ..errors import UndecidedError
from ..formats.reading import Reading
from ..position import Position
from ..solver.odds import Solver
from .arguments import add_json_argument
from .drawing import numbered
from .files import for_each_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def analyze(path: str, reading: Reading) -> str:
        position, solver = reading.position(), Solver()
        odds = solver.probabilities(position)
        try:
            hint = find_hint(position, solver=solver)
            advice: dict[str, object]
            advice, line = {"hint": hint and hint.as_data(position)}, _advise(position, hint)
            if not hint and any(p is not None and p < 1 for row in odds for p in row):
                guess, grid = (
                    best_guess(position, solver.chances(position), solver),
                    position.size.grid,
                )
                advice["guess"] = guess.as_data(grid)
                row, column = grid.place(guess.cell)
                line += f" The best guess is {row},{column}, at {guess.risk:.0%}."
        except UndecidedError:  # The odds are exact all the same.
            advice, line = {"hint": None, "undecided": True}, "Undecided: no proof was found."
        if options.json:
            return json.dumps({"file": path, "p": odds, **advice})
        rows = zip(position.signs.decode().split(), odds, strict=True)
        table = numbered([list(map(_describe, signs, chances)) for signs, chances in rows])
        return f"{path}: {position.size}\n{table}\n{line}"

    return for_each_file(options.files, analyze)


def _describe(sign: str, chance: float | None) -> str:
    if chance is None:
        return sign.replace("0", ".")
    if chance in (0, 1):
        return "MINE" if chance else "safe"
    return f"{min(99, max(1, round(100 * chance)))}%"


def _advise(position: Position, hint: Hint | None) -> str:
    if not hint:
        return "No cell is provably safe."
    cell, *clues = ("{},{}".format(*position.size.grid.place(c)) for c in (hint.cell, *hint.clues))
    reasons = [f"the numbers at {' '.join(clues)}"] * bool(clues) + ["the total"] * hint.uses_total
    return f"Hint: {cell} is safe, by {' and '.join(reasons)}."
