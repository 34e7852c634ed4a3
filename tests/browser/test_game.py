import pytest
from playwright.sync_api import expect


def win_a_dealt_game(player, wait=0):
    """Deals until the mine is in the middle, where the win takes two clicks."""
    for _ in range(200):
        player.follow("#size=3x1x1").click(1, 1)
        if player.status == "playing":
            if wait:
                player.skip(wait)
            player.click(1, 3)
            return
    raise AssertionError("no game needed a second click")


def test_a_flag_blocks_the_spread_and_the_win_flags_the_rest(player):
    player.board("....*").flag(1, 2)
    player.click(1, 1)
    assert (player.rows(), player.text("#mines-left")) == (["0FHHH"], "0")
    player.flag(1, 2)
    player.click(1, 2)
    assert (player.rows(), player.status) == (["0001F"], "won")
    player.expect_text("#result", "sets no best time")


def test_a_fatal_chord_names_the_wrong_flag(player):
    player.board("*.*.*", ".....").click(2, 2)
    player.flag(1, 1)
    player.flag(1, 2)
    player.click(2, 2)
    assert (player.rows()[0], player.status) == ("FWXHM", "lost")
    assert "flag at row 1, column 2 was wrong" in player.text("#result")


def test_giving_up_shows_the_mines(player):
    player.board(".*.*.").click(1, 1)
    player.page.click("#menu")
    player.page.click("#give-up")
    assert (player.rows(), player.status) == (["1MHMH"], "lost")


def test_the_best_time_is_kept_across_visits(timed):
    timed.with_details()
    timed.set("noGuess", False, "#level")
    timed.set("opening", False, "#level")
    win_a_dealt_game(timed)
    expect(timed.page.locator("#result")).to_contain_text("first time to beat")
    first = timed.figures()
    assert (first["Efficiency"], "new best" in timed.text("#result")) == ("100%", False)
    win_a_dealt_game(timed.reload(), wait=2000)
    timed.expect_text("#result", f"Your best is {first['Time']}")
    timed.menu("#open-statistics")
    timed.expect_text("#today", "Played this visit")
    assert timed.figures("#today")["Played this visit"] in ("0:02", "0:03", "0:04")


def test_levels_and_presets(player):
    for name, width, height, mines in [
        ("Intermediate", 16, 16, 40),
        ("Expert", 30, 16, 99),
        ("9×9 · 20", 9, 9, 20),
        ("9×9 · 35", 9, 9, 35),
        ("8×8 · 10", 8, 8, 10),
        ("30×20 · 130", 30, 20, 130),
    ]:
        player.page.click("#level")
        player.unfold("#presets")
        player.page.locator("dialog").get_by_role("button", name=name).click()
        assert (player.rows(), player.text("#mines-left")) == (["H" * width] * height, str(mines))
    assert player.reload().text("#level-name") == "30×20 · 130"


def submit_custom(player, *values):
    player.page.click("#level")
    for name, value in zip(("width", "height", "mines"), values, strict=True):
        player.unfold(f"[name={name}]").fill(str(value))
    player.press("Enter")


@pytest.mark.parametrize("by", ["form", "link"])
def test_crowded_boards_give_a_game_or_a_refusal(player, by):
    def ask(mines):
        if by == "form":
            submit_custom(player, 5, " 5 ", mines)
        else:
            player.follow(f"#size=5x5x{mines}")

    player.set("noGuess", False, "#level")
    for mines in (24, 17, 16):
        for place in ((3, 3), (1, 1)):
            ask(mines)
            player.click(*place)
            assert player.status in ("playing", "won")
    before = player.rows()
    ask(25)
    expect(player.page.get_by_role("alert").filter(has_text="0 to 24 mines")).to_be_visible()
    assert player.rows() == before


def test_a_link_marks_its_start_cell(new_player):
    player = new_player().visit("#board=4x3.EBA&start=2,1")
    expect(player.cell(2, 1)).to_have_class("start")
    player.press("Enter")
    assert player.rows() == ["001H", "002H", "001H"]


def test_a_bad_link_on_arrival_still_gives_a_game(new_player):
    player = new_player().visit("#size=<b>999x9x9")
    assert "as in 30x16x99" in player.text("#notice")
    assert player.rows() == ["H" * 9] * 9


def test_settings_are_remembered(player):
    player.set("questions", True)
    player.set("theme", "dark")
    player.set("language", "zh")
    expect(player.cell(1, 1)).to_have_accessible_name("未翻开")
    player.reload().flag(1, 1)
    player.flag(1, 1)
    assert player.rows()[0][0] == "Q"
    assert (player.page.get_attribute("html", "data-theme"), player.page.title()) == (
        "dark",
        "扫雷",
    )


def test_the_language_follows_the_browser_down_to_refusals(new_player):
    player = new_player(locale="zh-CN").visit("#size=5x5x25")
    assert "0 到 24 颗雷" in player.text("#notice")
    assert player.page.get_attribute("html", "lang") == "zh-Hans"


def test_without_web_storage_the_game_says_so_and_still_keeps_best_times(new_player):
    player = new_player()
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("refused"); } });"""
    )
    player.visit().set("noGuess", False, "#level")
    player.set("opening", False, "#level")
    assert "not saving your settings" in player.text("#notice")
    win_a_dealt_game(player)
    expect(player.page.locator("#result")).to_contain_text("first time to beat")
