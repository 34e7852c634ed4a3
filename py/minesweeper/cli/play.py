"""Play in the terminal."""

import re
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from ..basics.errors import InputError
from ..basics.text import tidy
from ..generator.deal import deal
from ..geometry.grid import members
from ..geometry.size import LEVELS, Size
from ..play.session import Session
from ..records.figures import Figures
from ..records.ranking import category, is_ranked, kind_of_board
from ..rules.game import Game
from ..rules.record import CELL_UNITS, Record, Settings
from .arguments import add_board_arguments, read_seed, read_settings
from .drawing import LEGEND, draw_view

MOVES = "ROW COL reveals a cell or chords on a number, ROW COL F flags, Q gives up."


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser)


def run(options: Namespace) -> int:
    terminal = Terminal(read_settings(options), read_seed(options))
    with suppress(EOFError, KeyboardInterrupt):
        terminal.menu()
    print("\nGoodbye.")
    return 0


def seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f} s"


class Terminal:
    def __init__(self, settings: Settings, seed: int) -> None:
        self._settings = settings
        self._seed = seed
        self._best: dict[str, int] = {}
        self._total = 0

    def menu(self) -> None:
        while True:
            print(f"\nMinesweeper {self._settings.size} ({kind_of_board(Record(self._settings))})")
            print("  1  Play\n  2  Level\n  3  Exit")
            match tidy(input("> ")):
                case "1" | "p" | "play":
                    self._play()
                case "2" | "l" | "level":
                    self._choose_level()
                case "3" | "e" | "exit" | "q" | "quit":
                    return
                case _:
                    print("Type 1, 2 or 3.")

    def _choose_level(self) -> None:
        numbered = {str(number): name for number, name in enumerate(LEVELS, 1)}
        for number, name in numbered.items():
            print(f"  {number}  {name.title()} {LEVELS[name]}")
        print("  G  Switch between classic boards and boards that need no guess")
        while answer := tidy(input("Level, or WIDTHxHEIGHTxMINES (Enter keeps it) > ")):
            if answer == "g":
                no_guess = not self._settings.no_guess
                self._settings = self._settings._replace(no_guess=no_guess, asked_grade=None)
                return
            try:
                size = Size.parse(numbered.get(answer, answer))
            except InputError as error:
                print(error)
            else:
                self._settings = self._settings._replace(size=size)
                return

    def _play(self) -> None:
        session = Session(Record(self._settings))
        print(MOVES)
        while not (game := session.game).board.outcome:
            print(f"\n{draw_view(game.view)}\nMines left: {game.mines_left}")
            if not self._take_turn(session):
                return
        print(f"\n{draw_view(game.view)}\n{LEGEND}")
        self._report(game)

    def _take_turn(self, session: Session) -> bool:
        """Asks until the board changes. False when the player leaves before the first reveal."""
        before = session.game.view.text()
        while True:
            game = session.game
            answer = tidy(input("Move > "))
            now = 1000 * time.monotonic()
            if answer in ("q", "quit"):
                session.resign(now)
                return game.started
            place, flag = re.subn(r"f(lag)?$", "", answer)
            try:
                row, column = divmod(game.grid.parse_cell(place.strip(" ,\t")), game.grid.stride)
            except InputError as error:
                print(MOVES if error.code == "cell-form" else error)
                continue
            session.send(now, "mark" if flag else "dig", column * CELL_UNITS, row * CELL_UNITS)
            if not self._deal(session):
                continue
            if game.view.text() != before:
                return True
            if flag:
                print("An open cell cannot be flagged.")
            elif game.last_move and game.last_move.action == "chord":
                print("Nothing opens: a chord needs as many flags round the number as it says.")
            else:
                print("That cell is flagged. Flag it again to take the flag off.")

    def _deal(self, session: Session) -> bool:
        """Places the mines if a first click waits for them. False if no board was found."""
        if session.awaited_start is not None:
            try:
                dealt = deal(self._settings, session.awaited_start, self._seed)
            except InputError as error:
                print(error, "Try another cell, or Q for the menu.")
                session.take_back_first_click()
                return False
            self._seed += 1
            session.deal(1000 * time.monotonic(), dealt)
        return True

    def _report(self, game: Game) -> None:
        figures = Figures.of(game)
        key = category(game.record)
        if is_ranked(game):
            self._best[key] = min(game.time, self._best.get(key, game.time))
        self._total += game.time
        if figures.won:
            print("You won!")
        else:
            print("You lost: that was a mine." if game.board.exploded else "You gave up.")
        for cell in members(game.fatal_flags()):
            print("The flag at row {}, column {} was wrong.".format(*game.grid.place(cell)))
        best = seconds(self._best[key]) if key in self._best else "none yet"
        print(f"Time: {seconds(game.time)}   Best: {best}   Total: {seconds(self._total)}")
        print(f"3BV: {figures.bbbv_solved} of {figures.bbbv}   Clicks: {figures.clicks}")
