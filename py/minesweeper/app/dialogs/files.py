"""Replays, boards, positions and exports that are dropped on the page or picked.

One file opens at once, and several are listed.
"""

from collections.abc import Awaitable, Callable
from itertools import starmap
from typing import NamedTuple

from ... import formats
from ...basics.errors import InputError, PageError
from ...basics.stages import Stages
from ...browser.files import File, Source, read_source
from ...formats.link import links_in
from ...geometry.layout import Layout
from ...messages import Phrase, Text, phrase
from ...race.link import read_race
from ...records.link import Link, read_link
from ...records.replay import Replay
from ...rules.position import PlainPosition
from ..page import Page
from ..screen import Handler
from ..view import Label, Row
from ..words import game_time, level_name

# A file that takes longer than this to read says so meanwhile.
_PATIENCE_MS = 300


class FoundReplay(NamedTuple):
    replay: Replay
    # The EVF mode that its file gave it.
    mode: int | None
    # What to say if its moves do not give the result that the file states.
    doubt: Phrase | None


# A board is found as a link, so that a daily link counts as daily.
Openable = Link | PlainPosition | FoundReplay


class FilesDialog:
    def __init__(
        self,
        page: Page,
        show: Callable[[Openable, Handler | None], Awaitable[None]],
        import_all: Callable[[list[Source], bool], Awaitable[Text]],
    ) -> None:
        """`import_all` is told whether to open the history meanwhile."""
        self._page, self._browser = page, page.browser
        self._show, self._import_all = show, import_all
        self._listing = self._browser.task_group()
        self._listed: list[Source] = []
        self._replays: list[Source] = []
        self._unlisted: list[Source] = []

    def take(self, files: list[File]) -> None:
        sources = [Source(file["name"], file) for file in files]
        if len(sources) == 1:
            self._browser.start(self._open_one(sources[0]))
        else:
            self._listing.start_instead(self._list(sources))

    async def open_listed(self, row: str) -> None:
        def reopen() -> None:
            self._show_rows([], focus=row)
            self._browser.open_dialog("files")

        source = self._listed[int(row)]
        # A set of replays is never listed as one row, so if this is one the file has changed since.
        if isinstance(found := await self._read(source), list):
            raise PageError("fileUnreadable")
        await self._open(source, found, reopen)

    async def add_all(self) -> None:
        """It need not wait for the rest of a long list."""
        sources, self._replays, self._unlisted = self._replays + self._unlisted[::-1], [], []
        self._listing.cancel()
        if sources:  # A second click finds none.
            await self._import_all(sources, True)

    async def _open_one(self, source: Source) -> None:
        try:
            if isinstance(found := await self._read_saying_so(source), list):
                self._listing.start_instead(self._list(found))
                return
            await self._open(source, found, None)
        except InputError as error:
            if error.code == "file-export":
                await self._import_all([source], True)
                return
            self._page.display.notify([_about(source, error.as_phrase())])
            self._browser.close_dialog()

    async def _read_saying_so(self, source: Source) -> Openable | list[Source]:
        async def say_so() -> None:
            await self._browser.sleep(_PATIENCE_MS)
            self._page.display.notify([phrase("readingFile", name=source.name)])

        self._page.display.hide_notice()
        patience = self._browser.start(say_so())
        try:
            return await self._read(source)
        finally:
            if patience.is_done:
                self._page.display.hide_passing_notice()
            patience.cancel()

    async def _open(self, source: Source, found: Openable, go_back: Handler | None) -> None:
        await self._show(found, go_back)
        if not (isinstance(found, dict) and "race" in found):  # That may show a dialog of its own.
            self._browser.close_dialog()
        if isinstance(found, FoundReplay) and found.doubt:
            self._page.display.notify([_about(source, found.doubt)])

    async def _list(self, sources: list[Source]) -> None:
        self._listed, self._replays = [], []
        waiting = self._unlisted = sources[::-1]
        self._show_rows([])
        self._browser.open_dialog("files")
        while waiting:
            done, source = len(self._listed), waiting[-1]
            progress = phrase("readingFiles", done=done, count=done + len(waiting))
            self._page.display.report("files", [progress])
            can_open = True
            try:
                if isinstance(found := await self._read(source), list):
                    waiting[-1:] = found[::-1]
                    continue
                details = _describe(found)
                self._replays += [source] * isinstance(found, FoundReplay)
            except InputError as error:
                details, can_open = [error.as_phrase()], False
                if error.code == "file-export" and not isinstance(source.content, bytes):
                    details = [*await self._import_all([source], False)]
            row = Row(
                id=str(done), title=[source.name], details=details, date=None, figures=[],
                isWon=False, canOpen=can_open,
            )  # fmt: skip
            waiting.pop()
            self._show_rows([row])
            self._listed.append(source)
            # A small replay is read without a break, so a set of thousands would freeze the page.
            await self._browser.next_task()
        self._page.display.report("files", [])

    def _show_rows(self, rows: list[Row], focus: str | None = None) -> None:
        kept, can_add = len(self._listed), bool(self._replays)
        self._page.display.show(
            files={"kept": kept, "rows": rows, "canAdd": can_add, "focus": focus}
        )

    async def _read(self, source: Source) -> Openable | list[Source]:
        content = await read_source(self._browser, source, formats.MAX_BYTES)
        return await self._browser.in_slices(_parse(source.name, content))


def _about(source: Source, cause: Phrase) -> Phrase:
    return phrase("fileRefused", name=source.name, cause=cause)


def _parse(name: str, content: bytes) -> Stages[Openable | list[Source]]:
    if formats.format_of(name, content) == "link":
        link, *others = links_in(content)
        if not (others or "replay" in link or "puzzle" in link):
            return link
    if files := formats.split(name, content):
        return list(starmap(Source, files.items()))
    reading = yield from formats.read_in_stages(name, content, whole_path=False)
    held = reading.content
    if isinstance(held, PlainPosition):
        return held
    if isinstance(held, Layout):
        return {"board": held.code()}
    yield None
    replay = yield from Replay.in_stages(held)
    doubt = reading.doubt(replay.final.board.outcome)
    yield None  # The page draws straight after the last slice, so that one is kept short.
    return FoundReplay(replay, reading.mode, doubt.as_phrase() if doubt else None)


def _describe(found: Openable) -> Label:
    if isinstance(found, PlainPosition):
        return [level_name(found.size), phrase("file.position")]
    if isinstance(found, dict) and "race" in found:
        return [level_name(read_race(found).layout.size), phrase("kind.race")]
    if not isinstance(found, FoundReplay):
        if "daily" in found or "bot" in found:
            return [phrase("daily" if "daily" in found else "writeBot")]
        size = read_link(found).settings.size
        return [level_name(size), phrase("file.board")]
    game, outcomes = found.replay.final, {"won": "outcomeWon", "lost": "outcomeLost"}
    outcome = phrase(outcomes.get(game.board.outcome or "", "unfinished"))
    doubts = [found.doubt] if found.doubt else []
    return [level_name(game.record.settings.size), outcome, game_time(game.time), *doubts]
