"""Starting a daily board. The history must have been handed over first."""

from contextlib import suppress
from dataclasses import replace

from ..basics.errors import InputError
from ..play.daily import daily_record
from ..records.codec import decode
from ..rules.record import Record
from . import history, starting
from .choices import Choices, read_choices


class Daily:
    _record: Record

    def find(self, choices: Choices, day: str, heads: list[tuple[str, str]]) -> list[str]:
        """Given each unfinished game's id and head, those that are tries at this daily board.

        The first try comes first.
        """
        record = daily_record(day, read_choices(choices))
        assert record.layout
        assert record.daily
        is_known = history.commands.history.knows(record.layout.fingerprint, record.daily)
        tries = []
        for game_id, head in heads:
            with suppress(InputError):
                other = decode(head)
                if other.daily == record.daily:
                    tries.append((other.origin != "daily", game_id))
                elif other.layout and other.layout.code() == record.layout.code():
                    is_known |= other.begun is not None
        self._record = replace(record, origin="given") if is_known else record
        return [game_id for _, game_id in sorted(tries)]

    def prepare(self) -> None:
        """A new try at the board that `find` was asked about."""
        starting.commands.prepared = self._record


commands = Daily()
