"""A game as data: settings, layout and timed input. Everything else derives from it."""

from dataclasses import dataclass, field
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
    # The buttons were lost with the focus; the clock was stopped; the player gave up.
    "cancel", "pause", "resign",
    # The player had help; a flag stood here before the game began.
    "assist", "pf",
]  # fmt: skip

# The kinds that do nothing to a cell or a button.
NOTES = frozenset({"mv", "mt", "ct", "cancel", "pause", "resign", "assist"})

# Milliseconds on the game's clock, what happened, and the pointer's x and y.
Event = tuple[int, Kind, int, int]

# Dealt at the first click; given beforehand, so the player may have seen it; a first try at a daily
# board; played in another program.
Origin = Literal["dealt", "given", "daily", "imported"]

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
    start: int | None = None
    cell_units: int = CELL_UNITS
    # The player's date when the first cell was opened, and the end in milliseconds since 1970.
    # Only stored games have them.
    begun: str | None = None
    ended: int | None = None
