"""The live game's commands. Most answer with the state to draw. `now` is the page's own clock."""

from typing import Literal, TypedDict

from ..generator import deal as generator
from ..geometry.grid import Place
from ..geometry.layout import Layout
from ..messages import Phrase, Text, phrase
from ..play.comforts import finished_numbers
from ..play.early import Input, playable
from ..play.session import Intent, Status
from ..records.ranking import category
from ..rules.board import Action
from ..rules.game import GameState, Move
from ..rules.record import Kind, Record
from .choices import Choices, read_choices
from .dealing import Dealt, Order, write_order
from .describe import ShownGame, describe_game
from .result import Result, describe_result
from .state import Page


class MoveMade(TypedDict):
    action: Action
    cell: Place
    # How many cells it opened.
    opened: int
    # On a Fair board, whether the move was past the solver's budget.
    wasLeftToChance: bool


class Counters(TypedDict):
    """Only what the player could count. Solved 3BV is left out: it tells of hidden openings."""

    # Left, right and double.
    clicks: tuple[int, int, int]
    # How many of the safe cells are open, and how many there are.
    opened: int
    safe: int


class State(ShownGame):
    # The engine never says `loading`: that is for the board that stands in until it runs.
    status: Status | Literal["loading"]
    time: int
    category: str
    # No mines are placed yet, and no cell is marked.
    isBlank: bool
    # Whether the mines are placed, so that another kind of board has to wait for the next game.
    isDealt: bool
    # Before the first click: the cell that is marked as safe, and a word on how to begin.
    start: Place | None
    tip: Text | None
    # Whether the first click is promised an opening.
    opening: bool
    # The board that the first click is waiting for.
    order: Order | None
    move: MoveMade | None
    counters: Counters
    # A 1 for each number to dim, indexed like the cells. It is empty unless the player wants that.
    finished: str
    result: Result | None


def send(page: Page, now: float, kind: Kind | Intent, x: int, y: int) -> State:
    move = page.session.send(now, kind, x, y)
    return state(page, now, _deal_classic(page, now) or move, page.session.game.cell_at(x, y))


def trace(page: Page, now: float, x: int, y: int) -> None:
    """Adds to the pointer's path, which changes nothing on the screen."""
    page.session.send(now, "mv", x, y)


def hold(page: Page, now: float, point: tuple[int, int] | None) -> State:
    page.session.hold(point)
    return state(page, now)


def early_input(page: Page, inputs: list[Input], stand_in: str) -> list[Input]:
    return playable(inputs, stand_in, page.session)


def deal(page: Page, now: float, dealt: Dealt) -> State:
    """Takes the answer to the state's `order`."""
    board = generator.Deal(Layout.from_code(dealt["board"]), dealt["grade"])
    return state(page, now, page.session.deal(now, board))


def cancel_order(page: Page, now: float) -> State:
    page.session.take_back_first_click()
    return state(page, now)


def choose_kind(page: Page, now: float, choices: Choices) -> State:
    page.session.choose_kind(read_choices(choices, page.session.game.record.settings.size))
    return state(page, now)


def options(page: Page, now: float, choices: Choices) -> State:
    page.session.set_options(now, choices["questions"], choices["clickChords"])
    page.session.auto_flags, page.dims_finished = choices["autoFlags"], choices["dimFinished"]
    return state(page, now)


def pause(page: Page, now: float) -> State:
    page.session.pause(now)
    return state(page, now)


def resume(page: Page, now: float) -> State:
    page.session.resume(now)
    return state(page, now)


def give_up(page: Page, now: float) -> State:
    page.session.give_up(now)
    return state(page, now)


def take_advice(page: Page, now: float) -> State:
    """The board is about to be shown to the coach or the analyser."""
    page.session.take_advice(now)
    return state(page, now)


def bot_move(page: Page, now: float, place: Place) -> State:
    move = page.session.open_for_player(now, page.session.game.grid.cell_of(*place))
    return state(page, now, _deal_classic(page, now) or move)


def state(page: Page, now: float, move: Move | None = None, pointer: int | None = None) -> State:
    """`pointer` is the cell that the pointer is on."""
    session = page.session
    game, awaited, status = session.game, session.awaited_start, session.status
    grid, record, is_over = game.grid, game.record, game.board.outcome is not None
    start = None if record.start is None or game.started else grid.place(record.start)
    sunk = 0 if is_over else game.buttons.sunk(pointer) if awaited is None else 1 << awaited
    answer: State = {
        **describe_game(session.shown(), sunk),
        "isAdvisable": status == "playing",
        "status": status,
        "time": session.time(now),
        "category": category(record),
        "isBlank": not (game.started or record.layout or game.view.flags or game.view.questions),
        "isDealt": record.layout is not None,
        "start": start,
        "tip": [_tip(record, start), *_streak_warning(record)] if status == "ready" else None,
        "opening": record.settings.opening,
        "order": None if awaited is None else write_order(record.settings, awaited, page.seed),
        "move": _describe_move(page, move) if move else None,
        "counters": _counters(game),
        "finished": grid.digits(finished_numbers(game.view))
        if page.dims_finished and not is_over
        else "",
        "result": describe_result(game) if is_over else None,
    }
    grid.free_emptied_sets()
    return answer


def _deal_classic(page: Page, now: float) -> Move | None:
    """A plain classic board takes no time to make, so it need not be ordered."""
    session = page.session
    settings, start = session.game.record.settings, session.awaited_start
    if start is None or settings.no_guess or settings.bbbv_range:
        return None
    return session.deal(now, generator.deal(settings, start, int(page.seed)))


def _counters(game: GameState) -> Counters:
    buttons, size = game.buttons, game.record.settings.size
    return {
        "clicks": (buttons.left, buttons.right, buttons.double),
        "opened": game.view.opened.bit_count(),
        "safe": size.width * size.height - size.mines,
    }


def _describe_move(page: Page, move: Move) -> MoveMade:
    cell = page.session.game.grid.place(move.cell)
    opened, by_chance = move.opened.bit_count(), move.ruling == "chance"
    return {"action": move.action, "cell": cell, "opened": opened, "wasLeftToChance": by_chance}


def _tip(record: Record, start: Place | None) -> Phrase:
    if start:
        return phrase("tipStart", place=phrase("place", row=start[0], column=start[1]))
    if record.settings.fair:
        return phrase("tipFair")
    if record.origin == "given":
        return phrase("tipGiven")
    if bbbv_range := record.settings.bbbv_range:
        return phrase("tipRange", least=bbbv_range[0], most=bbbv_range[1])
    return phrase("tipNoGuess" if record.settings.no_guess else "tipFirst")


def _streak_warning(record: Record) -> Text:
    if not (record.daily and record.begun) or record.begun == record.daily:
        return []
    return [phrase("tipEarlyDaily" if record.begun < record.daily else "tipPastDaily")]
