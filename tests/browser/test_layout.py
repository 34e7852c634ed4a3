"""On every screen and at every size: nothing overlaps, is cut off or scrolls sideways.

MINESWEEPER_SCREENSHOTS names a folder for a picture of each.
"""

import json
import os
from pathlib import Path

import pytest

from tests.browser.player import NEXT_FRAME
from tests.browser.walk import every_state

FAULTS = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")
# Once the layout has settled: its faults, and the board's box.
MEASURE = f"""async ([width, height, font]) => {{
    // A busy browser may take a while to apply the window's size and font.
    const rootFont = () => getComputedStyle(document.documentElement).fontSize;
    const state = () => String([innerWidth, innerHeight, rootFont()]);
    for (let frame = 0; frame < 120 && state() !== `${{[width, height, font]}}px`; frame++)
        await {NEXT_FRAME};
    const settled = async () => {{
        for (let frame = 0; frame < 3; frame++) await {NEXT_FRAME};
        const faults = {FAULTS}
        return faults;
    }};
    // The page follows a text that changes by itself, such as a race's pace, one frame later.
    const first = await settled();
    const faults = first.length ? (await settled()).filter((fault) => first.includes(fault)) : [];
    return [faults, JSON.stringify(document.getElementById("scroller").getBoundingClientRect())];
}}"""
SPEED_PLAYER = {"detailed": True, "counters": True}
# The settings, whether there is a touch screen, and each window's width, height and default font.
PLAYERS = {
    "phone": ({}, True, [(390, 844, 16), (320, 568, 16), (320, 568, 32), (568, 320, 24)]),
    "chinese": (
        {"language": "zh", **SPEED_PLAYER},
        True,
        [(390, 844, 16), (320, 568, 32), (844, 390, 16), (412, 915, 20)],
    ),
    "desktop": (
        {"skin": "classic", **SPEED_PLAYER},
        False,
        [(1280, 720, 16), (1280, 720, 32), (730, 900, 16), (320, 568, 24)],
    ),
}


def resize(player, width, height, font):
    player.devtools("Page.setFontSizes", fontSizes={"standard": font})
    player.page.set_viewport_size({"width": width, "height": height})
    return player.page.evaluate(MEASURE, [width, height, font])


@pytest.mark.parametrize("kind", PLAYERS)
def test_every_screen_at_every_size(new_player, kind):
    settings, has_touch, windows = PLAYERS[kind]
    player = new_player(has_touch=has_touch, reduced_motion="reduce")
    player.page.clock.set_system_time("2027-01-23T12:00:00Z")  # The calendar then shows a week.
    for name, value in settings.items():
        stored = json.dumps(json.dumps(value))
        player.page.add_init_script(f"localStorage['minesweeper:setting:{name}'] = {stored}")
    resize(player.visit(), *windows[0])
    faults, boards = [], {}
    for number, (state, board) in enumerate(every_state(player)):
        # It ends on the first window, in which the walk goes on.
        for window in windows[::-1]:
            found, box = resize(player, *window)
            if board and boards.setdefault((board, window), box) != box:
                found.append("the board has moved")
            faults += [f"{state} at {window}: {fault}" for fault in found]
            if folder := os.environ.get("MINESWEEPER_SCREENSHOTS"):
                name = "{}-{}x{}-{}-{:02}.png".format(kind, *window, number)
                player.page.screenshot(path=Path(folder) / name)
    assert not faults, "\n".join(faults)


def test_the_check_finds_each_kind_of_fault(desktop):
    desktop.page.evaluate(
        """() => {
            menu.style.translate = "-60px";
            level.style.cssText = "width: 30px";
            tip.style.cssText = "white-space: nowrap; font-size: 90px";
        }"""
    )
    found = set(desktop.page.evaluate(FAULTS))
    desktop.page.evaluate("for (const part of [menu, level, tip]) part.style.cssText = ''")
    assert {"#menu covers #learn", "#level-name is cut off", "#message scrolls sideways"} <= found


def test_a_fault_that_stays_is_reported_under_a_fake_clock(timed):
    timed.page.evaluate("menu.style.translate = '-60px'")
    assert "#menu covers #learn" in resize(timed, 1280, 720, 16)[0]
