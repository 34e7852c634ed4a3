"""Real drops, the file reader, downloads, and the drawing of the list and of the analyser."""

from playwright.sync_api import expect

from minesweeper import formats
from tests import corpus
from tests.browser.player import board_link
from tests.engine.sample_files import OTHERS, REPLAYS


def pick(player, files):
    given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    player.page.set_input_files("#files", given)


def expect_odds(player, *odds):
    player.page.wait_for_function(
        """(odds) => `${odds}` === `${
            [...document.querySelectorAll(".odds [data-odds]")].map((cell) => cell.dataset.odds)
        }`""",
        arg=odds,
    )


def test_files_are_dropped_listed_and_saved(new_player, tmp_path):
    player, path = new_player().visit("?b=0403&m=208"), tmp_path / "GAME.AVF"
    player.click(2, 1)
    assert (player.rows(), player.page.url) == (["001H", "002H", "001H"], player.address)
    player.follow("#board%3D4x3.EBA%26amp;start=3,1).")
    expect(player.cell(3, 1)).to_have_class("start")

    path.write_bytes(REPLAYS["game.avf"])
    player.drop(path)
    player.expect_text("#review-text", "2 safe moves")
    assert player.rows() == ["001F", "0022", "001F"]
    player.do("share")
    assert formats.read("a.evf", player.download("#save-evf").read_bytes()).content.layout
    assert player.download("#save-mbf").read_bytes() == b"\4\3\0\2\3\0\3\2"
    player.close_dialog()

    pick(player, {"<b>x</b>.evf": REPLAYS["version-4.evf"][:40]})
    player.expect_text("#notice", "<b>x</b>.evf: This EVF file is cut short")
    pick(player, {"bad.avf": b"4", "late.mvf": REPLAYS["late.mvf"], **OTHERS})
    rows = player.page.locator("#file-list li")
    expect(rows).to_contain_text(["bad.avf", "Won · 1.04 s", "a board", "a position"])
    for index, screen in ((1, "#viewer"), (3, "#total")):
        rows.nth(index).get_by_role("button").press("Enter")
        expect(player.page.locator(screen)).to_be_visible()
        player.page.click("#back")
        expect(rows.nth(index).get_by_role("button")).to_be_focused()
    player.page.click("#keep-files")
    player.page.get_by_role("button", name="Someone else's").click()
    player.expect_text("#history-status", "Added 1 game")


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


def test_a_notice_covers_neither_the_board_nor_the_buttons_under_it(player):
    player.follow("#size=expert")
    for width, height in ((1280, 720), (360, 640), (640, 360)):
        player.page.set_viewport_size({"width": width, "height": height})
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
        player.page.click("#notice-close")
