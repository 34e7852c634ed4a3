"""One of Learn's activities, a card at a time."""

from collections.abc import Mapping
from functools import partial

from ...basics.errors import InputError
from ...coach.verdict import Verdict
from ...geometry.size import Size
from ...learn import drills
from ...learn.cards import Activity, Button, Card, Flow, Response
from ...learn.habits import HABIT_DRILLS, habit_drill
from ...learn.learner import Learner
from ...learn.lessons import teach
from ...learn.links import linked_exercise
from ...learn.loss import after_loss
from ...learn.progress import TRACKED, Progress
from ...learn.run import runs
from ...learn.variant_lessons import ALL_LESSONS
from ...messages import phrase
from ...play.session import InputKind
from ...rules.game import GameState
from ...rules.position import PlainPosition
from ...rules.record import CELL_UNITS
from ...store.progress import read_progress, save_progress
from ..coach import Subject
from ..opener import Opener
from ..page import BOOKMARK, Page
from ..screen import Handler, Screen, still_board
from ..view import BoardView, CardButton
from ..words import cell_name


class LearnScreen(Screen):
    """What the course's list and its activities have in common."""

    name = "learn"

    def __init__(self, page: Page, progress: Progress, go_back: Handler | None) -> None:
        self._page, self._browser, self._progress = page, page.browser, progress
        self.go_back = go_back

    def allow_coach(self, aid: str) -> None:
        """A hint would be the answer, and each puzzle has a button for that."""

    def buttons(self) -> Mapping[str, Handler]:
        """The keys for a new game would throw the player out."""
        return {"new-game": lambda: None}

    def catch_up(self) -> None:
        self._page.screen_tasks.start(self._read_again())

    async def _read_again(self) -> None:
        entries, is_whole = await read_progress(self._page.store)
        if is_whole:
            self._progress.load(entries)
            self._page.display.redraw()


