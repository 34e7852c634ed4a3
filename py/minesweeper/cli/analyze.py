"""Give every covered cell's exact chance of a mine, and a hint, for positions."""

import json
from argparse import ArgumentParser, Namespace

from ..basics.errors import UndecidedError
from ..bot.guess import Guess
from ..coach.advice import advise
from ..coach.hint import Hint
from ..coach.naming import whole_percent
from ..coach.wording import word_guess
from ..formats.reading import Reading
from ..messages import in_english, phrase
from ..rules.position import Position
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
        chances = solver.chances(position)
        odds = position.size.grid.rows(chances)
        try:
            advice, line = _told(position, advise(position, chances, solver))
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
    return f"{whole_percent(chance)}%"


def _told(position: Position, advice: Hint | Guess | None) -> tuple[dict[str, object], str]:
    """As data, and as a sentence."""
    grid = position.size.grid

    def name(cell: int) -> str:
        return "{},{}".format(*grid.place(cell))

    if advice is None:
        return {"hint": None}, in_english([phrase("hintCleared")])
    if isinstance(advice, Guess):
        line = in_english([phrase("hintGuess"), *word_guess(advice, grid)])
        return {"hint": None, "guess": advice.as_data(grid)}, line
    reasons = [f"the numbers at {' '.join(map(name, advice.clues))}"] * bool(advice.clues)
    reasons += ["the total"] * advice.uses_total
    line = f"Hint: {name(advice.cell)} is safe, by {' and '.join(reasons)}."
    return {"hint": advice.as_data(position)}, line
