"""What earlier releases stored opens whole. The samples are never rewritten."""

import json
import re
from datetime import UTC, datetime

import pytest

from tests.app.english import dotted
from tests.app.player import Player
from tests.app.profile import Profile
from tests.app.records import SAMPLES, daily_start, lines_of

# The samples were made at noon on this day.
THAT_DAY, NOON = "2031-05-20", 1_937_044_800_000


def written_date(moment):
    time = datetime.fromtimestamp(moment / 1000, UTC)
    return f"{time:%b} {time.day}, {time:%Y, %I:%M %p}"


def seen_by(player):
    """All that the player can see of what is stored."""
    live, rows = [player.status, player.rows()], player.history()
    titles = [
        text
        for row in player.view["history"]["rows"]
        for text in (dotted(row["title"]), written_date(row["date"]))
    ]
    player.close_dialog()
    figures = player.set("detailed", True).statistics()
    names = {one["value"]: dotted(one["label"]) for one in player.view["statistics"]["categories"]}
    theme = player.set("detailed", False).view["choices"]["theme"]
    return without_wording(live, rows, titles, {names[k]: v for k, v in figures.items()}, theme)


def without_wording(live, rows, titles, figures, theme):
    """Later releases name things otherwise, give a daily's date, and show hundredths in a list."""

    def hundredths(texts):
        return [re.sub(r"(\.\d\d)\d s", r"\1 s", text) for text in texts]

    return {
        "live": live,
        "rows": [re.sub(" of .*| area", "", row) for row in rows],
        "titles": hundredths(titles),
        "figures": {
            name.replace(" area", ""): [list(totals.values()), hundredths(times)]
            for name, (totals, times) in figures.items()
        },
        "theme": theme,
    }


def sample_of(version):
    sample = json.loads((SAMPLES / f"store-{version}.json").read_bytes())
    for totals, _ in sample["seen"]["figures"].values():
        totals.popitem()  # The last, ZiNi over clicks, is no longer shown.
    return {**sample, "seen": without_wording(**sample["seen"])}


def with_more_games(sample, count):
    games, summaries = (sample["stores"][name] for name in ("games", "summaries"))
    (name, record), (_, summary) = games[1], summaries[1]
    for other in map("old-{:04}".format, range(count)):
        games.append([other, record])
        summaries.append([other, summary.replace(name, other)])
    return sample


def profile_with(sample):
    return Profile(date=NOON + 10_000).lay_out(sample)


def summaries(profile):
    return list(map(json.loads, profile.tables["summaries"].getAll()))


def assert_is_rebuilt(stores, sample):
    rows = [json.loads(text) for _, text in stores["summaries"]]
    assert all(len(row) > 13 for row in rows)
    stored = sorted(json.loads(text)[:13] for _, text in sample["stores"]["summaries"])
    assert [row[:13] for row in rows] == stored
    assert stores["games"] == sorted(sample["stores"]["games"])


@pytest.mark.parametrize("version", [1, 2])
def test_each_versions_store_and_links_open_whole(version):
    player = Player(profile_with(sample := sample_of(version)))
    assert seen_by(player) == sample["seen"]
    assert_is_rebuilt(player.profile.contents(), sample)
    assert seen_by(player.reload()) == sample["seen"]

    board, replay = sample["links"]
    assert player.follow(replay).status == "won"
    assert len(player.follow(board).rows()) == 2
    assert player.follow(f"#daily={THAT_DAY}").marked("start") == {daily_start(THAT_DAY)}
    # That date has had another board since, and the day that was earned on the old one stays.
    assert player.view["streak"]["days"] == 1
    assert "first time to beat. Daily streak: 1 day." in player.win().result


def test_version_2_of_the_export_imports_whole():
    player, seen = Player(Profile()), sample_of(2)["seen"]
    report = player.take_in((SAMPLES / "export-2.jsonl").read_bytes())
    assert "already here 0; unreadable 0" in report
    assert [seen_by(player)[part] for part in ("figures", "theme")] == [seen["figures"], "dark"]
    assert player.outcomes().count("Unfinished") == 2


def test_the_win_of_a_tab_of_the_old_release_still_merges():
    player = Player(profile_with(sample := sample_of(1)))
    assert "Added 0" in player.take_in((SAMPLES / "store-1-export.jsonl").read_bytes())
    # After the upgrade, the old tab can write nothing but its best time.
    exported = (SAMPLES / "store-1-export-after-upgrade.jsonl").read_bytes()
    for category, best in lines_of(exported)[0]["bestTimes"].items():
        player.profile.local[f"best:{category}"] = json.dumps(best)
    assert "Added 1" in player.take_in(exported)
    after = player.new_tab().outcomes()
    assert (after[:2], len(after)) == (["Unfinished", "Won"], len(sample["seen"]["rows"]) + 1)


@pytest.mark.bulk
def test_a_rebuild_that_is_cut_off_goes_on_at_the_next_visit():
    class Killed(Player):
        """It dies once one batch of summaries has been rebuilt."""

        def _do_transact(self, *given):
            found = super()._do_transact(*given)
            if any(operation[:2] == ["summaries", "put"] for operation in given[2]):
                self.profile.tabs.remove(self)
            return found

    profile = profile_with(sample := with_more_games(sample_of(1), 900))
    player = Killed(profile)
    assert [player.status, player.rows()] == sample["seen"]["live"]
    assert 0 < sum(len(row) > 13 for row in summaries(profile)) < 900
    Player(profile).history()
    assert_is_rebuilt(profile.contents(), sample)
    assert profile.tables["times"].count() == 2
