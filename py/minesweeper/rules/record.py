"""A game as data: settings, layout and timed input. Everything else derives from it."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..geometry.layout import Layout
from ..geometry.size import Size

Kind = Literal[
    # The pointer moved; the left, right or middle button went down or came up.
    "mv", "lc", "lr", "rc", "rr", "mc", "mr",
    # Left and right are now both down; left went down with Shift held.
    "cc", "sc",
    # Touch, keyboard and terminal act without buttons.
    "reveal", "mark", "chord",
    # An option was switched: question marks; chording by a plain click.
    "mt", "ct",
    # The buttons were let go with no click, as when focus is lost; the player paused; gave up.
    "cancel", "pause", "resign",
    # The player had help; a flag stood here before the game began.
    "assist", "pf",
    # The bot made a move, here or later.
    "bot",
    # On a Fair board, the next move was past the solver's budget, and so was left to chance.
    "chance",
    # The game flagged this cell for the player, who had tapped a number beside it.
    "auto",
]  # fmt: skip

# The kinds that are neither a button's press or release nor an action on a cell.
NOTES = frozenset({"mv", "mt", "ct", "cancel", "pause", "resign", "assist", "bot", "chance"})

# Milliseconds on the game's clock, what happened, and the pointer's x and y.
Event = tuple[int, Kind, int, int]

# Where a game's board came from.
#   dealt: the mines were placed at the first click.
#   given: the board existed beforehand, so the player may have seen it.
#   daily: this is the player's first try at a daily board.
#   imported: the game is a replay from another program's file, or from a link.
#   archive: it is such a replay, and the player has said that it is their own.
Origin = Literal["dealt", "given", "daily", "imported", "archive"]

# The hardest kind of step that a no-guess board needs.
GRADES = ("basic", "patterns", "chains", "counting")

# Our own games measure the pointer in sixteenths of a cell, whatever the zoom.
CELL_UNITS = 16


class Settings(NamedTuple):
    size: Size
    opening: bool = True
    questions: bool = False
    click_chords: bool = True
    # A no-guess board always begins with an opening, and may be asked to have a grade.
    no_guess: bool = False
    asked_grade: str | None = None
    # The least and the most 3BV that the board may have.
    bbbv_range: tuple[int, int] | None = None
    # On a Fair board the mines move during the game, and the record has where they were last.
    fair: bool = False
    # The game is lost once it has hit so many mines.
    lives: int = 1

    @property
    def kind(self) -> str:
        return "fair" if self.fair else "no-guess" if self.no_guess else "classic"


@dataclass
class Record:
    settings: Settings
    # None until the first click has placed the mines.
    layout: Layout | None = None
    events: list[Event] = field(default_factory=list)
    # The grade that a no-guess layout turned out to have.
    grade: str | None = None
    origin: Origin = "dealt"
    # The date, as YYYY-MM-DD, if this is a daily board.
    daily: str | None = None
    # The cell that is marked as the place to begin, on a board that existed beforehand.
    start: int | None = None
    # The width of a cell, in the units of the events' x and y.
    cell_units: int = CELL_UNITS
    # The player's own date when the first cell was opened or, for a daily, when the board was.
    # Only saved games have this and the next four.
    begun: str | None = None
    # For a daily, how many minutes the player's clock was then ahead of UTC.
    zone: int | None = None
    # When the game ended, in milliseconds since 1970.
    ended: int | None = None
    # Takes the place of `ended` in putting games in order, if the clock had been set back.
    order: int | None = None
    # Whether the player gave up and was shown the mines. Starting another game shows none.
    gave_up: bool = False
    # The length of the pointer's path, if it was measured before the path was thinned for storing.
    path: int | None = None
    # Whether an `auto` event has been played. It is not stored: playing the events sets it.
    has_auto_flags: bool = field(default=False, compare=False)

    def centre_of(self, cell: int) -> tuple[int, int]:
        """As an event's x and y."""
        (row, column), units = divmod(cell, self.settings.size.grid.stride), self.cell_units
        return units * column + units // 2, units * row + units // 2


def actions_in(events: list[Event]) -> list[Event]:
    """All but the pointer's moves, which are most of a record and change nothing."""
    return [event for event in events if event[1] != "mv"]


def without_path(record: Record) -> Record:
    return replace(record, events=actions_in(record.events))
