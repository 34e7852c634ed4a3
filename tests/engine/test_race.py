"""A race's results, how races merge, and the link that carries them."""

from itertools import permutations
from random import Random

import pytest

from minesweeper.basics.errors import InputError
from minesweeper.basics.stages import finish
from minesweeper.race.link import MOST_RACERS, race_link, read_race, whole_link
from minesweeper.race.names import fitted_name
from minesweeper.race.race import Race, Racer, id_of_replay, in_order, place_of, racer_with
from minesweeper.race.tries import LONGEST_MS, PARTS, WHOLE_WAY, Course, Try, gains, try_in_stages
from minesweeper.records.link import find_links
from minesweeper.rules.game import GameState
from tests.engine.playing import humanlike_record

RECORD = humanlike_record("expert", 1)
BOARD = Race.on_board_of(GameState(RECORD))
NAMES = ["", "Sam", "W" * 20, "Александра", "雷" * 10, "प्रियंका", "محمد", "😀" * 5, "<b>&#.~%41"]
EVEN = tuple(round(100 * part / PARTS) for part in range(1, PARTS))


def any_try(random, is_first):
    won, splits = random.random() < 0.5, sorted(random.choices(range(101), k=PARTS - 1))
    time = random.choice([0, LONGEST_MS, random.randrange(200_000)])
    opened = WHOLE_WAY if won else random.randrange(WHOLE_WAY)
    return Try(won, time, opened, is_first, random.random() < 0.2, tuple(splits))


def any_racer(random, racer_id):
    tries = [any_try(random, is_first) for is_first in random.sample([True, False, False], 2)]
    return racer_with(racer_id, tries).renamed(random.choice(NAMES))


def reread(text):
    [link] = find_links(text)
    return read_race(link)


def facts(race):
    return race.layout.code(), race.start, race.daily, race.racers


def test_any_race_comes_back_whole_and_its_link_is_short():
    random = Random(1)
    for _ in range(10):
        race, longest = BOARD._replace(start=BOARD.layout.safe.bit_length() - 1), 250 - 60
        for racer_id in random.sample(range(1 << 24), MOST_RACERS):
            race = race.joined_by(any_racer(random, racer_id))
            link = race_link(race)
            assert len(link) - 1 <= longest + 60
            longest = len(link) - 1
            assert set(reread(link).racers) == set(race.racers)
            assert reread(link).racers[0] == race.racers[0]
        assert facts(reread(whole_link(race))) == facts(race)


@pytest.mark.parametrize("splits", [(0,) * 15, (100,) * 15, EVEN])
def test_the_most_extreme_splits_fit(splits):
    race = BOARD.joined_by(Racer(1, "", Try(True, 5, WHOLE_WAY, True, False, splits)))
    assert reread(race_link(race)).racers == race.racers


def test_a_full_link_has_its_sender_and_the_best_of_the_others():
    racers = [
        Racer(n, "", Try(True, 1000 * n, WHOLE_WAY, True, False, EVEN)) for n in range(25, 0, -1)
    ]
    race = BOARD.joined_by(*racers)
    assert [one.id for one in reread(race_link(race)).racers] == [25, *range(1, MOST_RACERS)]
    with pytest.raises(InputError, match="up to 20 players"):
        reread(whole_link(race))


LINK = race_link(BOARD.joined_by(*(any_racer(Random(n), n) for n in range(3))))


@pytest.mark.parametrize(
    "sent",
    [
        *(
            form.format(LINK)
            for form in ("{}.", "({})", "[go]({})!", "<{}>, then", "{}。", "{}\r\n")
        ),
        LINK.replace("#", "%23").replace("=", "%3D").replace("&", "%26").replace(",", "%2C"),
        LINK.replace(".", "%2E").replace("-", "%2D").replace("_", "%5F"),
        LINK.replace("&", "&amp;").replace("_", "\\_"),
        f"{LINK}&utm_source=chat",
    ],
)
def test_a_link_survives_a_chat(sent):
    assert facts(reread(f"Beat me: https://example.test/{sent}")) == facts(reread(LINK))


