"""A seeded player who does anything at all. MINESWEEPER_WANDER sets how many things."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.player import READ_STATES, signs_of
from tests.engine.sample_files import OTHERS, REPLAYS
from tooling.workspace import ROOT

SAMPLE = ROOT / "tests/samples/export-1.jsonl"
STEPS = int(os.environ.get("MINESWEEPER_WANDER", "150"))
SEEDS = range(1, 2 + STEPS // 500)
COMFORTABLE_CELL = 28
STORES = ("games", "unfinished")
KEYS = [*"nphhhof,.12+-", "F3", "Escape", "Escape", "Space", "ArrowDown", "ArrowRight"]
LINKS = ["size=9x9x10", "size=30x16x99", "size=5x5x17", "size=0x0x0", "daily", "board=4x3.EBA"]
LINKS += ["size=40x30x150"]  # Large enough to think in the worker.
NOTE_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    constructor(...given) { workers.push(super(...given)); }
};"""
# Keeps each screen's latest `cells` and `status`. Nothing else here knows the engine's answers.
NOTE_VIEWS = """window.views = {};
const { parse } = JSON;
JSON.parse = (text) => {
    const answer = parse(text);
    const { screen, board } = answer?.view ?? {};
    window.shown = screen?.name ?? window.shown;
    if (board) views[shown] = board;
    return answer;
};"""
LOOK = f"""() => ({{
    drawn: ({READ_STATES})(),
    view: views[document.body.dataset.screen]?.cells,
    begun: (views.play?.status ?? "ready") !== "ready"
        && sessionStorage["minesweeper:current-game"],
}})"""
STATUS_AND_CELLS = f"[document.body.dataset.status, ({READ_STATES})()]"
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
    player.next_frame()  # The page hears of it only then.


def follow_link(player, random):
    player.follow(f"#{random.choice(LINKS)}")


def open_files(player, random):
    files = sorted({**REPLAYS, **OTHERS, "bad.avf": b"4"}.items())
    player.pick(dict(random.sample(files, random.choice([1, 1, 3]))))


def import_games(player, _):
    player.page.set_input_files("#import-file", SAMPLE)


def kill_worker(player, random):
    player.press("h")
    player.page.wait_for_timeout(random.choice([0, 30]))
    player.page.evaluate("workers.pop()?.terminate()")


def reload_and_compare(player, _):
    """What is drawn must be what the engine makes of the saved game."""
    player.press("Escape", "Escape", "Escape")
    player.next_frame()
    if player.status == "playing":
        player.press("p")
    before = player.page.evaluate(STATUS_AND_CELLS)
    player.in_store("")
    # A screen that was still on its way may have opened meanwhile, and is then opened again.
    player.page.evaluate("addEventListener('pagehide', () => name = document.body.dataset.screen)")
    if player.reload().page.evaluate("name") != "play":
        player.press("Escape")
    if before[0] == "paused":
        assert player.page.evaluate(STATUS_AND_CELLS) == before


ACTIONS = {click_board: 30, press_button: 35, press_key: 25, resize: 2, follow_link: 4}
ACTIONS |= {open_files: 2, import_games: 1, kill_worker: 3, reload_and_compare: 2}


def walk(random, begun):
    """Boards and timing vary, so a walk that has met under two games so far is made longer."""
    for step, action in enumerate(random.choices([*ACTIONS], ACTIONS.values(), k=3 * STEPS)):
        if step >= STEPS and len(begun) > 1:
            break
        yield action
    yield reload_and_compare


def as_shown(rows, window):
    """A wide board is a quarter turn clockwise in an upright window, if cells would be small."""
    is_upright, columns = window["height"] > window["width"], len(rows[0])
    if is_upright and columns > len(rows) and window["width"] / columns < COMFORTABLE_CELL:
        return ["".join(column)[::-1] for column in zip(*rows, strict=True)]
    return rows


@pytest.fixture
def watched(new_player):
    player = new_player()
    player.page.add_init_script(NOTE_WORKERS + NOTE_VIEWS)
    return player.visit()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_throws_the_grid_is_the_engines_view_and_no_game_is_lost(watched, seed):
    random, begun = Random(seed), set()
    # The only questions are whether to delete games.
    watched.page.on("dialog", lambda question: question.dismiss())
    for action in walk(random, begun):
        action(watched, random)
        seen = watched.page.evaluate(LOOK)
        if seen["view"]:  # The analyser shows what is drawn in it.
            shown = as_shown(seen["view"].split(), watched.page.viewport_size)
            assert signs_of(seen["drawn"]) == shown
        begun |= {seen["begun"].strip('"')} if seen["begun"] else set()
    stored = (watched.in_store(f"return store('{name}').getAllKeys()") for name in STORES)
    assert len(begun) > 1
    assert begun.difference(*stored) == set()


def test_a_large_board_thinks_in_the_worker_and_a_hint_outlives_its_death(watched):
    watched.follow("#size=40x30x150").click(15, 20)
    watched.expect_status("playing")
    text = watched.page.locator("#coach-text")
    watched.press("h")
    expect(text).to_contain_text("safe move", timeout=30_000)
    assert len(watched.page.workers) == 1
    watched.press("Escape")
    watched.page.evaluate("addEventListener('keydown', () => workers.pop().terminate())")
    watched.press("h")
    expect(text).to_contain_text("safe move", timeout=30_000)
    assert watched.page.evaluate("workers.length") == 1
