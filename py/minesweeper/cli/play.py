"""Play in the terminal."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from time import monotonic

from ..api.files import only_reading
from ..api.game import Game, seed_from
from ..basics.errors import InputError
from ..basics.text import tidy
from ..geometry.size import LEVELS, Size, levels_of
from ..geometry.variants import VARIANTS
from .arguments import add_board_arguments, add_fair_argument, kind_of, size_of
from .files import STANDARD, readings_named
from .turns import play_through


def add_arguments(parser: ArgumentParser) -> None:
    add_board_arguments(parser)
    add_fair_argument(parser)
    parser.add_argument("--board", metavar="FILE", help="play this board once: a file, a link or -")


def run(options: Namespace) -> int:
    if options.board and (options.given != {"board"} or kind_of(options) != "classic"):
        raise OSError(
            "--board has its mines already, so it takes no size, variant, seed, grade or kind"
        )
    terminal = Terminal(size_of(options), kind_of(options), options.grade, options.seed)
    given = _given_board(options.board) if options.board else None
    with suppress(EOFError, KeyboardInterrupt):
        if given:
            terminal.play(given)
        else:
            terminal.menu()
    print("\nGoodbye.")
    return 0


def _given_board(path: str) -> Game:
    reading = only_reading(readings_named(path))
    if path == STANDARD:  # The board has used up standard input, so moves come from the keyboard.
        try:
            sys.stdin = open("CON" if sys.platform == "win32" else "/dev/tty")  # noqa: PTH123, SIM115
        except OSError:
            raise OSError("with --board -, the moves must come from a terminal") from None
    return Game.from_reading(reading).again(monotonic)


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:.3f} s"


class Terminal:
    def __init__(self, size: Size, kind: str, grade: str | None, seed: int | None) -> None:
        self._size, self._kind, self._grade = size, kind, grade
        self._seed = seed_from(seed)
        # By level and kind of board, in milliseconds.
        self._best: dict[str, int] = {}
        self._total = 0

    @property
    def _level(self) -> str:
        return f"{self._size} ({self._grade or self._kind})"

    def menu(self) -> None:
        while True:
            print(f"\nMinesweeper {self._level}")
            print("  1  Play\n  2  Level\n  3  Exit")
            match tidy(input("> ")):
                case "1" | "p" | "play":
                    kind, grade, seed = self._kind, self._grade, self._seed
                    self.play(Game(self._size, kind=kind, grade=grade, seed=seed, clock=monotonic))
                case "2" | "l" | "level":
                    self._choose_level()
                case "3" | "e" | "exit" | "q" | "quit":
                    return
                case _:
                    print("Type 1, 2 or 3.")

    def play(self, game: Game) -> None:
        play_through(game)
        if not (figures := game.figures):  # The player left before the first cell was opened.
            return
        self._seed += 1
        if game.is_ranked:
            self._best[self._level] = min(figures.time_ms, self._best.get(self._level, sys.maxsize))
        self._total += figures.time_ms
        if figures.won:
            print("You won!")
        else:
            why = game.explain_loss(counting_note=False)
            print(f"You lost. {why}" if why else "You gave up.")
        best = _seconds(self._best[self._level]) if self._level in self._best else "none yet"
        print(f"Time: {_seconds(figures.time_ms)}   Best: {best}   Total: {_seconds(self._total)}")
        print(f"3BV: {figures.bbbv_solved} of {figures.bbbv}   Clicks: {figures.clicks}")

    def _choose_level(self) -> None:
        numbered = {str(number): name for number, name in enumerate(LEVELS, 1)}
        for number, name in numbered.items():
            print(f"  {number}  {name.title()} {levels_of(self._size.variant)[name]}")
        print("  G  Switch between classic boards and boards that need no guess")
        print("  F  Switch between classic boards and Fair ones, where luck plays no part")
        print(f"  Or a variant: {', '.join(VARIANTS)}")
        while answer := tidy(input("Level, or WIDTHxHEIGHTxMINES (Enter keeps it) > ")):
            if kind := {"g": "no-guess", "f": "fair"}.get(answer):
                self._kind, self._grade = "classic" if self._kind == kind else kind, None
                return
            try:
                if answer in VARIANTS:
                    self._size = levels_of(answer)[self._size.level or "beginner"]
                else:
                    self._size = Size.parse(numbered.get(answer, answer), self._size.variant)
            except InputError as error:
                print(error)
            else:
                return
