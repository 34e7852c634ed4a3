"""Merges an export into the history, a piece at a time, so that its size costs no memory."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..basics.errors import InputError, PageError
from ..basics.stages import Stages
from ..browser.database import StoreError
from ..browser.files import File, read_bytes
from ..browser.storage import read_json
from ..formats.sniffing import is_export
from ..history import ids
from ..learn.entries import is_entry
from ..messages import Text, phrase
from .drafts import add_drafts
from .exporting import FORMAT, VERSION
from .import_notes import end_import, note_import
from .merging import checked, fact_writes
from .store import Store
from .tables import StoredGame, has_id, is_finished

# A file that shows no sign of being an export in its first piece is refused without reading on.
_PIECE_BYTES = 1_000_000
_BATCH = 200


class StoppedError(Exception):
    """`on_progress` may raise it, to end an import after the piece that has just been read."""


class Import:
    def __init__(self, store: Store, file: File, take_choices: Callable[[object], None]) -> None:
        self._store, self._browser, self._file = store, store.browser, file
        self._take_choices = take_choices
        # How many games met each outcome of a merge, and a few other figures for the report.
        self._counts = Counter[str]()
        # By family, since two copies of one game must not be merged in the same batch.
        self._batch: dict[str, StoredGame] = {}
        # The database takes one batch while the next is checked.
        self._storing = self._browser.task_group()
        self._failure: StoreError | None = None

    async def run(self, on_progress: Callable[[float], None]) -> Text:
        """Answers with what to tell the player."""
        notes = await note_import(self._store, self._file["name"])
        on_progress(0)
        try:
            report = await self._read(on_progress)
        except (PageError, StoppedError) as error:
            await self._storing.all_done()
            report = [phrase("importStopped", added=self._counts["added"])]
            report += [error.as_phrase()] if isinstance(error, PageError) else []
        await end_import(self._store, notes)
        return report

    async def _read(self, on_progress: Callable[[float], None]) -> Text:
        size, begun = self._file["size"], bytearray()
        for start in range(0, size, _PIECE_BYTES):
            piece = await read_bytes(self._browser, self._file, start, _PIECE_BYTES)
            if not (start or is_export(piece)):
                break
            # A line that the piece's end has cut waits for the next piece.
            cut = max(map(piece.rfind, b"\r\n")) + 1 if start + len(piece) < size else len(piece)
            lines = (begun + piece[:cut]).splitlines() if cut else []
            begun = bytearray(piece[cut:]) if cut else begun + piece
            for line in filter(None, map(bytearray.strip, lines)):
                if not await self._take_line(line.decode("utf-8-sig", "replace")):
                    return [phrase("exportNewer")]
            await self._send_batch()
            on_progress((start + len(piece)) / size)
        await self._wait_for_database()
        return self._report()

    async def _take_line(self, text: str) -> bool:
        """False if the file is from a newer release."""
        counts, line = self._counts, None
        with suppress(ValueError, RecursionError):
            line = read_json(text)
        if isinstance(line, dict) and line.get("format") == FORMAT:
            if not counts["lines"] and _whole(line.get("version")) > VERSION:
                return False
            await self._take_header(line)
        elif line and has_id(line):
            family = ids.family(line["id"])
            if family in self._batch or len(self._batch) == _BATCH:
                await self._send_batch()
            self._batch[family] = {**line, "aside": True}
        elif text and (counts["lines"] or '"id"' in text):
            counts["damaged"] += 1
        counts["lines"] += bool(text)
        return True

    async def _take_header(self, header: dict[str, Any]) -> None:
        bests, entries = header.get("bestTimes"), header.get("progress")
        times = list(map(list, bests.items())) if isinstance(bests, dict) else []
        await self._store.games.run(*fact_writes(times, header.get("seen")))
        self._take_choices(header.get("settings"))
        if isinstance(entries, list):
            self._counts["entries"] += await self._store.add_entries(
                list(filter(is_entry, entries))
            )
        new, kept = add_drafts(self._browser, header.get("drafts"))
        self._counts.update(drafts=kept, unsaved_drafts=new - kept)
        races = header.get("races")
        for row in races if isinstance(races, list) else []:
            self._counts[f"{await self._store.merge_race(row)} races"] += 1
        self._counts.update(promised=_whole(header.get("games")), headers=1)

    async def _send_batch(self) -> None:
        given, self._batch = list(self._batch.values()), {}
        sound = await self._browser.in_slices(self._check(given))
        await self._wait_for_database()
        self._storing.start(self._merge(sound))
        await self._browser.next_task()

    def _check(self, games: list[StoredGame]) -> Stages[list[StoredGame]]:
        sound = []
        for game in games:
            try:
                sound.append((yield from checked(game)))
            except InputError as error:
                self._counts["newer" if error.code == "record-version" else "damaged"] += 1
            yield 0
        return sound

    async def _merge(self, games: list[StoredGame]) -> None:
        try:
            for game, merged in zip(games, await self._store.merge(games, False), strict=True):
                # The end of a game that was unfinished here is a new game in the history.
                is_new = merged.outcome == "updated" and is_finished(game)
                self._counts["added" if is_new else merged.outcome] += 1
                self._counts["undone"] += merged.undoes_loss
        except StoreError as error:
            self._failure = error

    async def _wait_for_database(self) -> None:
        await self._storing.all_done()
        if self._failure:
            raise self._failure

    def _report(self) -> Text:
        counts = self._counts
        present, damaged = counts["present"] + counts["behind"], counts["damaged"]
        readable = present + sum(counts[name] for name in ("added", "updated", "mended", "newer"))
        if not (counts["headers"] or readable):
            return [phrase("notAnExport")]
        others = [
            phrase("importedFurther", count=counts["updated"]),
            phrase("importedPlayedOn", count=counts["undone"]),
            phrase("importedMended", count=counts["mended"]),
            phrase("importedProgress", count=counts["entries"]),
            phrase("importedRaces", count=counts["added races"]),
            phrase("importedDrafts", count=counts["drafts"]),
            phrase("importedDraftsNot", count=counts["unsaved_drafts"]),
            phrase("importedBadRaces", count=counts["damaged races"]),
            phrase("importedNewer", count=counts["newer"] + counts["newer races"]),
            phrase("importedCut", count=max(0, counts["promised"] - readable - damaged)),
        ]
        others = [sentence for sentence in others if sentence["values"]["count"]]
        games = phrase("imported", added=counts["added"], present=present, damaged=damaged)
        return [
            *([] if counts["drafts"] and not (readable or damaged) else [games]),
            *others,
            *([] if counts["headers"] else [phrase("importedNoHeader")]),
        ]


def _whole(value: object) -> int:
    return value if type(value) is int else 0
