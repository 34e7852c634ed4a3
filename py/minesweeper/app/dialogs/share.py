"""Sharing a finished game: its race, with any results so far, and other links and files."""

from binascii import b2a_base64
from collections.abc import Mapping
from functools import partial

from ...basics.errors import InputError
from ...browser.requests import succeeds
from ...history.streak import earns_its_day
from ...messages import Text, phrase
from ...race.link import MOST_RACERS, race_link
from ...race.names import fitted_name, plain_name
from ...race.race import Race
from ...records.link import board_link, replay_link_in_stages
from ...rules.game import GameState
from ...rules.record import Record
from ...store.races import save_race
from ..live import LiveGame
from ..racing import wording
from ..racing.table import Table, own_try, table_of
from ..screen import Handler
from ..shared_boards import play_race


class ShareDialog:
    """It keeps its own game, since a link may replace the one on show while it is open."""

    def __init__(
        self, live: LiveGame, game: GameState, record: Record, file_mode: int | None = None
    ) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._game, self._record, self._mode = game, record, file_mode
        self._table: Table | None = None
        # The first link is the one that the text goes with.
        self._text: Text = []
        self._links: dict[str, str] = {}
        self._notes: Text = []

    async def open(self, is_own: bool) -> None:
        record = self._record
        if is_own and record.origin != "imported" and not record.settings.fair:
            table = await table_of(self._page, Race.on_board_of(self._game), record)
            return await self.open_race(table)
        await self._add_other_links()
        self._text = [phrase("inviteToWatch" if "shareReplay" in self._links else "inviteToTry")]
        self._notes += [phrase("refusal.race-fair")] * record.settings.fair
        self._page.display.show(table=None)
        return self._show()

    async def open_race(self, table: Table) -> None:
        page, record, self._table = self._page, self._record, table
        shown = await own_try(page, table, record)
        self._links["shareRace"] = ""
        await self._add_other_links()
        has_earned = shown.won and any(map(earns_its_day, table.tries.finished))
        is_today = table.race.daily == self._browser.today
        streak = page.streak.refresh()["days"] if has_earned and is_today else 0
        self._text = wording.invitation(table, shown, self._game, streak)
        if len(table.race.racers) > MOST_RACERS:
            self._notes.append(phrase("raceFull", limit=MOST_RACERS))
        page.display.show(table=wording.table_view(table, shown) if table.rivals else None)
        self._show()

    def buttons(self) -> Mapping[str, Handler]:
        table = self._table
        return {
            "send": self._send,
            **{label: partial(self._copy, label) for label in self._links},
            **{f"save-{extension}": partial(self._save, extension) for extension in ("evf", "mbf")},
            **({"race-again": partial(play_race, self._live, table.race)} if table else {}),
        }

    async def _add_other_links(self) -> None:
        await self._page.load("share")
        if replay := await self._browser.in_slices(replay_link_in_stages(self._record)):
            self._links["shareReplay"] = replay
        else:
            self._notes.append(phrase("replayTooLong"))
        self._links["shareBoard"] = board_link(self._game)

    def _show(self) -> None:
        page = self._page
        self._draw()
        page.open_dialog("share", self.buttons)
        page.choice_listeners.append(self._draw)
        page.after_dialog(partial(page.choice_listeners.remove, self._draw))

    def _draw(self, _choice: str = "") -> None:
        """The link follows the nickname as it is typed."""
        typed, notes = self._page.preferences.chosen["nickname"], self._notes
        if race := self._race_to_send():
            self._links["shareRace"] = race_link(race)
            if (name := fitted_name(typed)) != plain_name(typed):
                notes = [phrase("nameShortened", name=name), *notes]
        links = {label: self._page.site + link for label, link in self._links.items()}
        self._page.display.show(share={"text": self._text, "links": links, "isRace": bool(race)})
        self._report(notes)

    def _race_to_send(self) -> Race | None:
        if not (self._table and self._table.own):
            return None
        name = fitted_name(self._page.preferences.chosen["nickname"])
        return self._table.race.joined_by(self._table.own.renamed(name))

    def _keep_race(self) -> None:
        if race := self._race_to_send():
            save_race(self._page.store, race)

    def _send(self) -> None:
        self._page.pass_on(self._text, next(iter(self._links.values())))
        self._keep_race()

    def _report(self, text: Text) -> None:
        self._page.display.report("share", text)

    async def _copy(self, label: str) -> None:
        if label == "shareRace":
            self._keep_race()
        is_copied = await succeeds(self._browser.copy(self._page.site + self._links[label]))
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
