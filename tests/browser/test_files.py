from playwright.sync_api import expect

from minesweeper import formats
from minesweeper.records.figures import Figures
from minesweeper.rules.game import GameState
from tests import corpus
from tests.browser.player import board_link
from tests.engine.sample_files import OTHERS, REPLAYS, evf, evfs, rawvf
from tooling.workspace import ROOT


def pick(player, files):
    given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    player.page.set_input_files("#files", given)


def drop(player, path):
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        player.devtools("Input.dispatchDragEvent", type=kind, x=200, y=200, data=data)


def test_a_dropped_replay_is_reviewed_and_can_join_the_history_once(player, tmp_path):
    path = tmp_path / "GAME.AVF"
    path.write_bytes(REPLAYS["game.avf"])
    drop(player, path)
    expect(player.page.locator("#review-text")).to_contain_text("2 safe moves")
    assert player.rows() == ["001F", "0022", "001F"]
    path.unlink()
    for _ in range(2):
        player.do("addToHistory")
        player.page.click("#notice-close")
    player.menu("#open-history")
    expect(player.page.locator("#games li")).to_contain_text(["imported"])
    assert player.in_store("return store('games').count()") == 1
    assert player.page.evaluate("Object.keys(localStorage).filter((k) => k.includes('best'))") == []


def test_many_files_are_listed_and_a_bad_one_leaves_the_game_alone(player):
    player.board(".*.").click(1, 1)
    pick(player, {"<b>x</b>.evf": REPLAYS["version-4.evf"][:40]})
    expect(player.page.locator("#notice")).to_contain_text(
        "<b>x</b>.evf: This EVF file is cut short"
    )
    assert (player.status, player.rows()) == ("playing", ["1HH"])
    pick(player, {"huge.avf": bytes(16_000_100), "late.mvf": REPLAYS["late.mvf"], **OTHERS})
    rows = player.page.locator("#file-list li")
    expect(rows).to_contain_text(["16 MB", "Won · 1.04 s", "a board", "a position"])
    for index, screen in ((1, "#viewer"), (3, "#total")):
        rows.nth(index).get_by_role("button").press("Enter")
        expect(player.page.locator(screen)).to_be_visible()
        player.page.click("#back")
        expect(rows.nth(index).get_by_role("button")).to_be_focused()
    rows.nth(2).get_by_role("button").press("Enter")
    player.expect_status("ready")
    assert player.rows() == ["HHHH"] * 3
    assert "kept in the history" in player.text("#notice")


def test_a_set_is_listed_an_export_is_imported_and_a_doubtful_result_is_told(player):
    pick(player, {"day.evfs": evfs(evf(4, mode=5), b"\3\0" + evf(3)[2:])})
    rows = player.page.locator("#file-list li")
    expect(rows).to_contain_text(["day-1.evf", "says that this game was not won"])
    player.page.click("#keep-files")
    expect(player.page.locator("#files-status")).to_contain_text("already")
    assert player.in_store("return store('games').count()") == 1
    rows.first.get_by_role("button").click()
    player.do("share")
    assert formats.read("a.evf", player.download("#save-evf").read_bytes()).mode == 5
    pick(player, {"a.rawvf": b"Status: lost\n" + rawvf()})
    expect(player.page.locator("#notice")).to_contain_text("a.rawvf: The file says")
    pick(player, {"backup": (ROOT / "tests/samples/export-2.jsonl").read_bytes()})
    expect(player.page.locator("#games li")).to_have_count(6)
    expect(player.page.locator("#records-dialog")).to_be_visible()


def test_links_open_however_they_were_passed_on(new_player):
    player = new_player().visit("?b=0403&m=208")
    player.click(2, 1)
    assert (player.rows(), player.page.url) == (
        ["001H", "002H", "001H"],
        player.address,
    )
    player.follow("#board%3D4x3.EBA%26amp;start=3,1).")
    expect(player.cell(3, 1)).to_have_class("start")
    pick(player, {"a.url": b"[InternetShortcut]\r\nURL=https://a.example/#board=4x3.EBA&start=1,2"})
    expect(player.cell(1, 2)).to_have_class("start")


