"""Games as the page is told of them. Until a game is over, this comes from the view alone."""

from contextlib import suppress

from ..basics.errors import UndecidedError
from ..geometry.grid import Grid, members
from ..records.figures import Figures
from ..records.ranking import category, is_ranked, kind_of_board, why_unranked
from ..rules.game import Game, Move
from ..rules.position import Position
from ..solver.odds import Solver

# A budget that never keeps the page's thread for long. The worker can spend the full one.
QUICK_WORK = 80_000

Json = dict[str, object]
# A row and a column, as the page sends them.
Place = list[int]


def places(grid: Grid, cells: int) -> list[tuple[int, int]]:
    return [grid.place(cell) for cell in members(cells)]


def describe_board(game: Game) -> Json:
    start = game.record.start
    return {
        "size": str(game.record.settings.size),
        "cells": game.view.text(),
        "kind": kind_of_board(game.record),
        "category": category(game.record),
        "daily": game.record.daily,
        "last": game.last_move and game.grid.place(game.last_move.cell),
        "opening": game.record.settings.opening,
        "minesLeft": game.mines_left,
        "start": None if start is None or game.started else game.grid.place(start),
    }


def describe_position(position: Position) -> Json:
    return {"size": str(position.size), "cells": position.signs.decode()}


def describe_move(game: Game, move: Move) -> Json:
    return {
        "action": move.action,
        "cell": game.grid.place(move.cell),
        "opened": move.opened.bit_count(),
    }


def describe_figures(game: Game) -> Json:
    figures = Figures.of(game)
    return {
        "time": figures.time_ms,
        "bbbv": figures.bbbv,
        "solved": figures.bbbv_solved,
        "clicks": [figures.left, figures.right, figures.double],
        "speed": figures.speed,
        "efficiency": figures.efficiency,
        "estimate": figures.estimated_ms,
    }


def describe_result(game: Game) -> Json:
    move, fatal_flags = game.last_move, game.fatal_flags()
    return {
        **describe_figures(game),
        "ranked": is_ranked(game),
        "grade": game.record.grade,
        "whyUnranked": why_unranked(game),
        "assisted": game.was_assisted,
        "paused": game.was_paused,
        "exploded": places(game.grid, game.board.exploded),
        "loss": _describe_loss(game),
        "chorded": [game.grid.place(move.cell)] if move and fatal_flags else [],
        "fatalFlags": places(game.grid, fatal_flags),
    }


def _describe_loss(game: Game) -> Json | None:
    if not (game.board.exploded and game.last_move):
        return None
    from ..coach.verdict import UNDECIDED, first_move, judge  # Not needed to start.

    position, move, verdict = game.position(), game.last_move, UNDECIDED
    if not game.view.opened:
        return {**first_move(game).as_data(game.grid), "question": None}
    with suppress(UndecidedError):
        solver = Solver(QUICK_WORK)
        verdict = judge(position, solver.chances(position), move, solver)
    # What `coach.judge` needs in order to say more, which would keep the losing click waiting.
    question = [
        str(position.size),
        position.signs.decode(),
        move.action,
        game.grid.place(move.cell),
        places(game.grid, move.targets),
    ]
    is_settled = verdict.kind not in ("forced", "undecided")
    return {**verdict.as_data(game.grid), "question": None if is_settled else question}
