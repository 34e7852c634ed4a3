"""The first screen: the live game, with its controls and its result."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Literal

from ...geometry.grid import Place
from ...geometry.size import LEVELS, levels_of
from ...messages import Phrase, phrase
from ...play.comforts import finished_numbers
from ...play.leaving import Departure
from ...play.session import InputKind, Status
from ...records.category import Category
from ...records.replay import Replay
from ...rules.game import Move
from ...rules.view import COVERED, FLAG
from ..autoplay import Autoplay
from ..coach import Subject
from ..dealing import Dealer
from ..live import LiveGame
from ..opener import Opener
from ..racing.contest import Contest
from ..result import GameResult
from ..screen import Handler, Offered, Screen, board_of, subject_of, without_mines
from ..view import BoardView
from ..words import daily_name, day_name, kind_name, level_name
from .feedback import counters_of, effect_of, move_in_words, tip_for


class PlayScreen(Screen):
    name = "play"
    keys: ClassVar = {"p": "pause", "1": "beginner", "2": "intermediate", "3": "expert"}

    def __init__(self, live: LiveGame, dealer: Dealer, bot: Autoplay, opener: Opener) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._dealer, self._bot, self._opener = dealer, bot, opener
        self.result: GameResult | None = None
        self.contest = Contest(live)
        self.contest.on_news = self._say_contest
        # The cell that the pointer is on.
        self._pointer: int | None = None
        live.on_begin, live.on_change = self._welcome, self._follow
        self._buttons: dict[str, Handler] = {
            "new-game": partial(self._restart, "restart"),
            "new-game-by-tap": self._restart_by_tap,
            "retry": self._retry,
            "pause": self._toggle_pause,
            "analyse": self._analyse,
            "first-lesson": self._take_lesson,
            "bot": bot.take_over,
            "bot-toggle": bot.toggle,
            "bot-step": bot.step,
            "bot-close": bot.dismiss,
            **{name: partial(self._play_level, name) for name in LEVELS},
        }

    def leave(self) -> None:
        self._bot.dismiss()
        self._live.pause()

    def buttons(self) -> Mapping[str, Handler]:
        buttons = self._buttons.copy()
        if self._live.session.is_under_way:
            buttons["give-up"] = self._live.give_up
        if self._dealer.is_searching:
            buttons["close"] = self._dealer.cancel
        return buttons

    def actions(self) -> Mapping[str, Offered]:
        if not (result := self.result):
            return {}
        live, opener = self._live, self._opener
        watch = opener.watch_live
        actions = {}
        if result.was_avoidable:  # The player is asked to find the safe cell before being told.
            actions["seeWhy"] = Offered(
                partial(opener.learn, {"name": "loss", "about": ""}), "main"
            )
        elif result.hit_mine:
            actions["seeWhy"] = Offered(partial(watch, explains=result.cell_to_explain), "always")
        else:
            actions["watch"] = Offered(watch, "wide" if result.is_won else "always")
        if self._page.is_detailed:
            break_down = partial(opener.break_down, live.game, live.game.record, watch)
            actions["breakdown"] = Offered(break_down, "wide")
        if result.hit_mine:
            actions["undo"] = Offered(lambda: self._page.go(self._undo()))
        actions["retryBoard"] = Offered(self._retry)
        share = partial(opener.share, live.game, live.game.record, None, is_own=True)
        if self.contest.has_rivals:
            actions["results"] = Offered(share, "always" if result.was_avoidable else "main")
        else:
            actions["share"] = Offered(share, "always" if result.is_won else "never")
        return actions

    def take_input(self, kind: InputKind, x: int, y: int) -> None:
        live, session, now = self._live, self._live.session, self._browser.now
        if self.result:
            return
        if kind == "hold" or kind == "let-go":
            session.hold((x, y) if kind == "hold" else None)
            self._page.display.redraw()
            return
        if kind == "hover":  # It adds to the pointer's path, and changes nothing on the screen.
            if session.status == "playing":
                session.send(now, "mv", x, y)
            return
        cell = self._pointer = session.game.cell_at(x, y)
        # A flag would keep the cell shut, though the hint has just said that the flag is wrong.
        if kind in ("dig", "lr") and cell is not None and self._is_flagged_wrongly(cell):
            session.send(now, "mark", x, y)
        move = session.send(now, kind, x, y)
        live.changed(self._dealer.deal_if_quick() or move)

    def does_tap_flag(self, place: Place) -> bool:
        """Where the page itself says that a cell is safe, a tap digs it even in flag mode."""
        session = self._live.session
        game = session.game
        is_start = place == self._start() and game.view.signs[game.grid.cell_of(*place)] == COVERED
        is_shown_safe = session.is_blank or is_start or self._is_proved_safe(place)
        return self._page.preferences.chosen["flagMode"] and not is_shown_safe

    def subject(self) -> Subject | None:
        return subject_of(self._live.game) if self._live.session.status == "playing" else None

    def allow_coach(self, aid: Literal["hint", "odds"]) -> Subject | None:
        if self.subject() and self.contest.is_first_try and not self._live.game.was_assisted:
            offer = phrase("helpAnyway"), partial(self._help_anyway, aid)
            self._page.display.notify([phrase("raceHelped")], [offer])
            return None
        if subject := self.subject():
            if aid == "hint":  # Its next move would close the hint.
                self._bot.stop()
            self._live.take_advice()
        return subject

    def catch_up(self) -> None:
        """Another tab may have had a link with more results, or have played this board."""
        if self.contest.has_rivals or self._live.game.record.daily:
            self.contest.refresh()

    def draw(self) -> BoardView:
        session, page, result, now = self._live.session, self._page, self.result, self._browser.now
        game, status, awaited = session.game, session.status, session.awaited_start
        sunk = (
            0 if result else game.buttons.sunk(self._pointer) if awaited is None else 1 << awaited
        )
        board = board_of(session.shown(), sunk)
        board["kind"] = kind_name(Category.of(game.record))
        board["status"], board["time"], board["timedAt"] = status, session.time(now), now
        if self.contest.has_rivals and not game.record.daily:
            board["kind"] = [phrase("kind.race")]
        if start := self._start():
            board["marks"]["start"] = [start]
        if result:
            board["marks"]["chorded"] = result.chorded
        elif page.preferences.chosen["dimFinished"]:
            board["dimmed"] = game.grid.digits(finished_numbers(game.view))
        shows_counters = page.is_detailed and page.preferences.chosen["counters"]
        page.display.show_changed(
            counters=counters_of(game) if shows_counters and session.is_under_way else None,
            challenge=self.contest.challenge if status == "ready" else [],
            play={
                "tip": tip_for(game.record, start) if status == "ready" else [],
                "lesson": self._lesson_offer() if status == "ready" else None,
                "result": result.view() if result else None,
                "isNewGameMain": bool(
                    result and not (result.was_avoidable or self.contest.has_rivals)
                ),
                "bot": self._bot.state,
                "search": self._dealer.progress,
            },
        )
        self.contest.draw()
        game.grid.free_emptied_sets()
        return board

    def _lesson_offer(self) -> Phrase | None:
        grid, page = self._live.game.grid, self._page
        if not grid.is_standard:
            return phrase("help" if page.knows(grid.variant) else "variantLesson")
        return phrase("firstLesson") if page.is_newcomer and not self.contest.challenge else None

    def _take_lesson(self) -> None:
        grid = self._live.game.grid
        self._page.note_knows(grid.variant)
        self._opener.learn(
            {"name": "lesson", "about": "numbers" if grid.is_standard else grid.variant}
        )

    def _help_anyway(self, aid: Literal["hint", "odds"]) -> None:
        self._live.take_advice()
        if (subject := self.allow_coach(aid)) and aid == "hint":
            self._page.coach.open_hint(subject, None)
        elif subject:
            self._page.coach.switch_odds(True)

    def _start(self) -> Place | None:
        """The cell that is marked as safe, before the first click."""
        game = self._live.game
        start = game.record.start
        return None if start is None or game.started else game.grid.place(start)

    def _is_proved_safe(self, place: Place) -> bool:
        return place in self._page.coach.marks.get("lit-safe", ())

    def _is_flagged_wrongly(self, cell: int) -> bool:
        game = self._live.game
        return game.view.signs[cell] == FLAG and self._is_proved_safe(game.grid.place(cell))

    def _welcome(self) -> None:
        page, game, start = self._page, self._live.game, self._start()
        self.result = self._pointer = None
        self.contest.begin()
        self._dealer.stop()
        self._bot.dismiss()
        page.coach.clear()  # Left on, the odds would make this game an assisted one unasked.
        page.go_home()
        if page.has_arrived:
            self._browser.end_gestures()
        last = game.grid.place(game.last_move.cell) if game.last_move else None
        self._browser.enter_game(self._live.saver.id, start or last)
        daily, size = game.record.daily, game.record.settings.size
        level = level_name(size)
        if daily:
            level = daily_name(daily, size) or phrase("dailyOf", day=day_name(daily, "full"))
        told = [phrase("sayNewGame", level=level, mines=game.mines_left)]
        told += tip_for(game.record, start) if start else []
        self._browser.say([phrase("paused")] if self._live.session.status == "paused" else told)

    def _say_contest(self) -> None:
        if self._page.is_home and self.result:
            self.result.say()
        elif self._page.is_home and self.contest.challenge and self._live.session.status == "ready":
            self._browser.say(
                self.contest.challenge + tip_for(self._live.game.record, self._start())
            )

    def _follow(self, move: Move | None, before: Status) -> None:
        page, game, status = self._page, self._live.game, self._live.session.status
        has_ended = bool(game.board.outcome) and not self.result
        self._dealer.follow()
        page.display.redraw()
        if has_ended:
            self.result = GameResult(self._live, self.contest)
            self.contest.end()
            self._bot.dismiss()
            if status == "won":
                page.note_knows_the_rules()
                page.note_knows(game.grid.variant)
        if not page.is_home:
            return
        if has_ended or (status == "paused" != before):
            self._browser.end_gestures()
        if move or has_ended:
            page.display.hide_passing_notice()
        if move:
            if move.targets & game.view.struck and not has_ended:
                left = game.board.lives - game.board.lives_lost
                page.display.notify([phrase("struckMine", count=left)])
            if effect := effect_of(game, move):
                page.play_effect(effect, game.grid.place(move.cell))
            # After a loss, the verdict says so itself.
            if move.ruling == "chance" and not game.board.exploded:
                page.display.notify([phrase("leftToChance")])
        if self.result and has_ended:
            self.result.say()
        elif move:
            self._browser.say([move_in_words(game, move)])
        elif status != before and "paused" in (status, before):
            self._browser.say([phrase("paused" if status == "paused" else "resumed")])

    def _restart(self, departure: Departure) -> None:
        self._live.start_new(departure)
        self._browser.take_update()
        self._browser.focus_board()

    def _restart_by_tap(self) -> None:
        """On a blank board it does nothing, or a double tap would remove the offer to go back."""
        if not self._live.session.is_blank:
            self._restart("restart-by-tap")

    def _play_level(self, name: str) -> None:
        """The key of the level in play restarts, as N does."""
        current = self._live.game.record.settings.size
        is_same = (size := levels_of(current.variant)[name]) == current
        self._live.choose_level(size, "restart" if is_same else "switch")
        self._browser.focus_board()

    def _retry(self) -> None:
        live = self._live
        record = live.game.record
        if live.session.is_under_way and record.origin == "daily" and record.settings.lives > 1:
            self._page.display.notify([phrase("finishTheDaily")])  # It would cost the whole day.
        elif live.session.status != "ready":
            live.begin(live.same_board(live.game), "restart")
        self._browser.focus_board()

    def _toggle_pause(self) -> None:
        (self._live.resume if self._live.session.status == "paused" else self._live.pause)()
        self._browser.focus_board()

    def _analyse(self) -> None:
        self._live.take_advice()
        self._opener.analyse(without_mines(self.draw()))

    async def _undo(self) -> None:
        replay = await self._browser.in_slices(Replay.in_stages(self._live.game.record))
        self._live.begin(replay.continuation(len(replay.actions)))
        self._live.resume()
        self._browser.focus_board()
