"""One import of any number of files: exports, replays and sets, with progress and Cancel."""

from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import starmap

from ... import formats
from ...basics.errors import InputError
from ...basics.stages import Stages
from ...browser.database import StoreError
from ...browser.files import File, Source, read_bytes, read_source
from ...browser.tasks import Future
from ...browser.worker import in_worker
from ...formats.sniffing import HEAD_BYTES, is_export
from ...history.finished import Finished
from ...messages import Phrase, Text, phrase
from ...store.import_notes import end_import, note_import
from ...store.importing import Import, StoppedError
from ...store.replays import Provenance, ReplayAdder, entry_of_file
from ..page import Page
from ..screen import Handler
from ..words import percent

_GAMES_A_WRITE = 50
# Fewer replays than this are done before the worker would have started.
_WORTH_A_WORKER = 40
# Only so many faults are named, and the rest are counted.
_NAMED_FAULTS = 3
_IDLE_MS = 200

_Runner = Callable[[Callable[[], Stages[Finished | None]]], Awaitable[Finished | None]]


class FileImport:
    def __init__(self, page: Page, sources: list[Source]) -> None:
        self._page, self._browser = page, page.browser
        self._sources, self._waiting = sources, deque[Source]()
        self._is_own = Future[bool]()
        self._is_asking = self._is_cancelled = self.was_declined = False
        # How many replays are done and how many there are, and the files that hold no replay.
        self._done = self._count = self._others = 0
        self._faults: list[Phrase] = []
        self._failure: StoreError | None = None
        # The one to which it has added the most of the player's own replays, if any.
        self.category = ""

    def buttons(self) -> dict[str, Handler]:
        answers = {"import-own": True, "import-others": False} if self._is_asking else {}
        buttons = {name: partial(self._is_own.finish, own) for name, own in answers.items()}
        return {**buttons, "import-cancel": self._cancel}

    async def run(self) -> Text:
        """Answers with what to tell the player."""
        try:
            self._show([phrase("importing", share=percent(0))])
            exports, report = await self._sort_out(), []
            for file in exports:
                if not self._is_cancelled:
                    job = Import(self._page.store, file, self._take_choices)
                    report += await job.run(self._show_share)
            if self._waiting and not self._is_cancelled:
                report += await self._add_replays()
        finally:
            self._page.display.show(importButtons=[])
        unnamed = len(self._faults) - _NAMED_FAULTS
        return [
            *report,
            *[phrase("importCancelled")] * self._is_cancelled,
            *[phrase("notReplays", count=self._others)] * bool(self._others),
            *self._faults[:_NAMED_FAULTS],
            *[phrase("moreUnread", count=unnamed)] * (unnamed > 0),
        ]

    def _cancel(self) -> None:
        self._is_cancelled = True
        self._is_own.finish(False)

    def _cancel_if_asking(self) -> None:
        if not self._is_own.is_done:
            self._cancel()

    def _show(self, text: Text) -> None:
        self._page.display.report("history", text)
        self._page.display.show_changed(importButtons=list(self.buttons()))

    def _show_share(self, share: float) -> None:
        if self._is_cancelled and 0 < share < 1:
            raise StoppedError
        self._show([phrase("importing", share=percent(share))])

    def _take_choices(self, given: object) -> None:
        for name, value in self._page.preferences.still_open(given).items():
            self._page.choose(name, value)

    def _note(self, name: str, error: InputError) -> None:
        """A folder is likely to hold other things too, which is no fault."""
        if error.code != "file-unknown":
            self._faults.append(phrase("fileRefused", name=name, cause=error.as_phrase()))
        elif len(self._sources) > 1:
            self._others += 1
        else:
            self._faults.append(phrase("notAnExport"))

    async def _sort_out(self) -> list[File]:
        """Answers with the exports, and queues whatever may be a replay."""
        exports = []
        for source in self._sources:
            name, file = source
            if self._is_cancelled:
                break
            try:
                if not (module := formats.named_format(name)):
                    if isinstance(file, dict) and await self._is_export(file):
                        exports.append(file)
                        continue
                    module = formats.format_of(name, await self._read(source))
                if module in formats.WITHOUT_REPLAYS:
                    self._others += 1
                else:
                    self._waiting.append(source)
            except InputError as error:
                self._note(name, error)
        return exports

    async def _is_export(self, file: File) -> bool:
        return is_export(await read_bytes(self._browser, file, 0, HEAD_BYTES))

    async def _read(self, source: Source) -> bytes:
        return await read_source(self._browser, source, formats.MAX_BYTES)

    async def _add_replays(self) -> Text:
        page = self._page
        self._is_asking, self._count = True, len(self._waiting)
        self._show([phrase("whoseReplays", count=self._count)])
        page.after_dialog(self._cancel_if_asking)
        is_own, self._is_asking = await self._is_own, False
        if self._is_cancelled:
            self.was_declined = True
            return []
        self._show([phrase("importingReplays", done=0, count=self._count)])
        notes = await note_import(page.store, self._waiting[0].name + ", …" * (self._count > 1))
        adder = ReplayAdder(page.store, (await page.history()).history, can_reassign=True)
        await self._work_through(adder, is_own)
        await self._save(adder)
        await end_import(page.store, notes)
        not_own = adder.categories.pop("", 0)
        self.category = max(adder.categories, key=adder.categories.__getitem__, default="")
        counts, is_cut = adder.counts, self._is_cancelled or self._failure
        told = {"addedOwn" if is_own else "addedToHistory": counts["added"] * (not is_cut)}
        told |= {"notCounted": not_own * is_own, "alreadyInHistory": counts["present"]}
        told |= {"nowOwn" if is_own else "nowOthers": counts["reassigned"]}
        return [
            *[phrase("importStopped", added=counts["added"])] * bool(is_cut),
            *(phrase(key, count=count) for key, count in told.items() if count),
            *([self._failure.as_phrase()] if self._failure else []),
        ]

    async def _work_through(self, adder: ReplayAdder, is_own: bool) -> None:
        """The worker reads replays, and so does the page unless the player is back at the board."""
        browser, helpers = self._browser, self._browser.task_group()
        has_helper = False

        async def help_out() -> None:
            while self._has_work:
                await self._add_next(adder, is_own, partial(in_worker, browser))

        while self._has_work:
            if len(self._waiting) >= _WORTH_A_WORKER and not has_helper:
                has_helper = True
                helpers.start(help_out())
            if self._page.is_in_sight and helpers.is_busy:
                await browser.sleep(_IDLE_MS)
            else:
                await self._add_next(adder, is_own, lambda job: browser.in_slices(job()))
                await browser.next_task()
            if not self._has_work:  # The worker's last file may be a set, with more to do.
                await helpers.all_done()

    @property
    def _has_work(self) -> bool:
        return bool(self._waiting) and not (self._is_cancelled or self._failure)

    async def _add_next(self, adder: ReplayAdder, is_own: bool, run: _Runner) -> None:
        source, now = self._waiting.popleft(), self._browser.clock[0]
        name, file = source
        saved = min(now, file["modified"]) if isinstance(file, dict) else now
        try:
            content = await self._read(source)
            if parts := formats.split(name, content):
                self._waiting.extendleft(starmap(Source, reversed(parts.items())))
                self._count += len(parts) - 1
                return
            if game := await run(
                partial(entry_of_file, name, content, Provenance(is_own, now, saved))
            ):
                adder.take(game)
            else:
                self._others += 1
        except InputError as error:
            self._note(name, error)
        self._done += 1
        self._show([phrase("importingReplays", done=self._done, count=self._count)])
        if adder.waiting >= _GAMES_A_WRITE:
            await self._save(adder)

    async def _save(self, adder: ReplayAdder) -> None:
        try:
            await adder.save()
        except StoreError as error:
            self._failure = error
