"""Starting a daily board. The history must have been handed over first."""

from contextlib import suppress
from dataclasses import replace

from ..basics.errors import InputError
from ..play.daily import DAILY_SIZE, daily_record
from ..records.codec import decode
from .choices import Choices, read_choices
from .state import Page


def find(page: Page, choices: Choices, day: str, heads: list[tuple[str, str]]) -> list[str]:
    """The ids of the unfinished tries at this daily board, the first try first.

    `heads` has the id and the head of each unfinished game.
    """
    record = daily_record(day, read_choices(choices, DAILY_SIZE))
    assert record.layout
    assert record.daily
    is_known = page.history.knows(record.layout.fingerprint, record.daily)
    tries = []
    for game_id, head in heads:
        with suppress(InputError):
            other = decode(head)
            if other.daily == record.daily:
                tries.append((other.origin != "daily", game_id))
            elif other.layout and other.layout.code() == record.layout.code():
                is_known |= other.begun is not None
    page.daily_try = replace(record, origin="given") if is_known else record
    return [game_id for _, game_id in sorted(tries)]


def prepare(page: Page) -> None:
    """Prepares a new try at the board that `find` was asked about."""
    page.prepared = page.daily_try
