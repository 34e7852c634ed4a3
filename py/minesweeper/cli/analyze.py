"""Give every covered cell's exact chance of a mine, and a hint with its proof, for positions."""

import json
from argparse import ArgumentParser, Namespace
from typing import Literal

from ..api.advice import Guess, Hint, best_guess, hint
from ..api.position import Position, probabilities, public
from ..basics.errors import UndecidedError
from ..formats.reading import Reading
from ..messages import in_english, phrase
from .arguments import add_files_argument, add_json_argument
from .drawing import draw_odds
from .files import for_each_file
from .proofs import explained

_Finding = Hint | Guess | Literal["cleared", "undecided"]


def add_arguments(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    add_json_argument(parser)


def run(options: Namespace) -> int:
    def analyze(path: str, reading: Reading) -> str:
        position = public(reading.position())
        odds = probabilities(position)
        advice = _advice(position, odds)
        if options.json:
            return json.dumps({"file": path, "p": odds, **_as_data(advice)})
        table = draw_odds(position.signs.decode(), position.variant, odds)
        return f"{path}: {position.size}\n{table}\n{_in_words(advice)}"

    return for_each_file(options.files, analyze)


def _advice(position: Position, odds: list[list[float | None]]) -> _Finding:
    if all(chance in (None, 1) for row in odds for chance in row):
        return "cleared"
    try:
        return hint(position) or best_guess(position)
    except UndecidedError:  # The odds are exact all the same.
        return "undecided"


def _as_data(advice: _Finding) -> dict[str, object]:
    if isinstance(advice, Hint):
        return {"hint": advice.as_data()}
    if isinstance(advice, Guess):
        return {"hint": None, "guess": advice.as_data()}
    return {"hint": None, "undecided": True} if advice == "undecided" else {"hint": None}


def _in_words(advice: _Finding) -> str:
    if advice == "undecided":
        return "Undecided: no proof was found."
    return in_english([phrase("hintCleared")]) if isinstance(advice, str) else explained(advice)
