"""People in separate browsers pass race links round."""

import json

import pytest

from minesweeper.race.link import read_race
from minesweeper.records.link import find_links
from tests.app.english import dotted, word, words
from tests.app.player import visit
from tests.app.records import SAMPLES, lines_of, open_share, sent, shared

ROWS = (".*.*.*.*.", "........*", "*.*.*.*..")


def finish(player, seconds, wins=True):
    player.click(*player.marked("start").pop()).wait(1000 * seconds)
    return player.win() if wins else player.move().lose()


def challenger(name="Ann", seconds=10):
    return visit(nickname=name).board(*ROWS).click(1, 1).wait(1000 * seconds).win()


def friend(text, name, seconds, wins=True):
    return finish(visit(text, seed=seconds, nickname=name), seconds, wins)


def table(player):
    rows = open_share(player).view["table"]["rows"]
    player.close_dialog()
    parts = ([one["place"], one["name"], one["result"], one["gap"], *one["notes"]] for one in rows)
    return [dotted(filter(None, part)) for part in parts]


def challenge(player):
    return words(player.view["challenge"])


def test_a_challenge_is_raced_and_sent_back():
    ann = challenger()
    text = sent(ann)
    assert text.startswith(
        "I cleared this 9×3 · 9 Minesweeper board in 11.70 s. Can you beat that?"
    )
    bob = visit(text, seed=2, nickname="Bob")
    assert challenge(bob) == "Ann cleared this 9×3 · 9 board in 11.70 s. Can you beat that?"
    assert (bob.rows(), bob.marked("start")) == (["H" * 9] * 3, {(1, 1)})
    assert bob.click(1, 3).status == "ready"
    assert finish(bob, 4).result == "Cleared! You beat Ann by 6.00 s."
    assert table(bob) == ["1 · You · 5.70 s", "2 · Ann · 11.70 s · +6.00 s"]
    assert sum(gain for _, gain in bob.view["table"]["gains"]["points"]) == pytest.approx(
        6, abs=0.1
    )
    answer = sent(bob)
    assert "in 5.70 s. That beats Ann by 6.00 s!" in answer

    ann.follow("#size=beginner").click(5, 5)
    own = ann.rows()
    assert words(ann.follow(answer).view["table"]["verdict"]) == "Bob beat you by 6.00 s."
    assert table(ann) == ["1 · Bob · 5.70 s", "2 · You · 11.70 s · +6.00 s"]
    assert (ann.status, ann.rows()) == ("playing", own)


def test_the_pace_tells_progress_only_and_outlives_a_reload():
    bob = visit(sent(challenger()), seed=2)
    assert bob.view["pacer"] is None
    for tab in (bob.click(1, 1), bob.reload()):
        pacer = tab.view["pacer"]
        assert (pacer["name"], pacer["points"][-1], tab.view["progress"]) == (
            "Ann",
            [11700, 1],
            0,
        )
        assert max(share for at, share in pacer["points"] if at < 9900) == 0
    assert bob.move().key("p").move().view["progress"] == 1 / 17
    assert bob.key("n").click(5, 5).view["pacer"] is None


def test_a_groups_links_merge_in_any_order_and_two_may_share_a_name():
    ann = challenger()
    first = sent(ann)
    links = [sent(friend(first, *one)) for one in (("Sam", 4), ("Sam", 20), ("", 3, False))]
    for link in (*links, first, *reversed(links)):
        ann.follow(link)
    verdict, rows = words(ann.view["table"]["verdict"]), table(ann)
    fast, slow = ("Sam (1)", "Sam (2)") if "(1)" in rows[0] else ("Sam (2)", "Sam (1)")
    assert verdict == f"Place 2 of 4. {fast} beat you by 6.00 s. You beat {slow} by 10.00 s."
    assert rows == [
        f"1 · {fast} · 5.70 s",
        "2 · You · 11.70 s · +6.00 s",
        f"3 · {slow} · 21.70 s · +16.00 s",
        "4 · A friend · lost at 5%",
    ]
    late = visit(sent(ann), seed=9)
    assert challenge(late).endswith("leads, with 5.70 s.")
    assert len(table(finish(late, 1))) == 5