def test_a_long_file_says_that_it_is_being_read(player):
    content = REPLAYS["game.avf"]
    at = content.index(b"].....") + 6
    pick(player, {"long.avf": content[:at] + content[at : at + 8] * 900_000 + content[at:]})
    expect(player.page.get_by_text("Reading long.avf")).to_be_visible()
    expect(player.page.locator("#viewer")).to_be_visible(timeout=60_000)
    expect(player.page.locator("#notice")).to_be_hidden()


def test_a_keyboard_game_is_saved_for_other_programs(player):
    player.board(".*.").press("Home", "Enter", "End", "Enter")
    time = player.text("#result-time")
    player.do("share")
    player.follow("#size=expert")  # The dialog stays with the game that it was opened for.
    figures = Figures.of(
        GameState(formats.read("a.evf", player.download("#save-evf").read_bytes()).content)
    )
    assert (figures.won, f"{figures.time_ms // 10 / 100:.2f} s") == (True, time)
    assert player.download("#save-mbf").read_bytes() == b"\3\1\0\1\1\0"


def expect_odds(player, *odds):
    player.page.wait_for_function(
        """(odds) => `${odds}` === `${
            [...document.querySelectorAll(".odds [data-odds]")].map((cell) => cell.dataset.odds)
        }`""",
        arg=odds,
    )


def test_the_analyser_follows_each_edit_and_points_at_a_contradiction(player):
    pick(player, {"a.mine": b"5x1x1\nHHHHH"})
    expect_odds(player, 20, 20, 20, 20, 20)
    player.click(1, 2)
    expect_odds(player, 50, 50, 0, 0)
    player.page.fill("#total", "2")
    expect_odds(player, 50, 50, 50, 50)
    player.page.fill("#total", "4")
    expect(player.page.locator("#fault")).to_contain_text("from 1 to 3 mines")
    player.do("asText")
    player.page.fill("#position-text", "6X1X3\r\n1H0H2H")
    player.page.click("#use-text")
    expect(player.page.locator("#fault")).to_contain_text("No layout")
    assert player.page.locator(".at-fault").all_text_contents() == ["1", ""]
    player.page.get_by_role("radio", name="2").check()
    player.click(1, 3)
    expect_odds(player, 100, 100, 100)
    with player.page.expect_download() as saved:
        player.do("savePosition")
    assert saved.value.path().read_bytes() == b"6x1x3\n1H2H2H\n"


def test_analysing_a_live_game_gives_hints_and_counts_as_help(player):
    player.board("*....").click(1, 2)
    player.menu("#analyse")
    expect_odds(player, 50, 50, 0, 0)
    player.press("h")
    expect(player.page.locator("#coach-text")).to_contain_text("safe move")
    player.press("Escape", "Escape", "p")
    player.click(1, 3)
    player.menu("#open-history")
    expect(player.page.locator("#games")).to_contain_text("with help")


@corpus.needs_corpus
def test_a_real_expert_games_buttons_win_on_the_page_with_the_same_counts(player):
    player.with_details()
    expected = corpus.expected_replays()["avf-05.avf"]
    record = formats.read("a.avf", (corpus.FOLDER / "replays/avf-05.avf").read_bytes()).content
    player.set("clickChords", False)
    box = player.follow(board_link(expected["layout"])).cell(1, 1).bounding_box()
    for _, kind, x, y in record.events:
        if kind != "mv":
            scale = box["width"] / 16
            player.mouse.move(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)
            button = {"l": "left", "r": "right", "m": "middle"}[kind[0]]
            (player.mouse.down if kind[1] == "c" else player.mouse.up)(button=button)
    assert (expected["mines"], player.status) == (99, "won")
    assert player.breakdown()["Clicks"] == "{left}+{right}+{double}".format(**expected)


def test_a_notice_covers_neither_the_board_nor_the_buttons_under_it(new_player):
    for width, height in ((1280, 720), (360, 640), (640, 360)):
        player = new_player(viewport={"width": width, "height": height}).visit("#size=expert")
        pick(player, {"bad.avf": b"4"})
        expect(player.page.locator("#notice")).to_be_visible()
        player.page.wait_for_timeout(250)  # It slides in.
        notice = player.page.locator("#notice").bounding_box()
        for part in ("#scroller", "#tip"):
            box = player.page.locator(part).bounding_box()
            assert any(
                notice[start] + notice[side] <= box[start]
                or box[start] + box[side] <= notice[start]
                for start, side in (("x", "width"), ("y", "height"))
            )
