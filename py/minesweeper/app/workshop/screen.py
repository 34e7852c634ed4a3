"""The bot editor: the code, the buttons that run it, and the tasks."""

from collections.abc import Mapping
from functools import partial

from ...basics.errors import InputError
from ...geometry.size import LEVELS
from ...messages import Text, phrase
from ...store.drafts import MOST_CHARACTERS
from ..opener import Moment, Opener
from ..page import Page
from ..screen import Handler, Screen, still_board
from ..view import BoardView, Choice
from .bench import PAUSES, Bench
from .documents import Document
from .ladder import SEEDS, TASK_LEVEL, TASKS
from .playing import BotGame, Entrant, Score
from .sandbox import SandboxRequests, SiteFacts
from .scores import Ladder, note_try, score_rows

# In localStorage.
_WITHOUT_SOLVER = "bot-without-solver"


class WorkshopScreen(Screen):
    name = "workshop"

    def __init__(self, page: Page, opener: Opener, site: SiteFacts) -> None:
        self._page, self._browser, self._opener, self._site = page, page.browser, opener, site
        self._document = Document(page.browser)
        self._ladder, self._bench = Ladder(page), Bench(page)
        self._level, self._losses = TASK_LEVEL, dict[int, BotGame]()
        self._has_solver = not page.browser.local.read(_WITHOUT_SOLVER)
        behind = page.screen.draw()
        self._behind = still_board(behind["size"], behind["cells"], behind["minesLeft"])

    @classmethod
    async def open(cls, page: Page, opener: Opener, link: str) -> None:
        """`link` is the code as a link has it, or is empty."""
        screen = cls(page, opener, await SandboxRequests(page.browser).describe_site())
        await screen._ladder.load()
        screen._document.open_latest()
        refusal = []
        try:
            if link:
                screen._document.open_link(link)
        except InputError as error:
            refusal = [error.as_phrase()]
        page.switch_to(screen)
        screen._show_document(refusal)

    def enter(self) -> None:
        self._bench.sandbox.open()

    def leave(self) -> None:
        self._bench.sandbox.close()
        self._bench.stop()

    def catch_up(self) -> None:
        async def reload_ladder() -> None:
            await self._ladder.load()
            self._page.display.redraw()

        self._page.screen_tasks.start(reload_ladder())

    def allow_coach(self, aid: str) -> None:
        """The board that the coach would speak of is out of sight."""

    def buttons(self) -> Mapping[str, Handler]:
        bench = self._bench
        return {
            "new-game": lambda: None,  # Its keys would throw the player out.
            "bot-run": lambda: bench.watch(self._entrant(), is_stepping=False),
            "bot-step": lambda: bench.watch(self._entrant(), is_stepping=True),
            "bot-stop": bench.stop,
            "bot-measure": self._measure,
            "bot-download": self._download,
            "bot-share": self._share,
            "bot-new": self._begin_anew,
            "bot-delete": self._delete,
            **{f"bot-loss-{seed}": partial(self._open_loss, seed) for seed in self._losses},
        }

    def fill_in(self, field: str, text: str) -> None:
        self._page.display.hide_passing_notice()
        if field == "code":
            self._document.change(text)
        elif field == "draft" and text:
            self._document.open_draft(text)
            self._show_document([])
        elif field == "level" and text in SEEDS:
            self._level, self._losses = text, {}
            self._bench.clear(LEVELS[text], [phrase("botReady")])
        elif field == "task" and text in TASKS:
            self._ladder.shown = text
        elif field == "speed" and text in map(str, range(len(PAUSES))):
            self._bench.speed = int(text)
        elif field == "without-solver":
            self._bench.stop()
            self._has_solver = text != "true"
            self._browser.local.write(_WITHOUT_SOLVER, not self._has_solver)
        self._page.display.redraw()

    def draw(self) -> BoardView:
        document, level, wheel = self._document, self._level, self._site["wheel"]
        boards = f"--size {level} --seed {SEEDS[level].start} --games {len(SEEDS[level])}"
        self.link = document.link or "#bot"
        warning = [phrase("botFromLink")] if document.link else []
        if not document.is_saved:
            is_long = len(document.code) > MOST_CHARACTERS
            warning = [phrase("botTooLong" if is_long else "botNotSaved", limit=MOST_CHARACTERS)]
        self._page.display.show_changed(
            workshop={
                "drafts": document.choices(),
                "draft": document.draft["id"] if document.draft else "",
                "warning": warning,
                "levels": [Choice(value=name, label=[phrase(name)]) for name in SEEDS],
                "level": level,
                "speed": self._bench.speed,
                "topSpeed": len(PAUSES) - 1,
                "isWithoutSolver": not self._has_solver,
                "tasks": self._ladder.tasks(),
                "scores": score_rows(self._page, level, self._site["rivals"][level]),
                "losses": list(self._losses),
                "install": wheel and f"pip install {self._page.site.rpartition('/')[0]}/{wheel}",
                "command": f"minesweeper bot --with bot.py {boards}",
            }
        )
        return self._behind

    def _entrant(self) -> Entrant:
        return Entrant(self._document.code, self._has_solver, LEVELS[self._level])

    def _show_document(self, text: Text) -> None:
        self._losses = {}
        self._bench.clear(LEVELS[self._level], text or [phrase("botReady")])
        self._bench.sandbox.renew()
        self._page.display.show(botCode=self._document.code)
        self._page.display.redraw()

    def _measure(self) -> None:
        level, entrant, is_own = self._level, self._entrant(), not self._document.link

        def take(score: Score) -> Text:
            self._losses = score.losses
            note_try(self._page, level, score.wins)
            self._page.display.redraw()
            told = phrase("botWon", wins=score.wins, games=len(SEEDS[level]), level=phrase(level))
            return [told, *self._ladder.take(level, score.wins, entrant.has_solver, is_own)]

        self._bench.measure(entrant, SEEDS[level], take)

    def _open_loss(self, seed: int) -> None:
        game = self._losses[seed]
        row, column = game.layout.grid.place(game.cells[-1])
        told = phrase("botCounts", row=row - 1, column=column - 1)
        moment = Moment(len(game.cells) - 1, (row, column), [told], has_remark=True)
        record = game.after(len(game.cells)).record
        self._opener.watch_moment(record, moment, partial(self._page.switch_to, self))

    def _download(self) -> None:
        self._browser.append_to_file("bot.py", self._document.code)
        self._browser.save_file("bot.py")

    def _share(self) -> None:
        self._page.pass_on([phrase("inviteToRun")], self._document.as_link())

    def _begin_anew(self) -> None:
        self._document.begin_anew()
        self._show_document([])

    async def _delete(self) -> None:
        if await self._browser.confirm([phrase("confirmDeleteBot")]) and self._page.screen is self:
            self._document.delete()
            self._show_document([])