def test_only_a_first_try_without_help_ranks():
    link = sent(challenger())
    bob = friend(link, "Bob", 2, wins=False)
    assert "Ann cleared it, and you got 5% of the way." in bob.result
    assert "will not rank" in challenge(bob.do("results").press("race-again"))
    bob.close_dialog()
    assert "this try does not rank" in finish(bob, 1).result
    assert table(bob)[1] == "2 · You · lost at 5% · then 2.70 s on a later try"
    assert "in 2.70 s, on a later try. Ann leads, with 11.70 s." in sent(bob)
    assert [(one.name, one.won) for one in read_race(find_links(sent(bob))[0]).racers] == [
        ("Bob", False),
        ("Ann", True),
    ]

    helped = visit(link, seed=3).click(1, 1).key("h")
    assert (helped.view["hint"], helped.game.was_assisted) == (None, False)
    assert helped.take_offer("Help me anyway").view["hint"]
    helped.key("escape").win()
    assert "with help does not rank" in helped.result
    assert table(helped) == ["1 · Ann · 11.70 s", "– · You · 1.70 s · with help"]


def test_deleting_or_leaving_a_first_try_gives_no_second():
    link = sent(challenger())
    deleter = friend(link, "", 2, wins=False).key("n")
    deleter.delete_row([row[:4] for row in deleter.history()].index("Lost")).close_dialog()
    assert "does not rank" in finish(deleter.follow(link), 1).result

    leaver = visit(link, seed=3).click(1, 1)
    second_tab = leaver.new_tab(link)
    assert "another tab" in second_tab.notice
    assert "still has it" in second_tab.take_offer("Take it up here").notice
    assert "does not rank" in finish(second_tab.take_offer("Begin a later try"), 1).result


def test_a_first_try_outlasts_new_game_and_its_tab():
    link = sent(challenger())
    bob = visit(link, seed=3).click(1, 1).move()
    begun = bob.rows()
    assert bob.key("n").follow(link).rows() == begun
    second_tab = bob.new_tab(link)
    bob.close()
    assert "You beat Ann" in second_tab.take_offer("Take it up here").win().result


def test_a_tab_that_is_shown_again_knows_what_was_played_meanwhile():
    link = sent(challenger())
    stale = visit(link, seed=3)
    finish(stale.new_tab(link), 1)
    stale.send("change_sight", "shown")
    assert "will not rank" in challenge(stale)


def test_a_link_for_the_game_under_way_joins_it():
    link = sent(challenger())
    bob = visit(link, seed=3).click(1, 1).move()
    begun = bob.rows()
    bob.follow(sent(friend(link, "Cy", 4)))
    assert (bob.rows(), bob.view["pacer"]["name"]) == (begun, "Cy")
    assert (bob.follow("#size=expert").follow(link).rows(), bob.status) == (begun, "paused")
    assert "Place 1 of 3. You beat Cy by" in bob.win().result


def test_the_daily_is_a_race_even_for_those_who_played_before_the_link_came():
    ann, bob = (finish(visit("#daily", seed=n, nickname=f"P{n}"), n) for n in (1, 2))
    text = sent(ann)
    assert text.startswith("Minesweeper daily #47 Cross fire")
    assert [row[:7] for row in table(bob.key("n").follow(text))] == ["1 · P1 ", "2 · You"]
    cy = visit(text, seed=3).follow("#size=beginner").press("daily")
    assert challenge(cy).startswith("P1 cleared this Daily board")
    assert "You beat P1 by 1.00 s. That is your first time" in finish(cy, 0).result
    assert "Daily streak: 1 day." in cy.result


def test_a_new_name_replaces_the_old_one_and_a_long_one_is_shortened():
    ann = challenger("Zoe")
    old = sent(ann)
    ann.do("share").set("nickname", " Ann of the Green Gables")
    assert "goes as “Ann of the Green Gab”" in ann.reported("share")
    ann.close_dialog()
    new = sent(ann.set("nickname", "Ann"))
    assert challenge(visit(new, seed=2).follow(old)).startswith("Ann cleared")