def test_a_link_that_is_cut_or_changed_anywhere_says_so():
    cuts = [LINK[:end] for end in range(len("#race="), len(LINK))]
    changed = [LINK[:at] + "78"[LINK[at] == "7"] + LINK[at + 1 :] for at in range(8, len(LINK))]
    wrapped = f"{LINK[:70]}\n{LINK[70:]}"
    for text in (*cuts, *changed, wrapped):
        with pytest.raises(InputError, match="race link is cut short or damaged"):
            read_race(find_links(text)[0])
    with pytest.raises(InputError, match="newer release"):
        reread(LINK.replace("race=1.", "race=2."))


def test_races_merge_alike_in_any_order_and_any_number_of_times():
    random = Random(2)
    for _ in range(20):
        races = [
            BOARD.joined_by(*(any_racer(random, n) for n in random.sample(range(4), 2)))
            for _ in range(4)
        ]
        outcomes = set()
        for first, *others in permutations(races):
            for race in (*others, first, *others):
                first = first.merged_with(race)
            outcomes.add(tuple(in_order(first.racers)))
        [merged] = outcomes
        assert {one.id for one in merged} == {one.id for race in races for one in race.racers}


def test_wins_rank_by_time_and_losses_by_how_far_they_got():
    results = [
        Try(True, 9000, WHOLE_WAY, True, False),
        Try(True, 9000, WHOLE_WAY, True, False),
        Try(True, 9001, WHOLE_WAY, True, False),
        Try(False, 9, 200, True, False),
        Try(False, 5, 199, True, False),
        Try(True, 1, WHOLE_WAY, False, False),
        Try(True, 2, WHOLE_WAY, True, True),
    ]
    racers = [Racer(n, "Sam", result) for n, result in enumerate(results)]
    assert in_order(reversed(racers)) == racers
    assert [place_of(result, racers) for result in results[:5]] == [1, 1, 3, 4, 5]


def test_the_newest_name_wins_and_a_replays_result_gives_way_to_its_player():
    result = Try(True, 5, WHOLE_WAY, True, False, EVEN)
    old = Racer(1, "", result).renamed("Zoe")
    new, nameless = old.renamed("Ann"), Racer(id_of_replay(result), "", result)
    for racers in permutations([old, new, nameless]):
        assert BOARD.joined_by(*racers).racers == (new,)


def test_a_name_is_one_plain_line_that_fits():
    assert [fitted_name(name) for name in NAMES] == NAMES
    given = [
        " A \t b\r\n",
        "e\u0301\u202e\0",
        "\u200b\u200d",
        "x" * 21,
        "雷" * 11,
        "😀" * 6,
        "a\ud83d",
    ]
    assert list(map(fitted_name, given)) == ["A b", "é", "", "x" * 20, "雷" * 10, "😀" * 5, "a"]


def test_the_splits_follow_the_real_game():
    result, game = finish(try_in_stages(RECORD, True)), GameState(RECORD)
    assert result[:3] == (True, game.time, WHOLE_WAY)
    for moment, share in result.progress()[1:]:
        for slack, is_there in ((-0.006, False), (0.006, True)):
            until = game.started_at + moment + slack * game.time
            events = [event for event in RECORD.events if event[0] <= until]
            opened = GameState(type(RECORD)(RECORD.settings, RECORD.layout, events)).view.opened
            assert (Course.of(game).share(opened.bit_count()) >= share) == is_there


def test_the_gains_show_where_time_went_and_add_up_to_the_gap():
    steady = Try(True, 16_000, WHOLE_WAY, True, False, EVEN)
    stuck = Try(True, 20_000, WHOLE_WAY, True, False, (*range(5, 45, 5), *range(65, 100, 5)))
    ends, gained = zip(*gains(steady, stuck), strict=True)
    assert (ends[-1], sum(gained)) == (1, pytest.approx(4000))
    assert [round(one / 1000) for one in gained] == [0, 0, 0, 0, 4, 0, 0, 0]
    assert gains(steady, steady._replace(won=False, reached=0)) == []
