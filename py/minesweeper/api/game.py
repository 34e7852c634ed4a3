"""A game that a script plays, on the same engine as the page."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from os import PathLike, urandom
from typing import TYPE_CHECKING, Literal, Self

from ..basics.errors import InputError
from ..basics.text import tidy
from ..generator.deal import deal
from ..geometry.layout import Layout
from ..geometry.size import Size
from ..geometry.variants import variant_suffix
from ..play.session import Session
from ..records.figures import Figures
from ..records.ranking import is_ranked
from ..rules.board import Action
from ..rules.game import GameState, Move
from ..rules.record import GRADES, Record, Settings
from .arguments import Cell, cell_at, cell_from, layout_from, shown, size_from, whole_number
from .position import Position, from_signs, probabilities

if TYPE_CHECKING:
    from ..formats.reading import Reading
    from ..race.race import Racer
    from .advice import Guess, Hint
    from .racing import Racing
    from .svg import Svg

# Where `minesweeper serve` puts the page.
LOCAL_SITE = "http://127.0.0.1:8631/"
KINDS = ("classic", "no-guess", "fair")
# Without a clock each move takes this long, so that a replay can be watched and is always the same.
_MOVE_MS = 300


class Game:
    """One game. The mines are placed at the first `open`, which is always safe.

    >>> game = Game.from_layout(["*..", "..."])
    >>> game.open(0, 2)
    4
    >>> print(game.position)
    3x2x1
    H10
    H10
    """

    __slots__ = ("_clock", "_now", "_racing", "_session", "_size", "seed")

    def __init__(
        self,
        size: str | Size = "beginner",
        *,
        kind: str = "classic",
        seed: int | None = None,
        opening: bool = True,
        grade: str | None = None,
        variant: str | None = None,
        clock: Callable[[], float] | None = None,
    ) -> None:
        """
        size: "beginner", "intermediate", "expert" or "WIDTHxHEIGHTxMINES".
        kind: "classic"; "no-guess" for a board that logic alone can clear; or "fair", where a
            forced guess is always safe and a needless one is always a mine.
        seed: with the same first cell, it gives the same board. It is random unless given.
        opening: whether the first cell is a 0. On a no-guess board it always is.
        grade: the hardest step of a no-guess board: "basic", "patterns", "chains" or "counting".
        variant: what a number counts: "standard", "hex", "wrap", "knight" or "cross". Each has its
            own levels.
        clock: gives the time in seconds, as `time.monotonic` does. Else a move takes 0.3 s.
        """
        self.seed: int | None = seed_from(seed)
        self._begin(Record(settings_from(size_from(size, variant), kind, opening, grade)), clock)

    @classmethod
    def from_layout(
        cls, layout: Iterable[str], start: Cell | None = None, *, variant: str | None = None
    ) -> Self:
        """From rows with `*` for a mine and `.` for none. `start` marks a safe cell to begin at."""
        mines = layout_from(layout, variant)
        first = None if start is None else cell_from(mines.grid, start)
        if first is not None and (mines.mines >> first) & 1:
            raise ValueError(f"start must be a safe cell, and {start} is a mine")
        return cls._of(Record(Settings(mines.size), mines, origin="given", start=first))

    @classmethod
    def from_link(cls, link: str) -> Self:
        """A link's board or race, ready to play, or its replay, played to where that ends."""
        from ..formats import read
        from ..records.link import find_links

        if not isinstance(link, str):
            raise TypeError(f"a link is text, not {shown(link)}")
        found = find_links(link)
        if not found:
            raise ValueError(
                f"a link has #board=, #race=, #replay=, #daily= or #size=, unlike {shown(link)}"
            )
        if len(found) == 1 and set(found[0]) == {"size"}:
            return cls(found[0]["size"])
        game = cls.from_reading(read("", link.encode(errors="replace")))
        if "race" in found[0]:
            game._in_race().arrive_by(found[0])
        return game

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Self:
        """A board file, ready to play, or a replay file, played to where that ends."""
        from .files import only_reading, readings_of

        return cls.from_reading(only_reading(readings_of(path)))

    @classmethod
    def from_reading(cls, reading: "Reading") -> Self:
        """For the command line, which reads its own files."""
        held = reading.content
        if isinstance(held, Layout):
            return cls._of(Record(Settings(held.size), held, origin="given", start=reading.start))
        if not isinstance(held, Record):
            raise InputError("position-only")
        return cls._of(held)

    def again(self, clock: Callable[[], float] | None = None) -> Self:
        """A new game on the same board, with the first cell of this one as its `start`."""
        game = self._session.game
        if not (layout := game.record.layout):
            raise ValueError("there is no board to play again until a cell has been opened")
        record = Record(Settings(layout.size), layout, origin="given", start=game.safe_start())
        again = self._of(replace(record, grade=game.record.grade), clock)
        again._racing = self._in_race().after(game)
        return again

    def open(self, row: int, column: int) -> int:
        """Opens a cell, and returns how many safe cells came open.

        Nothing happens on an open cell or a flag, or once the game is over. If no no-guess board
        can be found for a first cell, this raises `InputError`, and another cell may be tried.
        """
        move = self._make("reveal", row, column)
        return move.opened.bit_count() if move else 0

    def flag(self, row: int, column: int) -> None:
        """Puts a flag on a covered cell, or takes it off."""
        self._make("mark", row, column)

    def chord(self, row: int, column: int) -> int:
        """Opens the rest of a number's neighbours, if it has as many flags round it as it says.

        Returns how many safe cells came open.
        """
        move = self._make("chord", row, column)
        return move.opened.bit_count() if move else 0

    def give_up(self) -> None:
        """Loses a game that is under way."""
        self._session.resign(self._tick())

    @property
    def status(self) -> Literal["ready", "playing", "won", "lost"]:
        game = self._session.game
        return game.board.outcome or ("playing" if game.view.opened else "ready")

    @property
    def position(self) -> Position:
        """What the player sees now. It shows no mine, even after a loss."""
        return from_signs(self._size, self._session.game.view.signs)

    @property
    def size(self) -> Size:
        """It has `width`, `height` and `mines`, and prints as 9x9x10 or 9x9x10-hex."""
        return self._size

    @property
    def variant(self) -> str:
        return self._size.variant

    @property
    def mines_left(self) -> int:
        """The mines less the flags."""
        return self._session.game.mines_left

    @property
    def start(self) -> Cell | None:
        """The safe cell that a given board says to begin at, if it has one."""
        start = self._session.game.record.start
        return None if start is None else divmod(start, self._size.grid.stride)

    @property
    def layout(self) -> list[str] | None:
        """Rows with `*` for a mine and `.` for none. It is None until the game is over."""
        game = self._session.game
        return game.record.layout.rows() if game.board.outcome and game.record.layout else None

    @property
    def figures(self) -> Figures | None:
        """`time_ms`, `bbbv`, `bbbv_solved`, `clicks` and more, or None until the game is over."""
        game = self._session.game
        return Figures.of(game) if game.board.outcome else None

    @property
    def is_ranked(self) -> bool:
        """Whether this is a win that could set a best time: on a new board, with no help."""
        return is_ranked(self._session.game)

    @property
    def rivals(self) -> "list[Racer]":
        """Those in the race that it came from, best first. Each has `name`, `won` and `time_ms`."""
        return self._racing.rivals if self._racing else []

    @property
    def moves_left_to_chance(self) -> int:
        """On a Fair board, how many moves were too tangled to judge, so that the mines stayed."""
        return self._session.game.moves_left_to_chance

    def hint(self) -> "Hint | Guess":
        """The simplest safe cell near the last move, or else the best guess. It counts as help."""
        from .advice import best_guess, fair_guess, hint

        game = self._session.game
        if not game.is_under_way:
            cause = "open a cell first" if self.status == "ready" else "this one is over"
            raise ValueError(f"a hint needs a game under way: {cause}")
        self._session.take_advice(self._now)
        near = divmod(game.last_move.cell, game.grid.stride) if game.last_move else None
        if found := hint(self.position, near=near):
            return found
        return (fair_guess if game.record.settings.fair else best_guess)(self.position)

    def probabilities(self) -> list[list[float | None]]:
        """`probabilities` of the position. During play it counts as help."""
        self._session.take_advice(self._now)
        return probabilities(self.position)

    def explain_loss(self, *, counting_note: bool = True) -> str:
        """The page's verdict on the move that hit a mine. It is empty if none did.

        It counts rows and columns from 1. If it names any, the `counting_note` says so.
        """
        from .advice import explain_loss, with_counting_note

        verdict = explain_loss(self._session.game)
        return with_counting_note(verdict) if counting_note else verdict

    def link(self, site: str = LOCAL_SITE) -> str:
        """Opens the moves so far in the page's replay viewer, or before the first move the board.

        The link carries the mines. `site` is the page's address.
        """
        from ..records.link import MAX_LINK, board_link, replay_link

        game = self._session.game
        if not game.record.layout:
            return f"{site}#size={self._size}"
        if not (fragment := replay_link(game.record) if game.started else board_link(game)):
            raise InputError("link-size", limit=MAX_LINK)
        return site + fragment

    def race_link(self, name: str = "", site: str = LOCAL_SITE) -> str:
        """For a finished game: a race with this result, and those that the game came with.

        A `name` has up to 20 Latin letters, or 10 characters in any script.
        """
        return site + self._in_race().link(self._session.game, name)

    def svg(self) -> "Svg":
        """A picture of the board, with the mines once the game is over."""
        from .svg import draw

        return draw(self._session.game.view.text(), self.variant, has_rulers=True)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        """A position's rows. After a loss, M is a mine, X the one hit and W a wrong flag."""
        return self._session.game.view.text().rstrip()

    def __repr__(self) -> str:
        name = (
            f"{level}{variant_suffix(self.variant)}" if (level := self._size.level) else self._size
        )
        return f"<Game {name}, {self.status}{'' if self.seed is None else f', seed {self.seed}'}>"

    @classmethod
    def _of(cls, record: Record, clock: Callable[[], float] | None = None) -> Self:
        game = object.__new__(cls)
        game.seed = None
        game._begin(record, clock)
        return game

    def _begin(self, record: Record, clock: Callable[[], float] | None) -> None:
        if not (clock is None or callable(clock)):
            raise TypeError(f"clock must be a function such as time.monotonic, not {shown(clock)}")
        self._session = Session(record, interrupted=False, seed=self.seed or 0)
        self._size = record.settings.size
        self._clock, self._now = clock, 0.0
        self._racing: Racing | None = None
        self._session.resume(self._tick())

    def _in_race(self) -> "Racing":
        from .racing import Racing

        self._racing = self._racing or Racing()
        return self._racing

    def _tick(self) -> float:
        self._now = 1000 * self._clock() if self._clock else self._now + _MOVE_MS
        return self._now

    def _make(self, action: Action, row: int, column: int) -> Move | None:
        session = self._session
        move = session.act(self._tick(), action, cell_at(session.game.grid, row, column))
        return move if session.game.record.layout else self._deal()

    def _deal(self) -> Move | None:
        session = self._session
        if (start := session.awaited_start) is None or self.seed is None:
            return None
        try:
            dealt = deal(session.game.record.settings, start, self.seed)
        except BaseException:  # The search may also be interrupted.
            session.take_back_first_click()
            raise
        return session.deal(self._tick(), dealt)


