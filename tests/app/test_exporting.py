"""An export while the history changes."""

from minesweeper.history.finished import entry
from minesweeper.rules.game import GameState
from tests.app.player import visit
from tests.engine.playing import humanlike_record


def test_an_export_says_how_many_games_were_deleted_under_it():
    player, game = visit(), entry(GameState(humanlike_record("4x4x2", 1)), "name", 5)
    games, summaries = (player.profile.tables[name] for name in ("games", "summaries"))
    for name in (f"g{number}" for number in range(500)):
        games.put(game["record"], name)
        summaries.put(game["summary"].replace("name", name), name)
    player.press("history").profile.settles_by_itself = False
    player.press("export")
    while "so far" not in player.reported("history"):
        assert player.profile.step()
    games.clear()  # Another tab deletes every game once the first batch has been read.
    summaries.clear()
    player.profile.settle()
    [content] = player.downloads.values()
    written = len(content.splitlines()) - 1
    assert 0 < written < 500
    assert f"{written} games. {500 - written} more were deleted" in player.reported("history")
