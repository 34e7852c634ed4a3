from playwright.sync_api import expect

from tests.browser import records
from tests.engine.archives import archive


def test_a_folder_of_replays_gives_a_trend_a_moment_and_a_drill(player, tmp_path):
    page = player.page
    (tmp_path / "2021").mkdir()
    (tmp_path / "notes.txt").write_text("Mine.")
    for name, content in archive(16, gain=0.4).items():
        (tmp_path / "2021" / name).write_bytes(content)
    records.history(player)
    page.set_input_files("#import-directory", tmp_path)
    expect(page.get_by_role("button", name="My own")).to_be_focused()
    player.press("Enter")
    player.expect_text("#history-status", "Added 16 games of your own")
    player.expect_text("#games", "2021")
    page.click("#statistics-tab")
    player.expect_text("#trend-change", "You are getting faster")
    player.expect_text("#advice", "Cut the clicks that do nothing")
    expect(page.locator("#trend-chart .u-series:visible")).to_have_count(2)
    page.click("#show-moment")
    player.expect_text("#viewer", "did nothing")
    expect(page.locator("#board .coming")).to_have_count(1)
    player.look().page.click("#back")
    page.click("#drill")
    player.expect_text("body", "Drill: make every click count")
    player.look().page.click("#back")
    player.expect_text("#advice-outcome", "After 5 more games")


def test_a_double_tap_on_the_answer_does_not_meet_cancel(phone):
    files = [{"name": name, "mimeType": "", "buffer": file} for name, file in archive(30).items()]
    records.history(phone)
    phone.page.set_input_files("#import-file", files)
    answer = phone.page.get_by_role("button", name="My own")
    answer.wait_for()
    box = phone.look() and answer.bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.expect_text("#history-status", "Added 30 games of your own")
    expect(phone.page.locator("#records-dialog")).to_be_visible()


def test_a_dropped_folder_is_imported(player, tmp_path):
    (tmp_path / "inner").mkdir()
    for name, content in archive(2).items():
        (tmp_path / "inner" / name).write_bytes(content)
    player.drop(tmp_path)
    player.page.get_by_role("button", name="Someone else's").click()
    player.expect_text("#history-status", "Added 2 games to the history")


def test_a_replay_dropped_on_the_history_is_imported_and_elsewhere_is_opened(player, tmp_path):
    [(name, content)] = archive(1).items()
    (file := tmp_path / name).write_bytes(content)
    records.history(player)
    player.drop(file)
    player.page.get_by_role("button", name="My own").click()
    player.expect_text("#history-status", "Added 1 game of your own")
    player.close_dialog()
    player.drop(file)
    expect(player.page.locator("body")).to_have_attribute("data-screen", "replay")
