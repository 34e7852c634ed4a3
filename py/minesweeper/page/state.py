"""All that the engine remembers about the page between two calls."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # Each of these is imported only once a command needs it.
    from ..basics.stages import Stages
    from ..geometry.size import Size
    from ..history.history import History
    from ..history.summary import Summary
    from ..learn.cards import Activity, Flow
    from ..learn.learner import Learner
    from ..learn.progress import Progress
    from ..play.session import Session
    from ..records.replay import Replay
    from ..rules.game import GameState
    from ..rules.record import Record
    from ..solver.odds import Solver


class Watched(NamedTuple):
    replay: "Replay"
    # False if it came from a link or a file.
    is_own: bool
    # The EVF mode that its file gave it, which a record has no place for.
    file_mode: int | None = None


class Page:
    # The live game, and the seed that its mines come from.
    session: "Session"
    seed: str
    # The game that `starting.begin` will make the live one.
    prepared: "GameState"
    # A new try at the daily board that was last looked up.
    daily_try: "Record"
    watched: Watched
    # What the viewer draws: the watched game, or the best way found through its board.
    on_show: "Replay"
    # The activity in Learn that is under way: who does it, its generator, and how far it has come.
    learning: "tuple[Learner, Flow[None], Activity]"
    # The game in the share dialog, and its file's mode. It is kept apart because a link may replace
    # the live game or the replay while the dialog is open.
    shared: "tuple[Record, int | None]"

    def __init__(self) -> None:
        # The size of the next new game. A link or a resumed game sets it for this visit alone.
        self.level: Size | None = None
        self.dims_finished = False
        # Whether the beginning of the live game has been noted, in this visit or an earlier one.
        self.is_dated = False
        # The stored summaries that have been handed over so far.
        self.gathered: list[Summary] = []
        # The long commands that are under way, by number, and when the current slice began.
        self.jobs: dict[int, Stages[object]] = {}
        self.last_job = 0
        self.slice_began = 0.0
        # The solvers remember what they have counted. The key says whether one is hurried.
        self.solvers: dict[bool, Solver] = {}

    @cached_property
    def history(self) -> "History":
        from ..history.history import History

        return History()

    @cached_property
    def progress(self) -> "Progress":
        from ..learn.progress import Progress

        return Progress()
