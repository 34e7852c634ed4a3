"""A simulated speed player's games: many quick restarts, some losses, and a slow gain in pace."""

import json
from math import dist, log2
from random import Random

from minesweeper.geometry.grid import members
from minesweeper.history.finished import entry
from tests.engine.playing import at, dealt

DAY_MS = 86_400_000


def working_order(game):
    """Goes on from the latest cells by single numbers. Where those fail, it takes a lucky cell."""
    grid, layout, known, numbers, opened = game.grid, game.record.layout, 0, [], 0
    while not game.board.outcome:
        numbers += members(grid.grow(game.view.opened ^ opened) & game.view.opened)
        opened = game.view.opened
        if not numbers:
            shut = layout.safe ^ opened
            yield grid.nearest(members(shut & grid.grow(opened) or shut), game.last_move.cell)[0]
            continue
        unknown = grid.grow(1 << numbers.pop()) & ~(opened | known)
        if unknown & layout.mines in (0, unknown):
            known |= unknown & layout.mines
            numbers += members(grid.grow(unknown & layout.mines) & opened)
            yield from (cell for cell in members(unknown) if not game.view.is_open(cell))


def speed_game(size, seed, pace=1.0, flags=True, ends_after=None):
    """It chords where that opens two cells or more. After so many moves it gives up or blunders."""
    random, session = Random(seed), dealt(size, 5, 5, seed)
    game, now, place = session.game, 0, (5, 5)
    grid, mines = game.grid, game.record.layout.mines

    def click(kinds, cell):
        nonlocal now, place
        now += (
            pace
            * (70 + 85 * log2(1 + dist(place, grid.place(cell))))
            * random.lognormvariate(0, 0.5)
        )
        place = grid.place(cell)
        for kind in ("mv", *kinds.split()):
            session.send(now, kind, *at(*place))

    for number, cell in enumerate(working_order(game)):
        if ends_after is not None and number >= ends_after:
            if random.random() < 0.5:
                session.resign(now + 200)
            else:
                click("lc lr", random.choice(members(mines & ~game.view.flags) or [cell]))
            break
        if mines >> cell & 1:
            if flags and random.random() < 0.75:
                click("rc rr", cell)
            continue
        chords = [
            c for c in grid.neighbours[cell] if game.board.targets("chord", c).bit_count() > 1
        ]
        click(*(("mc mr", chords[0]) if chords else ("lc lr", cell)))
        if random.random() < 0.08:
            click("lc lr", cell)
    session.resign(now)
    return game


def write_career(path, count, until, size="expert", gain=0.09):
    """An export of so many games, in daily sittings of about a hundred, that end at `until`."""
    random = Random(count)
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps({"format": "minesweeper-export", "version": 2}), file=file)
        for number in range(count):
            days, in_sitting = divmod(count - 1 - number, 100)
            pace = random.lognormvariate(0, 0.07) / (1 + gain * number / count)
            [ends_after] = random.choices(
                [random.randint(1, 25), random.randint(40, 250), None], [6, 2, 2]
            )
            game = speed_game(size, number, pace, random.random() > 0.15, ends_after)
            date = until - days * DAY_MS - 30_000 * in_sitting
            print(json.dumps(entry(game, f"game-{number:06}", date)), file=file)
    return path
