"""Gets the board that a first click is waiting for, without ever freezing the page."""

from collections.abc import Callable
from functools import partial

from ..basics.errors import InputError
from ..basics.stages import Stages
from ..browser.tasks import Task
from ..generator.deal import Deal, deal, deal_in_stages
from ..messages import Phrase, phrase
from ..rules.game import GameState, Move
from ..rules.record import Record, Settings
from .display import Offer
from .live import LiveGame

# A search that takes longer than this shows its progress, and can be cancelled.
_PATIENCE_MS = 150


class Dealer:
    def __init__(self, live: LiveGame) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._searching = self._browser.task_group()
        # While a search is slow: what to say, and the share of it that is done.
        self.progress: tuple[Phrase, float] | None = None
        # It hears that a first click has been taken back.
        self.on_take_back: Callable[[], None] = lambda: None

    @property
    def is_searching(self) -> bool:
        return self._searching.is_busy

    def deal_if_quick(self) -> Move | None:
        """A plain classic board takes no time to make, so it comes within the first click."""
        live, start = self._live, self._live.session.awaited_start
        settings = live.game.record.settings
        if start is None or settings.no_guess or settings.bbbv_range:
            return None
        return live.session.deal(self._browser.now, deal(settings, start, live.seed))

    def follow(self) -> None:
        """Begins a search if a first click is waiting, and ends it if that has been taken back."""
        live, start = self._live, self._live.session.awaited_start
        if start is None:
            self.stop()
        elif not self.is_searching:
            settings = live.game.record.settings
            job = partial(deal_in_stages, settings, start, live.seed)
            here = self._searching.start(self._search(job, is_in_worker=False))
            self._searching.start(self._lose_patience(settings, job, here))

    def stop(self) -> None:
        self._searching.cancel()
        self.progress = None

    def cancel(self) -> None:
        self._take_back()
        self._page.display.notify([phrase("searchStopped")])

    async def _lose_patience(
        self, settings: Settings, job: Callable[[], Stages[Deal]], here: Task[None]
    ) -> None:
        """The search moves to the worker once that has started. The seed gives the same board."""
        await self._browser.sleep(_PATIENCE_MS)
        self.progress = phrase("dealingRange" if settings.bbbv_range else "dealing"), 0
        self._page.display.redraw()
        self._browser.say([self.progress[0]])
        # One of the three levels would be done before the worker had started.
        is_long = settings.bbbv_range or not settings.size.level
        if is_long and await self._browser.start_worker():
            here.cancel()
            await self._search(job, is_in_worker=True)

    async def _search(self, job: Callable[[], Stages[Deal]], is_in_worker: bool) -> None:
        live, browser = self._live, self._browser
        try:
            if is_in_worker:
                from ..browser.worker import in_worker  # The page starts without it.

                dealt = await in_worker(browser, job, self._note_progress)
            else:
                dealt = await browser.in_slices(job(), self._note_progress)
        except InputError as error:
            if error.code == "coachFailed":  # The worker keeps dying, but the page can search too.
                return await self._search(job, is_in_worker=False)
            return self._offer_instead(error)
        live.changed(live.session.deal(browser.now, dealt))
        if not (self._page.is_home and self._page.is_in_sight):
            live.pause()
        return None

    def _note_progress(self, share: float) -> None:
        if self.progress:
            self.progress = self.progress[0], max(self.progress[1], round(share, 2))
            self._page.display.redraw()

    def _take_back(self) -> None:
        self._browser.say([])  # It may still speak of the search.
        self._live.session.take_back_first_click()
        self._live.changed()
        self.on_take_back()

    def _offer_instead(self, error: InputError) -> None:
        """Says that no board was found, and offers the kinds that can be had."""
        live, page, start = self._live, self._page, self._live.session.awaited_start
        size = live.game.record.settings.size
        self._take_back()

        def play(**instead: object) -> None:
            assert start is not None
            live.begin(GameState(Record(page.preferences.settings(size, **instead))))
            live.session.act(self._browser.now, "reveal", start)
            live.changed(self.deal_if_quick())

        def drop_range() -> None:
            page.choose("bbbvRanges", page.preferences.ranges_with(size, None))
            play()

        offers: list[Offer] = [(phrase("offerAnyBbbv"), drop_range)]
        if error.code not in ("no-range", "rare-range"):
            grades = filter(None, str(error.values.get("possible", "")).split(", "))
            offers = [
                *((phrase(grade), partial(play, noGuess=True, grade=grade)) for grade in grades),
                (phrase("fair"), partial(play, noGuess=False, fair=True)),
                (phrase("offerClassic"), partial(play, noGuess=False, fair=False)),
            ]
        asked = error.values.get("grade")
        cause = phrase("noGrade", grade=phrase(str(asked))) if asked else error.as_phrase()
        page.display.notify([cause], offers)
