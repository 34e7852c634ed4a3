"""How a game went, as a row of emoji. It tells of time and mines, and never of any cell."""

from dataclasses import replace
from math import ceil

from ..rules.game import GameState
from ..rules.record import Record
from .tries import Course

_STRETCHES = 8
# A stretch is slow if it took so many times its even share of the time.
_SLOW = 1.5
_QUICK_SIGN, _SLOW_SIGN, _MINE_SIGN, _UNREACHED_SIGN = "🟩", "🟨", "💥", "⬜"


def strip_of(record: Record) -> str:
    """One sign for each stretch of the way."""
    game, course = GameState(replace(record, events=[])), None
    times, mined, stretch, before = [0] * _STRETCHES, set[int](), 0, 0
    for event in record.events:
        lost = game.board.lives_lost
        if (move := game.play(event)) and move.targets:
            course = course or Course.of(game)
            done = course.share(game.view.opened.bit_count())
            stretch = max(0, ceil(_STRETCHES * done) - 1)
            times[stretch] += game.time - before
            before = game.time
            mined |= {stretch} if game.board.lives_lost > lost else set()
    reached = _STRETCHES if game.board.outcome == "won" else stretch + 1
    signs = (
        _MINE_SIGN
        if at in mined
        else _SLOW_SIGN
        if time * reached > _SLOW * before
        else _QUICK_SIGN
        for at, time in enumerate(times[:reached])
    )
    return "".join(signs) + _UNREACHED_SIGN * (_STRETCHES - reached)
