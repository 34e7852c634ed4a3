"""Give every covered cell's exact chance of a mine, and a hint with its proof, for positions."""

import json
from argparse import ArgumentParser, Namespace

from ..api.advice import best_guess, hint
from ..api.position import Position, probabilities, public
from ..basics.errors import UndecidedError
from ..formats.reading import Reading
from ..messages import in_english, phrase
from .arguments import add_files_argument, add_json_argument
from .drawing import draw_odds
from .files import for_each_file


def add_arguments(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def analyze(path: str, reading: Reading) -> str:
        position = public(reading.position())
        odds = probabilities(position)
        facts, advice = _advice(position, odds)
        if options.json:
            return json.dumps({"file": path, "p": odds, **facts})
        return f"{path}: {position.size}\n{draw_odds(position.signs.decode(), odds)}\n{advice}"

    return for_each_file(options.files, analyze)


def _advice(position: Position, odds: list[list[float | None]]) -> tuple[dict[str, object], object]:
    """As data, and as something that prints in sentences."""
    if all(chance in (None, 1) for row in odds for chance in row):
        return {"hint": None}, in_english([phrase("hintCleared")])
    try:
        if found := hint(position):
            return {"hint": found.as_data()}, found
        guess = best_guess(position)
    except UndecidedError:  # The odds are exact all the same.
        return {"hint": None, "undecided": True}, "Undecided: no proof was found."
    return {"hint": None, "guess": guess.as_data()}, guess
