from collections import Counter
from itertools import combinations

import pytest

from minesweeper import InputError
from minesweeper.formats.modes import STANDARD, mode_of
from minesweeper.generator.bbbv_range import read_range, usual_range
from minesweeper.generator.deal import deal
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.size import LEVELS, Size
from minesweeper.history.finished import entry, intact_summary
from minesweeper.records.codec import decode, encode
from minesweeper.rules.record import Settings
from tests.engine.playing import dealt


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        (" 20 - 30 ", (20, 30)),
        ("20 TO 30", (20, 30)),
        ("20 30", (20, 30)),
        ("\uff12\uff10\uff5e\uff13\uff10", (20, 30)),
        ("20", (20, 20)),
        ("20-", (20, 71)),
        ("-30", (1, 30)),
        ("0-999", (1, 71)),
        ("", None),
    ],
)
def test_a_range_is_read_as_people_type_it(text, ends):
    assert read_range(text, LEVELS["beginner"]) == ends


@pytest.mark.parametrize("text", ["30-20", "72-80", "0", "2.5-9", "many", "1-2-3"])
def test_a_range_that_cannot_be_is_refused(text):
    with pytest.raises(InputError, match="range"):
        read_range(text, LEVELS["beginner"])


def test_every_board_in_the_range_is_as_likely():
    size = Size(4, 3, 2)
    layouts = [size.grid.set_of(mines) for mines in combinations(members(size.grid.all ^ 1), 2)]
    fitting = {mines for mines in layouts if 2 <= Layout(size.grid, mines).bbbv <= 3}
    settings = Settings(size, opening=False, bbbv_range=(2, 3))
    met = Counter(deal(settings, 0, seed).layout.mines for seed in range(100 * len(fitting)))
    assert set(met) == fitting
    assert 65 < min(met.values()) <= max(met.values()) < 140


@pytest.mark.parametrize(("size", "ends"), [("9x9x10", (25, 30)), ("9x9x35", (25, 32))])
def test_a_no_guess_board_keeps_its_promise_in_a_range(size, ends):
    for seed in range(5):
        layout, grade = deal(Settings(Size.parse(size), no_guess=True, bbbv_range=ends), 44, seed)
        assert (ends[0] <= layout.bbbv <= ends[1], bool(grade)) == (True, True)


def test_a_range_that_is_not_met_is_said_so(monkeypatch):
    monkeypatch.setattr("minesweeper.generator.deal._RANGE_DRAWS", 300)
    with pytest.raises(InputError, match=r"from 1 to 40 was found. Those tried had 1\d\d to 2\d\d"):
        deal(Settings(LEVELS["expert"], bbbv_range=(1, 40)), 0, 1)
    least, most = usual_range(LEVELS["expert"])
    assert 135 < least < 155 < 195 < most < 215


def test_such_a_game_has_a_category_of_its_own_which_older_releases_refuse():
    session = dealt("9x9x10", 5, 5, opening=False, bbbv_range=(20, 25))
    session.resign(9)
    stored = entry(session.game, "game", 1)
    assert intact_summary(stored).category == "9x9x10/safe/classic+3bv20-25"
    assert decode(stored["record"]).settings == session.game.record.settings
    assert (stored["record"][:2], encode(dealt("9x9x10", 5, 5).game.record)[:2]) == ("2.", "1.")
    assert mode_of(session.game) != STANDARD
