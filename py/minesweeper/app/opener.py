"""How one screen opens another, or a dialog, without importing it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from ..geometry.grid import Place
from ..messages import Text
from ..rules.game import GameState
from ..rules.position import PlainPosition
from ..rules.record import Record
from .screen import Handler

if TYPE_CHECKING:
    from ..learn.cards import Activity

# A replay shows the game, the game with its lost clicks marked, or the best way found.
Shows = Literal["game", "lost", "way"]


class Moment(NamedTuple):
    """The point at which a replay opens, the cell of the move that comes next, and what to say."""

    played: int
    cell: Place
    text: Text
    # Whether the review's own remark on that move comes before the text.
    has_remark: bool = False


class Opener(Protocol):
    """`go_back` is called once the screen that is opened has been closed."""

    def watch_live(self, shows: Shows = "game", explains: Place | None = None) -> None:
        """The game that has just ended. A hint `explains` a cell as it was before the last move."""

    def watch_moment(self, record: Record, moment: Moment, go_back: Handler) -> None: ...

    def analyse(self, position: PlainPosition, go_back: Handler | None = None) -> None: ...

    def learn(self, activity: "Activity", go_back: Handler | None = None) -> None: ...

    def list_course(self) -> None: ...

    def share(self, game: GameState, record: Record, file_mode: int | None, is_own: bool) -> None:
        """Only the player's own game can begin a race."""

    def break_down(
        self, game: GameState, record: Record, show_on_board: Callable[[Shows], None]
    ) -> None: ...