class CardScreen(LearnScreen):
    is_activity = True

    def __init__(
        self,
        page: Page,
        opener: Opener,
        progress: Progress,
        place: Activity,
        loss: tuple[GameState, Verdict | None],
        go_back: Handler | None,
    ) -> None:
        """It refuses an activity that does not exist."""
        super().__init__(page, progress, go_back)
        self._opener, self._is_from_list = opener, go_back == opener.list_course
        seed = self._browser.random.getrandbits(32)
        self._learner = Learner(progress, place, seed, self._response())
        self._flow = activity_flow(self._learner, *loss)
        self._card = next(self._flow)
        # What is under the board. While that stays the same, it is neither built nor spoken again.
        self._told: object = None
        self._counting_down = self._browser.task_group()

    def enter(self) -> None:
        self._take(self._card)

    def leave(self) -> None:
        self._counting_down.cancel()
        self._page.display.show(card=None)

    def buttons(self) -> Mapping[str, Handler]:
        card = self._card
        buttons: dict[str, Handler] = {
            f"card-{index}": partial(self._press, one) for index, one in enumerate(card["buttons"])
        }
        if card["link"]:
            buttons["card-share"] = partial(
                self._page.pass_on, [phrase("inviteToSolve")], card["link"]
            )
        go_on = None if card["awaitsMove"] else buttons.get("card-0")
        return {**super().buttons(), **buttons, **({"new-game": go_on} if go_on else {})}

    def take_input(self, kind: InputKind, x: int, y: int) -> None:
        before = self._card
        if not before["awaitsMove"] or kind == "hover" or kind == "hold" or kind == "let-go":
            return
        if self._send(self._response()._replace(kind=kind, x=x, y=y)):
            return
        cells, grid = self._card["cells"], Size.parse(self._card["size"]).grid
        cell = grid.cell(y // CELL_UNITS, x // CELL_UNITS)
        if cells != before["cells"] and cell is not None:
            self._browser.say([cell_name(grid.place(cell), cells[cell])])

    def subject(self) -> Subject | None:
        card = self._card
        position = PlainPosition(Size.parse(card["size"]), card["cells"].encode())
        return Subject(position) if card["showsOdds"] else None

    def step_away(self) -> None:
        """A run learns of the time from any answer, and notes in its place how much is spent."""
        if self._card["deadline"] is not None:
            self._send(self._response("timePassed"))

    def draw(self) -> BoardView:
        card = self._card
        board = still_board(card["size"], card["cells"], card["minesLeft"])
        board["marks"] = {f"lit-{look}": places for look, places in card["lit"]}
        board["marks"]["sunk"] = card["sunk"]
        # The clock shows whole seconds, and should read 0 only when the time is up.
        board["time"] = max(0, round(self._time_left())) + 999
        return board

    def _time_left(self) -> float:
        deadline = self._card["deadline"]
        return 0 if deadline is None else deadline - self._page.time_in_sight

    def _response(self, answer: str = "") -> Response:
        return Response(self._page.time_in_sight, *self._browser.clock, answer)

    def _press(self, button: Button) -> None:
        page, opens = self._page, button["opens"]
        page.display.hide_passing_notice()
        if not opens:
            self._send(self._response(button["answer"]))
        elif opens["name"] == "review":
            self._opener.watch_live()
        elif opens["name"] == "game":
            self.go_back = None
            page.close_screen()
        else:
            self._opener.learn(opens)

    def _send(self, response: Response) -> bool:
        self._learner.response = response
        return self._take(self._flow.send(response))

    def _take(self, card: Card) -> bool:
        """Answers whether it says something new."""
        page, place, self._card = self._page, self._learner.place, card
        save_progress(page.store, self._progress.unsaved)
        self._progress.unsaved = []
        # The game that a loss comes from is gone after a reload, but its mistake has been stored.
        bookmark = {"name": "home"} if place["name"] == "loss" else place
        self._browser.session.write(
            BOOKMARK, ["learn", {**bookmark, "isFromList": self._is_from_list}]
        )
        page.coach.switch_odds(card["showsOdds"])
        page.display.redraw()
        self._counting_down.cancel()
        if card["deadline"] is not None:
            self._counting_down.start(self._count_down())
        told = card["title"], card["text"], card["buttons"], card["lit"]
        if is_new := told != self._told:
            self._told = told
            self._tell(card)
        return is_new

    def _tell(self, card: Card) -> None:
        browser, awaits_move = self._browser, card["awaitsMove"]
        buttons = [
            CardButton(
                name=f"card-{index}",
                label=one["label"],
                isMain=not (index or awaits_move),
                isBack=one["answer"] == "back",
            )
            for index, one in enumerate(card["buttons"])
        ]
        if card["link"]:
            share = CardButton(name="card-share", label=phrase("share"), isMain=False, isBack=False)
            buttons.append(share)
        self._page.display.show(
            card={
                "title": card["title"],
                "text": card["text"],
                "tone": card["tone"],
                "buttons": sorted(buttons, key=lambda button: not button["isBack"]),
                "isTimed": card["deadline"] is not None,
            }
        )
        browser.end_gestures()
        if awaits_move:
            browser.focus_board()
        if cell := card["subject"]:
            browser.scroll_to(cell, is_centred=True)
            if awaits_move:
                browser.move_cursor(cell)
        browser.say([phrase("sayTitle", title=card["title"]), *card["text"], *card["legend"]])

    async def _count_down(self) -> None:
        while (left := self._time_left()) > 0:
            await self._browser.sleep(left % 1000 + 1)
            self._page.display.redraw()
        self._send(self._response("timePassed"))


def activity_flow(learner: Learner, lost_game: GameState, verdict: Verdict | None) -> Flow[None]:
    name, about = str(learner.place["name"]), learner.place["about"]
    if name == "lesson" and about in ALL_LESSONS:
        return teach(learner, ALL_LESSONS[about])
    if name == "practice" and about in TRACKED:
        return drills.practice(learner, about)
    if name == "drill" and about in HABIT_DRILLS:
        return habit_drill(learner, about)
    if name == "link":
        return drills.linked(learner, linked_exercise(about))
    if name == "loss":
        return after_loss(learner, lost_game, verdict)
    flows = {"rated": drills.rated, "mistakes": drills.own_mistakes, "run": runs}
    if name not in flows:
        raise InputError("puzzle-form")
    return flows[name](learner)
