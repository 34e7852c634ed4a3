"""The dialog of the history and the statistics, with real files and the real IndexedDB."""

import json

from playwright.sync_api import expect

from tests.app.records import SAMPLES, many_games
from tests.browser.records import import_file, lines_of

SAMPLE = SAMPLES / "export-1.jsonl"


def test_games_are_imported_listed_charted_exported_and_deleted(new_player):
    player = new_player()
    page, rows = player.page, player.page.locator("#games li")
    # The charts' library would refuse this system's language, which is not a valid tag.
    page.add_init_script("Object.defineProperty(navigator, 'language', { value: 'C' })")
    player.visit().menu("#open-history")
    import_file(player, SAMPLE, "Added 4; already here 0; unreadable 0")
    import_file(player, SAMPLE, "Added 0; already here 4")
    expect(rows).to_contain_text(["Unfinished", "Lost", "Won", "Won"])
    header, *games = lines_of(player.download("#export"))
    assert (header["games"], len(games)) == (4, 4)

    row = page.locator("#games .won .game").last
    row.click()
    expect(page.locator("body")).to_have_attribute("data-screen", "replay")
    player.press("Escape")
    expect(row).to_be_focused()

    page.click("#statistics-tab")
    page.select_option("#category", "9x9x10/opening/no-guess")
    expect(page.locator("#charts canvas")).to_have_count(1)
    assert [player.figures("#totals")[name] for name in ("Games", "Won")] == ["3", "67%"]
    page.locator("#best-times button").first.click()
    expect(page.locator("#viewer")).to_be_visible()
    player.press("Escape")

    page.click("#history-tab")
    page.get_by_role("button", name="Unfinished").click()
    player.expect_status("paused")
    player.menu("#open-history")
    player.unfold("#delete-all")
    for button, before, left in (("Delete", 3, 2), ("Delete all", 2, 0)):
        for answer, count in (("dismiss", before), ("accept", left)):
            page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
            page.get_by_role("button", name=button, exact=True).first.click()
            expect(rows).to_have_count(count)
            assert player.in_store("return store('games').count()") == count


def test_a_history_of_many_batches_comes_back_whole_on_a_slow_machine(player, tmp_path):
    games, path = many_games(3100), tmp_path / "many.jsonl"
    path.write_text("\n".join(map(json.dumps, games)))
    assert path.stat().st_size > 1_000_000  # So it is read in more than one piece.
    player.menu("#open-history")
    import_file(player, path, "Added 3100; already here 0; unreadable 0", timeout=60_000)
    assert lines_of(player.download("#export"))[1:] == games
    player.page.set_default_timeout(90_000)
    player.devtools("Emulation.setCPUThrottlingRate", rate=20)
    assert len(player.download("#export-csv").read_text().splitlines()) == 3101