def state_of(game: Game) -> GameState:
    """For the rest of the library. It holds the mines, so it is not for a bot."""
    return game._session.game


def read_games(path: str | PathLike[str]) -> Iterator[Game]:
    """Each game of a file in turn: an export from the page, a set, or the output of `generate`.

    A damaged one raises `InputError`.
    """
    from .files import readings_of

    for _, reading in readings_of(path):
        if isinstance(reading, InputError):
            raise reading
        yield Game.from_reading(reading)


def settings_from(size: object, kind: object, opening: object, grade: object) -> Settings:
    kind, grade = (tidy(name) if isinstance(name, str) else name for name in (kind, grade))
    if kind not in KINDS:
        raise ValueError(f"kind must be one of {', '.join(map(repr, KINDS))}, not {shown(kind)}")
    if opening not in (True, False):
        raise TypeError(f"opening must be True or False, not {shown(opening)}")
    if grade is not None and (grade not in GRADES or kind != "no-guess"):
        grades = ", ".join(map(repr, GRADES))
        raise ValueError(f"grade goes with kind='no-guess', and is one of {grades}")
    no_guess, asked = kind == "no-guess", None if grade is None else str(grade)
    settings = Settings(size_from(size), bool(opening) or no_guess)
    return settings._replace(no_guess=no_guess, asked_grade=asked, fair=kind == "fair")


def seed_from(seed: object) -> int:
    return int.from_bytes(urandom(6)) if seed is None else whole_number(seed, "seed")
