"""A seeded player who does anything at all. MINESWEEPER_WANDER sets how many things."""

import os
from random import Random

import pytest

from tests.browser.test_files import pick
from tests.engine.sample_files import OTHERS, REPLAYS

STEPS = int(os.environ.get("MINESWEEPER_WANDER", "150"))
KEYS = [*"nphhhof,.12+-", "F3", "Escape", "Escape", "Space", "ArrowDown", "ArrowRight"]
LINKS = ["size=9x9x10", "size=30x16x99", "size=5x5x17", "size=0x0x0", "daily", "board=4x3.EBA"]
# A random thing in sight that can be pressed, other than those that leave the page.
ANY_BUTTON = """(share) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const points = [...within.querySelectorAll("button:enabled, [role=switch]")]
        .filter((button) => !button.matches("#import, #open-files"))
        .map((button) => [button, button.getBoundingClientRect()])
        .map(([button, box]) => [button, box.x + box.width / 2, box.y + box.height / 2])
        .filter(([button, x, y]) => button.contains(document.elementFromPoint(x, y)));
    return points[Math.floor(share * points.length)]?.slice(1) ?? [0, 0];
}"""


def click_board(player, random):
    box = player.page.locator("#scroller").bounding_box()
    x, y = box["x"] + box["width"] * random.random(), box["y"] + box["height"] * random.random()
    player.mouse.click(x, y, button=random.choice(["left", "left", "left", "right", "middle"]))


def press_button(player, random):
    player.mouse.click(*player.page.evaluate(ANY_BUTTON, random.random()))


def press_key(player, random):
    if not player.page.evaluate("document.activeElement.matches('#import, #open-files, a')"):
        player.press(random.choice(KEYS))


def resize(player, random):
    size = {"width": random.randint(360, 1400), "height": random.randint(360, 900)}
    player.page.set_viewport_size(size)


def follow_link(player, random):
    player.follow(f"#{random.choice(LINKS)}")


def open_files(player, random):
    files = sorted({**REPLAYS, **OTHERS, "bad.avf": b"4"}.items())
    pick(player, dict(random.sample(files, random.choice([1, 1, 3]))))


def reload_and_compare(player, _):
    """What is drawn must be what the engine makes of the saved game."""
    player.press("Escape", "Escape", "Escape")
    player.next_frame()
    if player.status == "playing":
        player.press("p")
    status, rows = player.status, player.rows()
    player.in_store("")
    player.reload()
    if status == "paused":
        assert (player.status, player.rows()) == (status, rows)


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_throws_and_no_game_is_lost(player, seed):
    random = Random(seed)
    actions = [click_board, press_button, press_key, resize, follow_link, open_files]
    player.page.on("dialog", lambda dialog: dialog.accept())
    for action in random.choices([*actions, reload_and_compare], [30, 35, 25, 2, 3, 2, 2], k=STEPS):
        action(player, random)
    reload_and_compare(player, random)
