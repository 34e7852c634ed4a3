"""A script's part in a race. With no history to go by, it keeps its own earlier tries."""

from copy import copy
from os import urandom

from ..basics.errors import InputError
from ..basics.stages import finish
from ..race.link import race_link, read_race
from ..race.names import NAME_BYTES, fitted_name, plain_name
from ..race.race import Race, Racer, in_order, racer_with
from ..race.tries import try_in_stages
from ..records.link import Link
from ..rules.game import GameState
from ..rules.record import Record
from .arguments import shown


class Racing:
    def __init__(self) -> None:
        self._race: Race | None = None
        self._id = int.from_bytes(urandom(3))
        # Whether the board has been seen in an earlier game, and the first of those if it counts.
        self._is_known = False
        self._first: Record | None = None
        self._sent: Racer | None = None

    @property
    def rivals(self) -> list[Racer]:
        return in_order(self._race.racers) if self._race else []

    def arrive_by(self, link: Link) -> None:
        self._race = read_race(link)

    def after(self, game: GameState) -> "Racing":
        """For the next try at that game's board."""
        later = copy(self)
        later._is_known |= game.started
        if game.board.outcome and not (self._is_known or game.record.settings.fair):
            later._first = game.record
        return later

    def link(self, game: GameState, name: str) -> str:
        if not isinstance(name, str):
            raise TypeError(f"a name is text, not {shown(name)}")
        if not game.board.outcome:
            raise ValueError("a race needs a finished game")
        if game.record.settings.fair:
            raise InputError("race-fair")
        if (fitted := fitted_name(name)) != plain_name(name):
            raise InputError("race-name", latin=NAME_BYTES, other=NAME_BYTES // 2)
        records = [(self._first, True), (game.record, not self._is_known)]
        own = racer_with(
            self._id, (finish(try_in_stages(r, is_first)) for r, is_first in records if r)
        )
        if self._sent:
            own = own._replace(name=self._sent.name, edition=self._sent.edition)
        self._sent = own.renamed(fitted)
        return race_link((self._race or Race.on_board_of(game)).joined_by(self._sent))