def test_races_are_in_the_history_and_travel_in_the_export():
    ann = challenger()
    link = sent(ann)
    assert ann.history()[0] == "Race: 9×3 · 9 · no answers yet"
    expected = table(ann.follow(sent(friend(link, "Bob", 4))))
    content, laptop = ann.export(), visit(seed=5)
    assert "1 race was merged" in laptop.take_in(content)
    assert "race" not in laptop.take_in(content)
    assert laptop.history()[0] == "Race: 9×3 · 9 · Bob"
    assert table(laptop.open_row(0)) == expected
    laptop.history()
    assert [row[:3] for row in laptop.delete_row(0).history()] == ["Won"]
    assert ann.press("history", "delete-all").history() == []


def test_a_damaged_or_newer_race_in_an_export_costs_nothing_else():
    header, *games = lines_of(visit(sent(challenger()), seed=2).export())
    [row] = header["races"]
    newer = {**row, "link": row["link"].replace("race=1", "race=2")}
    header["races"] += [None, {**row, "link": row["link"][:-9]}, {**row, "daily": "x"}, newer]
    report = visit().take_in("\n".join(map(json.dumps, [header, *games])).encode())
    assert "1 race was merged. 3 races were unreadable." in report
    assert "newer release" in report


def test_a_race_outlasts_a_store_that_fails():
    link, bob = sent(challenger()), visit(seed=2)
    bob.profile.failing = 1
    assert "You beat Ann" in finish(bob.follow(link), 4).result
    bob.profile.failing = 0
    assert (bob.reload().profile.tables["races"].count(), len(table(bob.follow(link)))) == (1, 2)


def test_a_cut_link_says_so_and_leaves_the_game():
    player = visit(seed=2).click(5, 5)
    assert "race link is cut short" in player.follow(sent(challenger())[:-9]).notice
    assert player.status == "playing"


def test_a_replay_warns_first_and_offers_the_race():
    ann = challenger()
    replay = shared(ann)[1]
    bob = visit(replay, seed=2)
    assert (bob.dialog, bob.screen, bob.rows()) == ("spoiler", "play", ["H" * 9] * 9)
    assert challenge(bob.press("race-first")).startswith("A friend cleared")
    assert "You beat A friend by 6.00 s." in finish(bob, 4).result
    assert table(bob.follow(sent(ann))) == ["1 · You · 5.70 s", "2 · Ann · 11.70 s · +6.00 s"]
    assert (bob.follow(replay).screen, ann.follow(replay).screen) == ("replay", "replay")

    watcher = visit(seed=3).watch(replay)
    assert "will not rank" in challenge(watcher.follow(sent(ann.press("close"))))
    assert table(finish(watcher, 1))[1] == "– · You · 2.70 s · later try"


def test_a_fair_board_cannot_be_raced():
    player = visit(noGuess=False, fair=True).click(5, 5).press("give-up")
    assert "cannot be raced" in player.do("share").reported("share")
    player.close_dialog()
    assert visit(sent(player), seed=2).screen == "replay"


def test_racing_ones_own_best():
    player = visit(raceBest=True)
    assert "Win once" in challenge(player)
    best = player.click(5, 5).wait(20_000).win().game.time
    assert challenge(player.key("n")) == f"You are racing your best: {best / 1000:.2f} s."
    assert player.click(5, 5).view["pacer"]["points"][-1] == [best, 1]
    gap = best - player.win().game.time
    assert f"You beat your best by {gap / 1000:.2f} s." in player.result
    assert "behind your best" in player.key("n").click(5, 5).wait(10_000).win().result
    assert "Win once" in challenge(player.key("2"))
    assert player.key("1").set("raceBest", False).click(5, 5).view["pacer"] is None


def test_a_race_of_the_first_format_opens_whole():
    sample = json.loads((SAMPLES / "race-1.json").read_bytes())
    player = visit(seed=7)
    player.take_in(sample["export"].encode())
    player.history()
    assert table(player.open_row(0)) == sample["table"]
    assert word(visit(sample["link"]).view["challenge"][0]) == sample["challenge"]
