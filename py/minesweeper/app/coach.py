"""Hints and odds, on whichever screen is on show."""

from typing import TYPE_CHECKING, NamedTuple

from ..basics.errors import InputError
from ..browser.browser import Browser
from ..geometry.grid import Place
from ..messages import Phrase, phrase
from ..rules.position import PlainPosition
from .display import Display
from .thinking import excuse, think

if TYPE_CHECKING:
    from ..coach.slides import Slide


class Subject(NamedTuple):
    """A position that the coach may look at: some cell is open, and it is not over or paused."""

    position: PlainPosition
    is_fair: bool = False
    # Where the latest move was made.
    near: int = 0


class Coach:
    def __init__(self, browser: Browser, display: Display) -> None:
        self._browser, self._display = browser, display
        # A hint goes one slide further at each press. This is empty while there is none.
        self._slides: list[Slide] = []
        self._at = 0
        self.shows_odds = False
        # The positions that the hint and the odds are about.
        self._hinted: PlainPosition | None = None
        self._counted: PlainPosition | None = None
        self._hinting, self._counting = browser.task_group(), browser.task_group()

    @property
    def has_hint(self) -> bool:
        return bool(self._slides)

    @property
    def marks(self) -> dict[str, list[Place]]:
        lit = self._slides[self._at]["lit"] if self._slides else []
        return {f"lit-{look}": places for look, places in lit}

    def follow(self, subject: Subject | None, keeps_hint: bool) -> None:
        """A hint closes once the board has changed, and the odds are worked out again."""
        position = subject.position if subject else None
        if position != self._hinted and not keeps_hint:
            self.close_hint()
        if self.shows_odds and position != self._counted:
            self._counted = position
            self._display.show(odds={"isOn": True, "percents": None if position else []})
            self._counting.cancel()
            if position:
                self._counting.start(self._count(position))

    def open_hint(self, subject: Subject, about: Place | None, from_proof: bool = False) -> None:
        async def ask() -> None:
            from . import questions  # The page starts without it.

            position, is_fair, near = subject
            cell = position.size.grid.cell_of(*about) if about else None
            try:
                self._slides = await think(
                    self._browser, position.size, questions.hint, position, is_fair, near, cell
                )
            except InputError as error:
                self._slides = [_plain_slide(excuse(error))]
            proofs = (at for at, slide in enumerate(self._slides) if slide["isProof"])
            self._turn_to(next(proofs, 0) if from_proof else 0)

        self._hinted, self._slides = subject.position, [_plain_slide(phrase("thinking"))]
        self._turn_to(0)
        self._hinting.start_instead(ask())

    def turn(self, slides: int) -> None:
        if self._slides:
            self._turn_to(max(0, min(len(self._slides) - 1, self._at + slides)))

    def close_hint(self) -> None:
        if self._slides:
            self._hinting.cancel()
            self._slides = []
            self._display.show(hint=None)
            self._display.redraw()

    def switch_odds(self, is_on: bool) -> None:
        if is_on != self.shows_odds:
            self.shows_odds, self._counted = is_on, None
            self._counting.cancel()
            self._display.show(odds={"isOn": is_on, "percents": []})
            self._display.redraw()

    def clear(self) -> None:
        self.close_hint()
        self.switch_odds(False)

    def _turn_to(self, at: int) -> None:
        self._at, slide = at, self._slides[at]
        self._display.show(
            hint={
                "text": slide["text"],
                "isSupposed": slide["isSupposed"],
                "isProving": any(look != "guess" for look, _ in slide["lit"]),
                "next": slide["next"],
                "hasBack": at > 0,
                "lesson": slide["lesson"],
            }
        )
        self._display.redraw()
        if cell := slide["subject"]:
            self._browser.scroll_to(cell)
            if not slide["next"]:
                self._browser.move_cursor(cell)
        self._browser.say(slide["text"] + slide["legend"])

    async def _count(self, position: PlainPosition) -> None:
        await self._browser.after_paint()  # The move must not wait for its odds.
        from . import questions

        try:
            percents = await think(self._browser, position.size, questions.odds, position)
            self._display.show(odds={"isOn": True, "percents": percents})
        except InputError as error:
            self._display.show(odds={"isOn": True, "percents": []})
            self._display.notify([excuse(error)])


def _plain_slide(sentence: Phrase) -> "Slide":
    return {
        "text": [sentence],
        "next": None,
        "lit": [],
        "legend": [],
        "subject": None,
        "isSupposed": False,
        "isProof": False,
        "lesson": None,
    }
