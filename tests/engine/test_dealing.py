from collections import Counter
from math import comb
from random import Random

import pytest

from minesweeper.geometry.scatter import scatter
from tests.engine.playing import dealt


@pytest.mark.parametrize(
    ("room", "count"),
    [
        (0b1101110111, 1),
        (0b1101110111, 3),
        (0b1101110111, 6),
        (sum(1 << 40 * n for n in range(7)), 2),
    ],
)
def test_every_layout_is_equally_likely(room, count):
    random, layouts = Random(count), comb(room.bit_count(), count)
    tally = Counter(scatter(random, room, count) for _ in range(200 * layouts))
    assert len(tally) == layouts
    assert all(mines & room == mines and mines.bit_count() == count for mines in tally)
    chi_squared = sum((times - 200) ** 2 / 200 for times in tally.values())
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


def test_a_seed_gives_one_board_in_every_python():
    assert dealt("9x9x10", 5, 5, seed=2**63 + 5).game.record.layout.code() == "9x9.BAgAQCIQAIKIAAA"


@pytest.mark.parametrize("mines", [0, 16, 17, 21, 22, 24])
@pytest.mark.parametrize(("place", "around"), [((3, 3), 9), ((1, 1), 4)])
def test_the_first_click_is_an_opening_where_there_is_room_and_always_safe(mines, place, around):
    for seed in range(10):
        game = dealt(f"5x5x{mines}", *place, seed).game
        sign = game.view.text().split()[place[0] - 1][place[1] - 1]
        assert game.record.layout.size.mines == mines
        assert sign in ("0" if mines <= 25 - around else "12345678")


def test_by_choice_the_first_click_is_only_safe():
    signs = {dealt("9x9x35", 1, 1, seed, opening=False).game.view.text()[0] for seed in range(100)}
    assert signs == set("0123")


@pytest.mark.parametrize(
    "size", ["1x1x0", "1x255x254", "255x255x1", "255x255x32000", "255x255x65024"]
)
def test_extreme_sizes_deal(size):
    assert str(dealt(size, 1, 1).game.record.layout.size) == size
