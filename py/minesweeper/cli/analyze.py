"""Give every covered cell's exact chance of a mine, and a hint, for .mine positions."""

import json
from argparse import ArgumentParser, Namespace

from ..coach.hint import Hint, find_hint
from ..position import Position
from ..solver.odds import probabilities
from .arguments import add_json_argument
from .drawing import numbered
from .files import for_each_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def analyze(path: str, content: bytes) -> None:
        position = Position.parse(content.decode(errors="replace"))
        odds = probabilities(position)
        hint = find_hint(position)
        advice = hint and hint.as_data(position)
        if options.json:
            print(json.dumps({"file": path, "p": odds, "hint": advice}))
            return
        rows = zip(position.signs.decode().split(), odds, strict=True)
        print(f"{path}: {position.size}")
        print(numbered([list(map(_describe, signs, chances)) for signs, chances in rows]))
        print(_advise(position, hint))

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
