"""What is said of the live game once it is over.

The full verdict on a loss, and how a win compares with the history, come a moment later, so that
the last click is drawn without waiting for them.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from ..basics.errors import InputError, UndecidedError
from ..geometry.grid import Place
from ..messages import Text, phrase
from ..records.figures import Figures
from ..records.ranking import why_unranked
from ..rules.record import without_path
from ..solver.odds import Solver
from .live import LiveGame
from .racing.contest import Contest
from .thinking import MOST_REVIEWED_CELLS, QUICK_WORK, excuse, think
from .view import ResultView
from .words import game_figures, game_time

if TYPE_CHECKING:
    from ..coach.verdict import Verdict
    from .comparing import Placing

_WEEK_MS = 7 * 86_400_000


class GameResult:
    def __init__(self, live: LiveGame, contest: Contest) -> None:
        self._contest = contest
        self._live, self._page, self._browser = live, live.page, live.page.browser
        game = self._game = live.game
        self._figures = Figures.of(game)
        self.is_won, self.hit_mine = self._figures.won, bool(game.board.exploded)
        # On the move that hit a mine, and what to say of that.
        self.verdict: Verdict | None = None
        self._of_loss: Text = []
        self._hindsight: Text = []
        self._guesses: Text = []
        self.comparison: Placing | None = None
        self._comparing = live.tasks.start(self._compare(is_just_over=True))
        if self.hit_mine:
            self._judge_loss()
        elif self.is_won and game.grid.span <= MOST_REVIEWED_CELLS:
            live.tasks.start(self._find_guesses())

    @property
    def was_avoidable(self) -> bool:
        """Whether a cell was safe, which the player can now be asked to find."""
        return bool(self.verdict and self.verdict.was_avoidable and self._game.view.opened)

    @property
    def cell_to_explain(self) -> Place | None:
        """Reasoning it out would have avoided the loss."""
        proof = self.verdict.proof if self.verdict else None
        return None if proof is None else self._game.grid.place(proof)

    @property
    def chorded(self) -> list[Place]:
        """The number whose chord opened a mine."""
        move = self._game.last_move
        return [self._game.grid.place(move.cell)] if move and self._hindsight else []

    def compare_again(self) -> None:
        """After games have been deleted or imported."""
        self._live.tasks.start(self._compare(is_just_over=False))

    def view(self) -> ResultView:
        compared, is_detailed = self.comparison, self._page.is_detailed
        is_new_best = bool(compared and compared.is_new_best)
        streak = compared.streak if compared else []
        # Without detailed figures there is one sentence. A new best and the streak are labels
        # beside it. Why a win is not ranked matters more than its guesses, and they matter more
        # than the time to beat.
        has_remark = why_unranked(self._game) or (compared and compared.remark and not is_new_best)
        guesses = (
            self._guesses
            if is_detailed or not (has_remark or streak or self._contest.verdict)
            else []
        )
        gives_way = guesses and not (is_detailed or is_new_best)
        figures = game_figures(self._figures) if is_detailed else []
        if figures and self.is_won and self._game.was_paused:
            figures[0] = "timePaused", figures[0][1]
        return {
            "headline": phrase("won" if self.is_won else "lost" if self.hit_mine else "gaveUp"),
            "time": game_time(self._figures.time_ms),
            "detail": [] if gives_way else self._of_win() if self.is_won else self._of_loss,
            "hindsight": self._hindsight,
            "race": self._contest.verdict,
            "streak": streak,
            "guesses": guesses,
            "isNewBest": is_new_best,
            "figures": figures,
        }

    def say(self) -> None:
        view = self.view()
        told = [
            view["headline"],
            *view["race"],
            *view["detail"],
            *view["hindsight"],
            *view["guesses"],
        ]
        self._browser.say([*told, phrase("time"), view["time"]])

    def _of_win(self) -> Text:
        game, compared = self._game, self.comparison
        if why := why_unranked(game):  # A race and a practice each say more than this.
            is_plain = self._contest.has_rivals or (why == "given" and game.board.lives > 1)
            return [] if is_plain else [phrase(f"unranked.{why}")]
        if not compared:
            return []
        text = compared.remark
        if compared.best_time is not None and not (
            text or compared.streak or self._contest.verdict
        ):
            text = [phrase("yourBestIs", time=game_time(compared.best_time))]
        if self._page.is_detailed and compared.is_no_flag_best:
            return [*text, phrase("newNoFlagBest")]
        if self._page.is_detailed and game.record.has_auto_flags and not game.buttons.right:
            return [*text, phrase("flaggedForYou")]
        return text

    def _announce(self, is_news: bool) -> None:
        self._page.display.redraw()
        if is_news and self._page.is_home:
            self.say()

    def _judge_loss(self) -> None:
        from ..coach.verdict import first_move, judge  # The page starts without these.
        from ..coach.wording import word_wrong_flags

        game, move = self._game, self._game.last_move
        assert move
        self._hindsight = word_wrong_flags(game)
        if not game.view.opened:
            return self._take_verdict(first_move(game))
        self._of_loss = [phrase("leftToChance")] * (move.ruling == "chance") + [phrase("thinking")]
        with suppress(UndecidedError):
            position, solver = game.position(), Solver(QUICK_WORK)
            self._take_verdict(judge(position, solver.chances(position), move, solver))
        # Whether a forced guess was the best one takes far longer to work out.
        if not self.verdict or self.verdict.kind == "forced":
            self._live.tasks.start(self._judge_in_full())
        return None

    async def _judge_in_full(self) -> None:
        await self._browser.after_paint()
        from . import questions

        position, move = self._game.position(), self._game.last_move
        assert move
        try:
            asked = questions.full_verdict, position, move, self.verdict
            self._take_verdict(await think(self._browser, position.size, *asked))
        except InputError as error:
            if not self.verdict:
                self._of_loss = [*self._of_loss[:-1], excuse(error)]
        self._announce(bool(self.verdict and self.verdict.is_best_guess))

    def _take_verdict(self, verdict: "Verdict") -> None:
        from ..coach.wording import word_verdict

        self.verdict = verdict
        self._of_loss = word_verdict(verdict, self._game.grid, not self.was_avoidable)

    async def _find_guesses(self) -> None:
        await self._comparing  # The best time matters more, and a speed player has often moved on.
        await self._browser.after_paint()
        from . import questions

        record = without_path(self._game.record)
        with suppress(InputError):
            size = record.settings.size
            if count := await think(self._browser, size, questions.needless_guesses, record):
                self._guesses = [phrase("wonWithGuesses", count=count)]
                self._announce(True)

    async def _compare(self, is_just_over: bool) -> None:
        if not (self.is_won or self._game.record.daily):
            return
        saver, browser = self._live.saver, self._browser
        await browser.next_task()
        from .comparing import compare

        loaded = await self._page.history()
        game_id = None if saver.is_behind else saver.id
        self.comparison = None
        if loaded.is_whole:
            self.comparison = compare(loaded.history, self._game, game_id, browser.clock)
        is_new_best = is_just_over and bool(self.comparison and self.comparison.is_new_best)
        self._announce(is_new_best)
        if is_new_best:
            self._page.play_effect("best", None)
        if self.is_won:
            self._ask_to_persist(is_new_best)

    def _ask_to_persist(self, is_new_best: bool) -> None:
        """A browser that has said no may say yes once the site is used more, so this asks again.

        Firefox shows the player a prompt, so it is only after a new best time or a week's wait.
        """
        local, date = self._browser.local, self._browser.clock[0]
        asked = local.read("asked-to-persist")
        is_due = is_new_best or type(asked) is not int or date - asked > _WEEK_MS
        if is_due and not self._page.has_asked_to_persist:
            self._page.has_asked_to_persist = True
            local.write("asked-to-persist", date)
            self._browser.ask_to_persist()
