"""One game in the terminal, a typed move at a time."""

import re

from ..api.game import Game
from ..basics.errors import InputError
from ..basics.text import tidy
from ..messages import in_english, phrase
from .drawing import LEGEND, draw_odds, draw_signs
from .proofs import explained

MOVES = (
    "ROW COL reveals a cell or chords on a number, and ROW COL F flags.\n"
    "HINT explains a safe move, ODDS shows the chances, and Q gives up."
)


def play_through(game: Game) -> None:
    """Returns when the game is over, or when the player leaves before opening a cell."""
    print(MOVES)
    if not game.size.grid.is_standard:
        print(in_english([phrase(f"counts.{game.variant}")]))
    if game.start:
        print(f"Begin at {game.start[0] + 1} {game.start[1] + 1}, which is safe.")
    while game.status in ("ready", "playing"):
        print(f"\n{draw_signs(str(game), game.variant)}\nMines left: {game.mines_left}")
        before, left_to_chance = str(game), game.moves_left_to_chance
        while str(game) == before:
            answer = tidy(input("Move > "))
            if answer in ("q", "quit") and game.status == "ready":
                return
            if remark := _respond(game, answer):
                print(remark)
        if game.moves_left_to_chance > left_to_chance and not game.explain_loss():
            print(in_english([phrase("leftToChance")]))
    print(f"\n{draw_signs(str(game), game.variant)}\n{LEGEND}")


def _respond(game: Game, answer: str) -> str:
    """Does what was typed, and answers with whatever there is to say."""
    try:
        if answer in ("q", "quit"):
            game.give_up()
            return ""
        if answer in ("h", "hint", "o", "odds"):
            return _advise(game, wants_odds=answer.startswith("o"))
        return _move(game, answer)
    except InputError as error:
        if error.code in ("no-board", "no-grade"):
            return f"{error} Try another cell, or Q for the menu."
        return MOVES if error.code == "cell-form" else str(error)


def _advise(game: Game, wants_odds: bool) -> str:
    if game.status == "ready":
        return "Open a cell first: there is nothing to work out yet."
    if wants_odds:
        return f"\n{draw_odds(str(game), game.variant, game.probabilities())}"
    return explained(game.hint())


def _move(game: Game, answer: str) -> str:
    place, is_flag = re.subn(r"f(lag)?$", "", answer)
    grid = game.size.grid
    cell = divmod(grid.parse_cell(place.strip(" ,\t")), grid.stride)
    sign = game.position[cell]
    if isinstance(sign, int):
        if is_flag:
            return "An open cell cannot be flagged."
        if game.chord(*cell) or game.status == "lost":
            return ""
        return "Nothing opens: a chord needs as many flags round the number as it says."
    if is_flag:
        game.flag(*cell)
        return ""
    game.open(*cell)
    return "That cell is flagged. Flag it again to take the flag off." if sign == "F" else ""
