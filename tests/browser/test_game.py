"""Choosing a game and its settings, and what the page itself does on arrival."""

from playwright.sync_api import expect


def win_a_dealt_game(player):
    """Deals until the mine is in the middle, where the win takes two clicks."""
    for _ in range(200):
        player.follow("#size=3x1x1").click(1, 1)
        if player.status == "playing":
            player.click(1, 3)
            return
    raise AssertionError("no game needed a second click")


def test_levels_and_presets_and_settings_are_chosen_and_remembered(desktop):
    for name, width, height, mines in [
        ("Intermediate", 16, 16, 40),
        ("Expert", 30, 16, 99),
        ("9×9 · 20", 9, 9, 20),
        ("9×9 · 35", 9, 9, 35),
        ("8×8 · 10", 8, 8, 10),
        ("30×20 · 130", 30, 20, 130),
    ]:
        desktop.page.click("#level")
        desktop.unfold("#presets")
        desktop.page.locator("dialog").get_by_role("button", name=name).click()
        assert (desktop.rows(), desktop.text("#mines-left")) == (["H" * width] * height, str(mines))
    desktop.set("questions", True)
    desktop.set("theme", "dark")
    desktop.set("language", "zh")
    expect(desktop.cell(1, 1)).to_have_accessible_name("未翻开")
    assert desktop.reload().text("#level-name") == "30×20 · 130"
    desktop.flag(1, 1)
    desktop.flag(1, 1)
    assert desktop.rows()[0][0] == "Q"
    assert desktop.page.get_attribute("html", "data-theme") == "dark"
    assert desktop.page.title() == "扫雷"


def test_a_custom_size_gives_a_game_or_a_refusal_that_is_announced(desktop):
    def submit(*values):
        desktop.page.click("#level")
        for name, value in zip(("width", "height", "mines"), values, strict=True):
            desktop.unfold(f"[name={name}]").fill(str(value))
        desktop.press("Enter")

    refusal = desktop.page.get_by_role("alert").filter(has_text="0 to 24 mines")
    submit(5, " 5 ", 24)
    assert (desktop.rows(), desktop.text("#mines-left")) == (["HHHHH"] * 5, "24")
    submit(5, 5, 25)
    expect(refusal).to_be_visible()
    desktop.close_dialog()
    desktop.follow("#size=5x5x25")
    expect(refusal).to_be_visible()


def test_a_link_marks_its_start_and_only_what_is_in_use_is_fetched_or_opened(new_player):
    player, scripts = new_player(), []
    player.page.on("response", lambda one: one.url.endswith(".js") and scripts.append(one))
    player.visit("#board=4x3.EBA&start=2,1")
    expect(player.cell(2, 1)).to_have_class("start")
    player.press("Enter")
    assert player.rows() == ["001H", "002H", "001H"]
    player.follow("#size=expert").click(8, 8)
    player.expect_status("playing")
    databases = player.page.evaluate("indexedDB.databases()")
    assert "minesweeper-learn" not in [one["name"] for one in databases]
    expect(player.page.locator("#learn-home")).to_have_count(0)

    # Neither a level's board nor the end of a game needs the worker.
    for detailed, columns in ((False, [2]), (True, [1, 3, 5])):
        player.choose(detailed=detailed).board(".*.*.", ".....", ".....").click(3, 3)
        for column in columns:
            player.click(1, column)
        assert (player.page.is_visible("#result"), player.page.workers) == (True, [])

    player.page.click("#learn")
    player.page.wait_for_selector("#lesson-list button")
    assert not any("翻开" in script.text() for script in scripts)
    player.follow("#size=9x9x99").expect_text("#notice", "takes from 0 to 80")
    player.set("language", "zh")
    player.expect_text("#notice", "雷")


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


def test_a_bad_link_on_arrival_gives_a_game_and_a_refusal_in_the_browsers_language(new_player):
    player = new_player(locale="zh-CN").visit("#size=<b>999x9x9")
    assert "30x16x99" in player.text("#notice")
    assert player.rows() == ["H" * 9] * 9
    assert player.page.get_attribute("html", "lang") == "zh-Hans"
    player.choose(language="en").expect_text("#notice", "as in 30x16x99")
    player.choose(language="system").follow("#size=5x5x25").expect_text("#notice", "0 到 24 颗雷")
