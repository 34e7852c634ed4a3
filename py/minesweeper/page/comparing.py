"""How a finished game stands among the player's own. The history must have been handed over."""

from typing import Literal, TypedDict

from ..history.summary import Summary
from ..messages import Text, phrase
from ..records.figures import Figures
from ..records.ranking import category
from ..rules.game import GameState
from .describe import game_time
from .state import Page


class Rank(TypedDict):
    text: Text
    isNoFlagBest: bool


class Rival(TypedDict):
    id: str
    time: int
    # Whether the game itself is the best, so that this is the one after it.
    isRunnerUp: bool


def rank(page: Page, subject: Literal["live", "watched"]) -> Rank | None:
    """None unless the game is one of the history's clean wins."""
    game = page.session.game if subject == "live" else page.watched.replay.final
    wins = page.history.ranking(category(game.record))
    if not (own := _among(wins, game)):
        return None
    place, by_speed = wins.index(own) + 1, 1 + sum(win.speed > own.speed for win in wins)
    text = [phrase("rankAmong", place=place, bySpeed=by_speed, wins=len(wins))]
    text = text if len(wins) > 1 else [phrase("rankFirst")]
    no_flag = [win for win in wins if win.no_flag] if own.no_flag else []
    if no_flag and len(wins) > 1:
        best = no_flag[0]
        values = {"place": no_flag.index(own) + 1, "wins": len(no_flag), "bbbv": best.bbbv}
        text.append(phrase("rankNoFlag", **values, best=game_time(best.time)))
    return {"text": text, "isNoFlagBest": len(wins) > 1 and no_flag[:1] == [own]}


def rival(page: Page) -> Rival | None:
    """The best other game in the watched one's category or, where that has none, of its size."""
    game = page.watched.replay.final
    size = f"{game.record.settings.size}/"
    wins = page.history.ranking(category(game.record)) or sorted(
        (win for win in page.history.games if win.ranked and win.category.startswith(size)),
        key=lambda win: win.time,
    )
    own = _among(wins, game)
    if not (best := next((win for win in wins if win is not own), None)):
        return None
    return {"id": best.id, "time": best.time, "isRunnerUp": wins[0] is own}


def _among(wins: list[Summary], game: GameState) -> Summary | None:
    """A replay does not know its id, so it is told by its board, time and clicks."""
    assert game.record.layout
    facts = game.time, Figures.of(game).clicks
    boards = (0, game.record.layout.fingerprint)  # The oldest summaries have no fingerprint.
    same = (win for win in wins if (win.time, win.clicks) == facts and win.board in boards)
    return next(same, None) if game.board.outcome == "won" else None
