"""Starting a game takes two calls. The first may refuse, and leaves the current game alone."""

from dataclasses import replace

from ..records.journal import Unfinished, read_journal
from ..records.link import Link, find_links, given_board, read_link
from ..rules.game import Game
from ..rules.record import Record
from . import play
from .choices import Choices, read_choices
from .describe import Json


class Starting:
    prepared: Record

    def link(self, address: str) -> Link | None:
        """Of several in the page's address, the last is the one that was added."""
        return next(reversed(find_links(address)), None)

    def fresh(self, choices: Choices, link: Link) -> None:
        self.prepared = read_link(link, read_choices(choices))

    def retry(self, choices: Choices) -> None:
        """The current game's board again."""
        self.again(play.commands.session.game, choices)

    def again(self, game: Game, choices: Choices) -> None:
        assert game.record.layout
        record = given_board(game.record.layout, game.safe_start(), read_choices(choices))
        self.prepared = replace(record, grade=game.record.grade, daily=game.record.daily)

    def restore(self, stored: Unfinished) -> None:
        self.prepared = record = read_journal(stored)
        if record.begun is None and Game(record).started:
            # An older release began it, and today must not be taken for that date.
            from ..history.summary import seems_on_its_day

            record.begun = (
                record.daily if seems_on_its_day(stored["id"], record.daily or "") else ""
            )

    def begin(self, seed: str, interrupted: bool) -> Json:
        return play.commands.begin(self.prepared, seed, interrupted)


commands = Starting()
