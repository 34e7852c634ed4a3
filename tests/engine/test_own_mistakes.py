from dataclasses import replace
from random import Random

import pytest

from minesweeper import Solver
from minesweeper.app.screens.course import find_mistakes
from minesweeper.basics.stages import finish
from minesweeper.history.history import History
from minesweeper.history.summary import Summary
from minesweeper.learn.exercises import exercise_on
from minesweeper.learn.mistakes import games_to_examine
from minesweeper.records.codec import encode
from minesweeper.records.replay import Replay
from minesweeper.rules.position import PlainPosition
from tests.app.player import visit
from tests.engine.learning import Pupil, position_on
from tests.engine.playing import humanlike_record

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
MIDNIGHT_UTC = 20_000 * DAY


def mistakes_of(size, seed):
    return mistakes_in(humanlike_record(size, seed))


def mistakes_in(record):
    return finish(find_mistakes(Solver(), encode(record), 5))


def with_a_mistake(date=MIDNIGHT_UTC, offset=0):
    pupil = Pupil(Random(1), stored=mistakes_of("9x9x20", 1)[:1])
    pupil.date, pupil.offset = date, offset
    return pupil


def practise(pupil, is_right):
    """Gives when the card says that it comes back."""
    assert pupil.overview()["due"] == 1
    pupil.begin("mistakes")
    pupil.answer(is_right)
    return in_short(pupil.said("comesBack"))


def in_short(values):
    return values and (values["when"]["key"], *values["when"]["values"].values())


def listed(pupil):
    said = pupil.overview()["mistakes"]
    return in_short(said["values"]) if said["key"] == "mistakesResting" else said["key"]


def test_mistakes_in_large_games_become_small_positions_with_a_safe_cell_and_true_flags():
    found = [entry for seed in range(12) for entry in mistakes_of("expert", seed)]
    positions = [PlainPosition.parse(entry["about"]) for entry in found]
    for position in positions:
        chances = Solver().chances(position)
        assert 0 in chances
        assert all(
            chances[cell] == 1 for cell, sign in enumerate(position.signs) if sign == ord("F")
        )
        assert exercise_on(position).task == "one"
    assert sum(max(p.size.width, p.size.height) <= 9 for p in positions) > 0.7 * len(found) > 10
    assert mistakes_of("expert", 0) == found[: len(mistakes_of("expert", 0))]


def test_a_mistake_comes_back_turned_at_growing_intervals_until_it_is_mastered():
    pupil, boards, rests = with_a_mistake(), set(), []
    pupil.stored *= 2
    for is_right in (True, True, False, True, True, True, True):
        pupil.begin("mistakes")
        boards.add(pupil.card["cells"])
        said, began = practise(pupil, is_right), pupil.date
        while listed(pupil) not in ("mistakesDue", "mistakesNone"):
            pupil.date += 10 * MINUTE
        rests.append((said, round((pupil.date - began) / DAY)))
    growing = [(("tomorrow",), 1), (("inDays", 3), 3), (("inDays", 7), 7)]
    assert rests == [*growing[:2], (("inMinutes", 10), 0), *growing, (None, 0)]
    assert (len(boards), pupil.overview()["due"]) == (7, 0)
    pupil.begin("mistakes")
    assert pupil.card["text"][0]["key"] == "noneDue"


@pytest.mark.parametrize("offset", [-480, 0, 345, 840])
@pytest.mark.parametrize("midnight", [MIDNIGHT_UTC, -400 * DAY])
def test_what_is_solved_in_the_evening_is_due_at_the_players_midnight(midnight, offset):
    midnight -= offset * MINUTE
    pupil = with_a_mistake(midnight - 3 * HOUR, offset)
    assert practise(pupil, True) == ("tomorrow",)
    pupil.press("next")
    assert in_short(pupil.said("nextComesBack")) == ("tomorrow",)
    pupil.date = midnight - 1
    assert listed(pupil) == ("tomorrow",)
    pupil.date = midnight
    assert practise(pupil, True) == ("inDays", 3)


