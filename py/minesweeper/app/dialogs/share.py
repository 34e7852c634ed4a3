"""Sharing a finished game: a sentence and a link to send, and other links and files."""

from binascii import b2a_base64
from collections.abc import Mapping
from functools import partial

from ...basics.errors import InputError
from ...browser.requests import succeeds
from ...messages import Phrase, phrase
from ...records.link import board_link, replay_link_in_stages
from ...records.ranking import is_ranked
from ...rules.game import GameState
from ...rules.record import Record
from ..page import Page
from ..screen import Handler
from ..words import game_time


class ShareDialog:
    """It keeps its own game, since a link may replace the one on show while it is open."""

    def __init__(self, page: Page, game: GameState, record: Record, file_mode: int | None) -> None:
        self._page, self._browser = page, page.browser
        self._game, self._record, self._mode = game, record, file_mode
        self._links = {"shareBoard": board_link(game)}
        self._invitation = phrase("inviteToTry"), self._links["shareBoard"]

    async def open(self, is_watched: bool, daily_result: Phrase | None = None) -> None:
        game, record, board = self._game, self._record, self._links["shareBoard"]
        if replay := await self._browser.in_slices(replay_link_in_stages(record)):
            self._links["shareReplay"] = replay
        if daily_result:
            self._invitation = daily_result, f"#daily={record.daily}"
        # The board of a Fair game was only fair to the moves that were made on it.
        elif replay and (is_watched or record.settings.fair):
            self._invitation = phrase("inviteToWatch"), replay
        elif is_ranked(game):
            self._invitation = phrase("inviteToBeat", time=game_time(game.time)), board
        links = {label: self._page.site + link for label, link in self._links.items()}
        self._page.display.show(share={"text": self._invitation[0], "links": links})
        self._report([] if replay else [phrase("replayTooLong")])
        self._page.open_dialog("share", self.buttons)

    def buttons(self) -> Mapping[str, Handler]:
        return {
            "send": partial(self._page.pass_on, *self._invitation),
            **{label: partial(self._copy, link) for label, link in self._links.items()},
            **{f"save-{extension}": partial(self._save, extension) for extension in ("evf", "mbf")},
        }

    def _report(self, text: list[Phrase]) -> None:
        self._page.display.report("share", text)

    async def _copy(self, link: str) -> None:
        is_copied = await succeeds(self._browser.copy(self._page.site + link))
        self._report([phrase("copied" if is_copied else "copyByHand")])

    async def _save(self, extension: str) -> None:
        from ...formats import evf_writer, mbf  # Most people only copy a link.

        browser, game, record = self._browser, self._game, self._record
        outcome = game.board.outcome or "unfinished"
        name = f"minesweeper-{record.settings.size}-{outcome}-{game.time / 1000:.3f}s.{extension}"
        assert record.layout
        try:
            if extension == "evf":
                content = await browser.in_slices(evf_writer.write_in_stages(record, self._mode))
            else:
                content = mbf.write(record.layout)
        except InputError as error:
            return self._report([error.as_phrase()])
        browser.append_to_file(name, b2a_base64(content).decode(), is_base64=True)
        browser.save_file(name)
        return self._report([])
