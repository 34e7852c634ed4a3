"""What the first screen tells the player of a game: before it, and at each move."""

from ...browser.requests import Effect
from ...geometry.grid import Place
from ...messages import Phrase, Text, phrase
from ...rules.game import GameState, Move
from ...rules.record import Record
from ...rules.view import FLAG
from ..view import Counters
from ..words import percent, place_name, sign_name

# So many cells at once are an opening, and not just a chord's few.
_OPENING_CELLS = 6


def counters_of(game: GameState) -> Counters:
    buttons, size, opened = game.buttons, game.record.settings.size, game.view.opened.bit_count()
    share = opened / (size.width * size.height - size.mines)
    return {
        "clicks": (buttons.left, buttons.right, buttons.double),
        "opened": opened,
        "openShare": percent(min(0.99, share)),  # Rounding must not make it look done.
    }


def effect_of(game: GameState, move: Move) -> Effect | None:
    if game.board.outcome:
        return "win" if game.board.outcome == "won" else "loss"
    if move.targets & game.view.struck:
        return "loss"
    if move.opened:
        return "open" if move.opened.bit_count() < _OPENING_CELLS else "ripple"
    if move.action != "mark" or game.view.is_open(move.cell):
        return None
    return "flag" if game.view.signs[move.cell] == FLAG else "unflag"


def move_in_words(game: GameState, move: Move) -> Phrase:
    return phrase(
        "sayMark"
        if move.action == "mark" or move.targets & game.view.struck
        else "sayOpened"
        if move.opened
        else "sayNothing",
        place=place_name(game.grid.place(move.cell)),
        content=sign_name(chr(game.view.signs[move.cell])),
        opened=move.opened.bit_count(),
        minesLeft=game.mines_left,
    )


def tip_for(record: Record, start: Place | None) -> Text:
    if start:
        tip = phrase("tipStart", place=place_name(start))
    elif record.settings.fair:
        tip = phrase("tipFair")
    elif record.origin == "given":
        tip = phrase("tipGiven")
    elif bbbv_range := record.settings.bbbv_range:
        tip = phrase("tipRange", least=bbbv_range[0], most=bbbv_range[1])
    else:
        tip = phrase("tipNoGuess" if record.settings.no_guess else "tipFirst")
    size = record.settings.size
    told = [tip] if size.grid.is_standard else [phrase(f"counts.{size.variant}"), tip]
    if not (record.daily and record.begun) or record.begun == record.daily:
        if record.settings.lives > 1:
            told.append(
                phrase(
                    "tipLives" if record.origin == "daily" else "tipPractice",
                    count=record.settings.lives,
                )
            )
        return told
    return [*told, phrase("tipEarlyDaily" if record.begun < record.daily else "tipPastDaily")]