def test_travel_takes_back_no_right_answer():
    pupil = with_a_mistake(MIDNIGHT_UTC - HOUR)
    practise(pupil, True)
    pupil.date += 2 * HOUR
    practise(pupil, True)
    # In both of these zones the two answers fell on one day.
    pupil.offset = 480
    assert listed(pupil) == ("inDays", 3)
    pupil.offset = -480
    assert listed(pupil) == ("inDays", 4)


@pytest.mark.parametrize("is_right", [True, False])
def test_an_answer_on_a_clock_that_was_ahead_holds_nothing_back(is_right):
    pupil = with_a_mistake(MIDNIGHT_UTC + 365 * DAY)
    practise(pupil, is_right)
    pupil.date = MIDNIGHT_UTC
    said = practise(pupil, True)
    assert said == listed(pupil) == (("inDays", 3) if is_right else ("tomorrow",))


def test_somebody_elses_moves_give_no_mistakes_even_if_the_player_goes_on_from_them():
    own = humanlike_record("expert", 0)
    theirs = Replay(replace(own, origin="imported"))
    assert mistakes_in(own)
    assert mistakes_in(theirs.record) == []
    assert mistakes_in(theirs.continuation(len(theirs.actions)).record) == []
    early = theirs.continuation(theirs.moves[0])
    for event in theirs.actions[theirs.moves[0] :]:
        early.play(event)
    assert mistakes_in(early.record) == mistakes_in(own)


def test_replays_do_not_crowd_the_players_games_out_of_those_that_are_examined():
    blank = Summary(*[0] * len(Summary._fields))
    kinds = ["classic"] * 201 + ["imported"] * 300
    history = History(
        blank._replace(id=str(date), date=date, category=f"9x9x10/opening/{kind}")
        for date, kind in enumerate(kinds)
    )
    assert [game.date for game in games_to_examine(history.games)] == list(range(200, 0, -1))


def having_lost(*moves):
    """On a 1-2-1, whose mines are in the top row's second and fourth cells."""
    player, pupil = visit("#board=5x3.UAA"), Pupil(Random(1))
    for move in (("dig", 3, 3), *moves):
        player.input(*move)
    pupil.loss = player.game, player.app.page.home.result.verdict
    pupil.begin("loss")
    return pupil


def test_a_loss_asks_first_then_proves_a_safe_cell_and_the_mine_and_offers_the_whole_game():
    pupil = having_lost(("dig", 1, 4))
    first = pupil.card
    assert [one["key"] for one in first["text"]] == ["task.loss"]
    pupil.press("showMe")
    cards = pupil.read_on()
    said = [one["key"] for card in cards for one in card["text"]]
    assert said.index("hintSafe") < said.index("fatalMine")
    assert pupil.lit("mine") == {(1, 4)}
    for card in (first, cards[-1]):
        assert "review" in [one["opens"]["name"] for one in card["buttons"] if one["opens"]]


def test_a_loss_by_a_chord_proves_that_its_flag_was_wrong():
    pupil = having_lost(("mark", 1, 5), ("mark", 1, 1), ("dig", 2, 5))
    assert pupil.said("task.lossWithFlags") == {}
    pupil.press("showMe")
    [end] = (card for card in pupil.read_on() if card["text"][0]["key"] == "hintUnflag")
    assert end["lit"] == [["safe", [[1, 5]]]]


def test_after_a_loss_the_board_is_as_it_was_and_no_answer_has_been_given():
    player = visit("#board=5x3.UAA").click(3, 3).flag(1, 3)
    before = player.view["board"]["cells"]
    assert player.click(1, 2).view["actions"][0] == {
        "name": "seeWhy",
        "shown": "main",
        "isOn": None,
    }
    assert "row" not in player.result
    pupil = having_lost(("mark", 1, 3), ("dig", 1, 2))
    assert (pupil.card["cells"], pupil.card["lit"]) == (before, [])
    pupil.pick((1, 3))
    assert pupil.card["text"][0]["key"] == "unflagFirst"
    pupil.pick((1, 3), "mark")
    pupil.pick((1, 3))
    assert pupil.card["tone"] == "right"
    assert in_short(pupil.said("willComeBack")) == listed(pupil) == ("tomorrow",)
    assert pupil.card["link"] == "#puzzle=5x3x2.HHHHH-11211-00000.one"
    assert position_on(pupil.card).size.mines == 2
