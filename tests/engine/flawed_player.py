"""A simulated player with one planted weakness, who keeps count of what it costs.

Its timing has nothing in common with the assessment's model: travel goes as the square root of the
distance, every wait has log-normal noise, and each game has a pace of its own.
"""

from math import dist, sqrt
from random import Random

from minesweeper.geometry.grid import members
from minesweeper.solver.odds import Solver
from tests.engine.playing import at, dealt

WEAKNESSES = (
    "wasted-clicks", "flags", "one-number", "patterns", "travel", "hesitation",
    "needless-guesses", "slips", "guessing",
)  # fmt: skip


# Other forms of two of those: every click is made twice, and every easy move is slow.
CONSTANT_WEAKNESSES = {"double-clicks": "wasted-clicks", "easy-steps": "one-number"}


class FlawedGame:
    def __init__(self, size, seed, weakness=None, pace=1.0):
        self._random, self._weakness = Random(f"{seed} {weakness}"), weakness
        self._session = dealt(size, 5, 5, seed, no_guess=weakness != "guessing")
        self.game, self.cost_ms = self._session.game, 0
        self._grid, self._layout = self.game.grid, self.game.record.layout
        self._pace = pace * self._random.lognormvariate(0, 0.07)
        self._now, self._place, self._solver = 0, (5, 5), Solver()
        # What it has worked out: the mines, and the safe cells that it has yet to open.
        self._mines = self._safe = 0
        while not self.game.board.outcome:
            self._move()

    @property
    def usual_seconds(self):
        """Its time, had it been played at the player's usual pace."""
        return self._now / self._pace / 1000

    def _has(self, weakness, share=1):
        return self._weakness == weakness and self._random.random() < share

    def _distance(self, cell):
        return dist(self._place, self._grid.place(cell))

    def _click(self, kinds, cell, thought=0, planted=0):
        noise = self._pace * self._random.lognormvariate(0, 0.35)
        wait = noise * (90 + 110 * sqrt(self._distance(cell)) + thought + planted)
        self._now, self.cost_ms = self._now + wait, self.cost_ms + noise * planted
        self._place = self._grid.place(cell)
        for kind in kinds.split():
            self._session.send(self._now, kind, *at(*self._place))
        return wait

    def _easy_steps(self):
        """The safe cells that each number shows. It notes any mines on the way."""
        grid, opened, mines = self._grid, self.game.view.opened, self._layout.mines
        while (
            full := grid.grow(opened & ~grid.grow(self._layout.safe ^ opened))
            & mines
            & ~self._mines
        ):
            self._mines |= full
        numbers = opened & ~grid.grow(mines ^ self._mines) & grid.grow(self._layout.safe ^ opened)
        return [grid.grow(1 << cell) & ~(opened | mines) for cell in members(numbers)]

    def _move(self):
        grid, opened = self._grid, self.game.view.opened
        self._safe &= ~opened
        thought = planted = 0
        steps = self._easy_steps()
        if self._has("flags", 0.6) and (unflagged := members(self._mines & ~self.game.view.flags)):
            cell = min(unflagged, key=self._distance)
            if self._distance(cell) < 3:
                self.cost_ms += self._click("rc rr", cell)
        if self._blunders():
            return
        easy = [cell for step in steps for cell in members(step)] + members(self._safe)
        if not easy:
            census = self._solver.census(self.game.position())
            lucky = members(self._layout.safe ^ opened)
            self._safe = 1 << min(census.safe() or lucky, key=self._distance)
            self._mines |= grid.set_of(c for c, is_mine in census.certain().items() if is_mine)
            thought, planted = 120, 2500 * self._has("patterns" if census.safe() else "guessing")
        cell = min(members(self._safe) or easy, key=self._distance)
        if self._has("edge-clicks") and self._layout.zeros >> cell & 1:
            numbers = [one for one in easy if not self._layout.zeros >> one & 1]
            cell = min(numbers, key=self._distance, default=cell)
        if easy and self._has("travel", 0.6):
            near, cell = self._distance(cell), max(easy, key=self._distance)
            self.cost_ms += self._pace * 110 * (sqrt(self._distance(cell)) - sqrt(near))
        if not self._safe >> cell & 1:
            self._safe = next(step for step in steps if step >> cell & 1)
            thought, planted = 30, 300 * self._has("one-number")
        planted += 300 * (bool(easy) and self._has("easy-steps"))
        self._click("lc lr", cell, thought, planted + 2500 * self._has("hesitation", 0.05))
        if not self.game.board.outcome and self._has("double-clicks"):
            self._now, self.cost_ms = self._now + 100, self.cost_ms + 100
            self._session.send(self._now, "reveal", *at(*self._place))
        if not self.game.board.outcome and self._has("wasted-clicks", 0.5):
            self.cost_ms += self._click("lc lr", cell, thought=80)

    def _blunders(self):
        known, grid = self._mines, self._grid
        odds = 1 / self._layout.bbbv
        if self._has("slips", odds) and known:
            self._click("lc lr", min(members(known), key=self._distance))
        elif self._has("needless-guesses", odds):
            unseen = self._layout.mines & ~grid.grow(self.game.view.opened)
            if unseen:
                self._click("lc lr", min(members(unseen), key=self._distance))
        if self.game.board.outcome:
            self.cost_ms = self.game.time
        return self.game.board.outcome
