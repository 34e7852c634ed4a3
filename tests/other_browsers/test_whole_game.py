"""`python build.py browsers` runs this."""

import zlib
from base64 import urlsafe_b64encode
from time import sleep

import pytest

from minesweeper import Position, probabilities
from tests.browser.site import serving
from tests.other_browsers.drivers import firefox, webkit
from tooling.workspace import DIST

# Neither driver can follow a download.
IMPORT_EACH_DOWNLOAD = """void (HTMLAnchorElement.prototype.click = () => {}),
void (URL.createObjectURL = (blob) => {
    const [picker, chosen] = [document.getElementById("import-file"), new DataTransfer()];
    chosen.items.add(new File([blob], "export.jsonl"));
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change"));
})"""


def safe_cell(rows):
    odds = probabilities(Position.parse("\n".join(["9x9x20", *rows])))
    return next((r, row.index(0) + 1) for r, row in enumerate(odds, 1) if 0 in row)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_no_guess_game_with_a_hint_a_reload_and_a_review(start, tmp_path):
    with serving(DIST) as address, start(tmp_path) as page:
        print(start.__name__, page.version)
        page.go_to(f"{address}#size=9x9x20")
        page.wait_for_status("ready")
        page.click(5, 5)
        page.wait_for_status("playing")
        page.press("h")
        page.wait_for_text("coach-text", "There is a safe move")

        before = page.rows()
        page.wait_for("Boolean(navigator.serviceWorker.controller)")
        page.reload()
        page.wait_for_status("paused")
        page.push("#resume")
        assert page.rows() == before
        while page.run("document.body.dataset.status") == "playing":
            page.click(*safe_cell(page.rows()))
        page.wait_for_status("won")
        sleep(0.5)  # Any sooner, it may pass for a double click.
        page.push("#result-actions [data-does=watch]")
        page.wait_for_text("review-text", "0 forced guesses, 0 mistakes")
        page.push("#menu")
        page.push("#open-history")
        page.wait_for_text("games", "Won")
        page.run(IMPORT_EACH_DOWNLOAD)
        page.push("#export")
        page.wait_for_text("history-status", "Added 0; already here 1; unreadable 0")

        page.go_to(f"{address}#size=40x40x200")  # So large a board thinks in the worker.
        page.push("#records-dialog [data-closes]")
        page.wait_for_status("ready")
        page.click(20, 20)
        page.wait_for_status("playing")
        page.press("h")
        page.wait_for_text("coach-text", "There is a safe move")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_learn_the_calendar_a_fair_game_and_its_breakdown(start, tmp_path):
    def push(*selectors):
        for selector in selectors:
            page.wait_for(f"document.querySelector('{selector}')?.offsetParent")
            sleep(0.5)  # Any sooner, it may pass for a double click.
            page.push(selector)

    with serving(DIST) as address, start(tmp_path) as page:
        page.go_to(address)
        page.wait_for_status("ready")
        push("#learn", "#next-lesson")
        page.wait_for_text("card-text", "Mines are hidden")
        push("#daily", "#caption", "#previous-month", "#days button")
        page.wait_for("!document.querySelector('dialog[open]')")
        page.wait_for_text("caption", " 1, ")
        push("#menu", "[data-setting=detailed]", "#menu-dialog .title button")
        push("#level", "#kind-fair", "#levels button:last-child")
        page.wait_for_text("tip", "you cannot lose")
        sleep(0.5)
        page.click(8, 8)
        page.wait_for_status("playing")
        push("#menu", "#give-up", "#result-actions [data-does=breakdown]")
        page.wait_for("document.querySelector('#pace-chart canvas') !== null")
        page.wait_for_text("fewest", "The best way found")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_bot_editor_measures_and_stops_an_endless_loop(start, tmp_path):
    endless = zlib.compress(b"print('in')\nwhile True: pass")
    with serving(DIST) as address, start(tmp_path) as page:
        page.go_to(f"{address}#bot")
        page.wait_for_text("bot-status", "Run plays")
        page.push("[data-press=bot-measure]")
        page.wait_for_text("bot-status", "won 0 of 1000")
        page.go_to(f"{address}#bot=1.{urlsafe_b64encode(endless).decode().rstrip('=')}")
        page.wait_for_text("bot-warning", "came from a link")
        page.push("[data-press=bot-run]")
        page.wait_for_text("bot-output", "in")
        page.push("[data-press=bot-stop]")
        page.wait_for_text("bot-status", "Stopped")
