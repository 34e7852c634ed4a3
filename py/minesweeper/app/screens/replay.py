"""Watching a finished game: playback, stepping through its moves, and the review of each."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from ...basics.errors import InputError
from ...geometry.grid import Place
from ...messages import Text, phrase
from ...records.figures import Figures
from ...records.replay import Replay
from ...rules.game import GameState
from ...rules.record import without_path
from ..autoplay import Autoplay
from ..coach import Subject
from ..live import LiveGame
from ..opener import Moment, Opener, Shows
from ..screen import Handler, Offered, Screen, board_of, subject_of, without_mines
from ..thinking import excuse, think
from ..view import Badge, BoardView
from ..words import clicks, game_figures, place_name

if TYPE_CHECKING:  # The replay is shown before the code for its review is imported.
    from ...coach.commentary import Commentary, Remark
    from ..fewest_clicks import FewestClicks

_TRAIL_MS = 900
_GRAVITY = ("mine", "needless", "flag", "forced", "undecided", "wait")
# A hidden tab gets no frames, and playback must not leap ahead when it comes back.
_LONGEST_FRAME_MS = 250


class Watched(NamedTuple):
    replay: Replay
    # `live` is the game that has just ended on the first screen.
    source: Literal["live", "history", "elsewhere"]
    # The link that it came in, and the EVF mode that its file gave it.
    link: str | None = None
    file_mode: int | None = None
    moment: Moment | None = None


class ReplayScreen(Screen):
    name = "replay"
    keys: ClassVar = {"p": "playback", ",": "step-back", ".": "step-on"}

    def __init__(
        self,
        live: LiveGame,
        bot: Autoplay,
        opener: Opener,
        watched: Watched,
        go_back: Handler | None,
    ) -> None:
        self._live, self._page, self._browser = live, live.page, live.page.browser
        self._bot, self._opener, self._watched = bot, opener, watched
        self.link, self.go_back = watched.link, go_back
        self._playing, self._turning = self._browser.task_group(), self._browser.task_group()
        self._commentary: Commentary = {"remarks": [], "summary": [phrase("thinking")]}
        self._shows: Shows = "game"
        self._way: FewestClicks | None = None
        # What is drawn: the game or the best way through its board, at a point and a time in it.
        self._replay, self._played, self._time = watched.replay, 0, 0
        self._game = watched.replay.final

    def enter(self) -> None:
        replay, layout = self._watched.replay, self._watched.replay.record.layout
        # Watching someone else's replay gives its board away.
        if self._watched.source == "elsewhere" and layout:
            self._page.store.note_seen(layout.fingerprint, "")
        self._shows, self._replay = "game", replay
        self._page.display.show(badges=[])
        self._page.screen_tasks.start(self._review())
        if moment := self._watched.moment:
            self._stop_at(moment.played)
            self._follow(moment.cell)
        else:
            self._stop_at(len(replay.actions))
        self._browser.focus_board()

    def leave(self) -> None:
        self._playing.cancel()
        self._turning.cancel()

    def buttons(self) -> Mapping[str, Handler]:
        replay, played = self._replay, self._played
        return {
            "playback": self._toggle_playback,
            "step-on": lambda: self._stop_at(replay.after_next_move(played)),
            "step-back": lambda: self.go_before(replay.after_previous_move(played)),
            "analyse": lambda: self._opener.analyse(without_mines(self.draw()), self.go_back),
            "bot": self._hand_to_bot,
            "retry": self._retry,
        }

    def actions(self) -> Mapping[str, Offered]:
        watched, is_detailed, actions = self._watched, self._page.is_detailed, {}
        final, record = watched.replay.final, watched.replay.record
        if is_detailed:
            actions["breakdown"] = Offered(self._break_down, "wide")
            toggles: dict[str, Shows] = {"bestWay": "way", "lostClicks": "lost"}
            for name, shows in toggles.items():
                is_on = shows == self._shows
                turn = partial(self.turn_to, "game" if is_on else shows)
                actions[name] = Offered(turn, "always" if is_on else "never", is_on)
        if self._shows != "way":
            actions["tryAgain"] = Offered(self._play_on, "never" if is_detailed else "wide")
        actions["retryBoard"] = Offered(self._retry)
        if watched.source == "elsewhere":
            actions["addToHistory"] = Offered(lambda: self._browser.start(self._keep()), "wide")
        is_own = watched.source != "elsewhere"
        share = partial(self._opener.share, final, record, watched.file_mode, is_own)
        actions["share"] = Offered(share, "wide")
        return actions

    def subject(self) -> Subject | None:
        return subject_of(self._game)

    def allow_coach(self, aid: Literal["hint", "odds"]) -> Subject | None:
        """At either end there is nothing to work out, so it goes to the nearest point that has."""
        if aid == "hint":  # The next move would close the hint.
            self._stop()
        if not self._game.is_under_way:
            if (nearest := self._replay.nearest_under_way(self._played)) is None:
                self._page.display.notify([phrase("nothingToAdvise")])
            else:
                self.go_before(nearest)
        return self.subject()

    def cell_to_explain(self) -> Place | None:
        return coming["proof"] if (coming := self._coming()) else None

    def seek(self, time: float) -> None:
        self._stop()
        self._move_to_time(time)
        self._follow(None)

    def go_before(self, played: int) -> None:
        """Stops at a point, with the move that comes next in sight."""
        self._stop_at(played, looks_ahead=True)

    def turn_to(self, shows: Shows) -> None:
        self._turning.start_instead(self._turn_to(shows))

    def draw(self) -> BoardView:
        if self._shows != "game" and not self._page.is_detailed:
            self._shows, self._replay = "game", self._watched.replay
            self._stop_at(len(self._replay.actions))
        game, shows, coming, units = (
            self._game,
            self._shows,
            self._coming(),
            self._replay.record.cell_units,
        )
        board = board_of(game, game.buttons.sunk(self._pointer()))
        board["status"] = game.board.outcome or ("playing" if game.started else "ready")
        board["time"] = self._time
        board["marks"]["coming"] = [coming["cell"]] if coming and coming["cell"] else []
        remark = _in_words(coming) if coming else self._commentary["summary"]
        moment = self._watched.moment
        if moment and moment.played == self._played and shows == "game":
            board["marks"]["coming"] = [moment.cell]
            remark = remark * moment.has_remark + moment.text
        losses = self._way.losses if self._way and shows == "lost" else []
        board["marks"] |= {f"lost-{loss.kind}": loss.places for loss in losses}
        figures = game_figures(counted := Figures.of(game))
        self._page.display.show_changed(
            replay={
                "shows": shows,
                "duration": self._replay.final.time,
                "time": self._time,
                "isPlaying": self._playing.is_busy,
                "trail": [(y / units, x / units) for x, y in self._trail() if shows != "lost"],
                "remark": remark,
                # Nobody played the best way, so it has no time. Its clicks are what matters.
                "figures": [clicks(counted), *figures[1::2]] if shows == "way" else figures,
                "aboutWay": [phrase("wayText", clicks=self._way.clicks)] if self._way else [],
                "legend": [(f"lost-{loss.kind}", loss.in_words()) for loss in losses],
            }
        )
        return board

    def _coming(self) -> "Remark | None":
        """The remark on the move that comes next, unless the replay is at its end."""
        if self._shows == "way" or self._played == len(self._replay.actions):
            return None
        remarks = self._commentary["remarks"]
        at = bisect_left(remarks, self._played, key=lambda remark: remark["played"])
        return remarks[at] if at < len(remarks) else None

    def _trail(self) -> list[tuple[int, int]]:
        events = self._replay.trail(self._time, _TRAIL_MS) if self._played else []
        return [(x, y) for _, _, x, y in events]

    def _pointer(self) -> int | None:
        trail = self._trail()
        return self._game.cell_at(*trail[-1]) if trail and not self._game.board.outcome else None

    def _move_to(self, played: int, time: int) -> None:
        game = self._game = self._replay.game_at(played)
        self._played, self._time = played, time
        if game.started:
            game.play(
                (time + game.started_at, "mv", -1, -1)
            )  # This brings its clock up to the moment.
        self._page.display.redraw()

    def _move_to_time(self, time: float) -> None:
        time = min(max(0, round(time)), self._replay.final.time)
        self._move_to(self._replay.played_by(time), time)

    def _stop_at(self, played: int, looks_ahead: bool = False) -> None:
        self._stop()
        self._move_to(played, self._replay.time_of(played))
        coming = self._coming() if looks_ahead else None
        self._follow(coming["cell"] if coming else None)

    def _stop(self) -> None:
        self._playing.cancel()
        self._page.display.redraw()

    def _follow(self, place: Place | None) -> None:
        """Brings a cell into sight, or else the latest move."""
        last = self._game.last_move
        if place := place or (self._game.grid.place(last.cell) if last else None):
            self._browser.scroll_to(place, is_centred=True)

    def _toggle_playback(self) -> None:
        was_playing = self._playing.is_busy
        self._stop()
        if not was_playing:
            self._playing.start(self._play_back())

    async def _play_back(self) -> None:
        duration = self._replay.final.time
        time: float = self._time if self._time < duration else 0
        while True:
            before, played = self._browser.now, self._played
            await self._browser.next_frame()
            time += min(self._browser.now - before, _LONGEST_FRAME_MS) * self._page.playback_speed
            self._move_to_time(time)
            if self._played != played:
                self._follow(None)
            elif (pointer := self._pointer()) is not None:
                self._follow(self._game.grid.place(pointer))
            if time >= duration:
                return

    async def _review(self) -> None:
        await self._browser.after_paint()
        from .. import questions

        await self._browser.next_task()
        replay = self._watched.replay
        try:
            asked = questions.remarks, without_path(replay.record)
            self._commentary = await think(self._browser, replay.record.settings.size, *asked)
        except InputError as error:
            self._commentary = {"remarks": [], "summary": [excuse(error)]}
        duration = replay.final.time or 1
        badges = [
            Badge(kind=kind, played=one["played"], share=one["time"] / duration, text=one["text"])
            for one in self._commentary["remarks"]
            if (kind := one["badge"])
        ]
        self._page.display.show(
            badges=sorted(badges, key=lambda badge: _GRAVITY.index(badge["kind"]))
        )
        self._page.display.redraw()

    async def _turn_to(self, shows: Shows) -> None:
        from ..fewest_clicks import fewest_clicks

        if not self._way:
            withdraw = self._page.display.notify([phrase("searchingWay")])
            try:
                self._way = await fewest_clicks(self._browser, self._watched.replay.record)
            finally:
                withdraw()
        replay = self._watched.replay
        if shows == "way":
            replay = await self._browser.in_slices(Replay.in_stages(self._way.record))
        self._page.coach.close_hint()
        self._shows, self._replay = shows, replay
        self._stop_at(0 if shows == "way" else len(replay.actions))
        if shows == "way":
            self._toggle_playback()

    def _break_down(self) -> None:
        self._stop()
        replay = self._watched.replay
        self._opener.break_down(replay.final, replay.record, self.turn_to)

    def _begin(self, game: GameState) -> None:
        """A game that is made from someone else's replay is not a try at the daily board."""
        if self._watched.source == "elsewhere":
            game.record.daily = None
        self._live.begin(game)

    def _retry(self) -> None:
        self._begin(self._live.same_board(self._watched.replay.final))

    def _play_on(self) -> None:
        self._begin(self._replay.continuation(self._played))
        self._live.resume()

    def _hand_to_bot(self) -> None:
        self._begin(self._bot.game_for(self._replay, self._played))
        self._bot.take_over()

    async def _keep(self) -> None:
        from ...store.replays import Provenance, ReplayAdder, entry_of  # Most are only watched.

        page, now = self._page, self._browser.clock[0]
        adder = ReplayAdder(page.store, (await page.history()).history, can_reassign=False)
        source = Provenance(is_own=False, now=now, otherwise=now)
        adder.take(await self._browser.in_slices(entry_of(self._watched.replay.record, source)))
        await adder.save()
        key = "addedToHistory" if adder.counts["added"] else "alreadyInHistory"
        page.display.notify([phrase(key, count=1)])


def _in_words(remark: "Remark") -> Text:
    """Where the move is about to be made, and then what is said of it."""
    cell = remark["cell"]
    return ([phrase("nextMove", place=place_name(cell))] if cell else []) + remark["text"]
