"""How a finished game compares with the player's own history."""

from typing import NamedTuple

from ..basics.days import Clock
from ..history.history import History
from ..history.streak import earned_days, earns_its_day, streak
from ..history.summary import Summary
from ..messages import Phrase, Text, phrase
from ..records.category import Category
from ..records.figures import Figures
from ..rules.game import GameState
from .words import game_time


class Placing(NamedTuple):
    # The best time in the game's category, and whether this game has beaten an earlier one.
    best_time: int | None
    is_new_best: bool
    is_no_flag_best: bool
    # What to say of a win: that it set the best time, or that its board was known after all.
    remark: Text
    # For a daily board: the streak after a win.
    streak: Text


def compare(history: History, game: GameState, game_id: str | None, clock: Clock) -> Placing:
    """`game_id` is None if it was not stored, because a copy of it was played further."""
    category = str(Category.of(game.record))
    best = next(iter(history.best_times(category, 1)), None)
    # The time tells the game from another copy that has the same id.
    copies = (one for one in reversed(history.games) if one.id == game_id and one.time == game.time)
    if not (own := next(copies, None)):
        return Placing(best.time if best else None, False, False, [], [])
    is_best, had_best = bool(best and best.id == game_id), history.count_times(category) > 1
    remark = [phrase("newBest" if had_best else "firstTime")] if is_best else []
    if own.won and own.kind == "given":
        remark = [phrase("unranked.given")]
    no_flag = [one.id for one in history.no_flag_times(category, 1)]
    is_no_flag_best = no_flag == [game_id] and len(history.ranking(category)) > 1
    of_streak = []
    if own.daily:
        days = streak(earned_days(history.games), clock)
        key = "dailyByBot" if own.by_bot else "dailyStreak" if own.on_its_day else "dailyOffDay"
        if key == "dailyStreak" and not earns_its_day(own):
            key = "dailyPractice"
        of_streak = [phrase(key, streak=days)] if own.won else []
        if not own.won and own.kind == "daily" and own.on_its_day and game.board.lives > 1:
            of_streak = [phrase("todayLost")]
    best_time = best.time if best else None
    return Placing(best_time, is_best and had_best, is_no_flag_best, remark, of_streak)


def rank(history: History, game: GameState) -> Text:
    """Empty unless the game is one of the history's clean wins."""
    wins = history.ranking(str(Category.of(game.record)))
    if not (own := _among(wins, game)):
        return []
    if len(wins) == 1:
        return [phrase("rankFirst")]
    place, by_speed = wins.index(own) + 1, 1 + sum(win.speed > own.speed for win in wins)
    text = [phrase("rankAmong", place=place, bySpeed=by_speed, wins=len(wins))]
    if own.no_flag:
        no_flag = [win for win in wins if win.no_flag]
        values = {"place": no_flag.index(own) + 1, "wins": len(no_flag), "bbbv": no_flag[0].bbbv}
        text.append(phrase("rankNoFlag", **values, best=game_time(no_flag[0].time)))
    return text


def rival(history: History, game: GameState) -> tuple[str, Phrase] | None:
    """The id and name of the best other game in this one's category, or else of its size."""
    wins = history.wins_like(Category.of(game.record))
    own = _among(wins, game)
    if not (best := next((win for win in wins if win is not own), None)):
        return None
    key = "yourNextBest" if wins[0] is own else "yourBest"
    return best.id, phrase(key, time=game_time(best.time))


def _among(wins: list[Summary], game: GameState) -> Summary | None:
    """A replay does not know its id, so it is told by its board, time and clicks."""
    assert game.record.layout
    facts = game.time, Figures.of(game).clicks
    boards = (0, game.record.layout.fingerprint)  # The oldest summaries have no fingerprint.
    same = (win for win in wins if (win.time, win.clicks) == facts and win.board in boards)
    return next(same, None) if game.board.outcome == "won" else None
