"""Draws the app's icons and the docs' screenshots from the built site."""

import re
from base64 import b64encode
from functools import partial
from itertools import accumulate
from random import Random

from minesweeper import Game, hint
from minesweeper.formats import evf_writer
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.scatter import mine_room, scatter
from minesweeper.geometry.size import LEVELS
from minesweeper.race.link import race_link, read_race
from minesweeper.records.link import find_links
from tests.browser import records
from tests.browser.player import Player
from tests.browser.site import chromium_type, launch_options, serving
from tests.browser.test_files import pick
from tests.engine.playing import careful_order, humanlike_record
from tests.library.ladder_bots import ANSWERS
from tooling.workspace import DIST, ROOT

PUZZLE = "HHHHHHHHH-HHHHHHHHH-HHHHHHHHH-HH11212F3-HH100012F-HH3210011-HHFF11110-HHH311F21-HHH1012F1"


def draw_icons(browser):
    """Android and Apple cut an opaque square to their own shapes. The rest show it as it is."""
    icons = ROOT / "static/icons"
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto((icons / "app.svg").as_uri())
        page.screenshot(path=icons / f"app-rounded-{side}.png", omit_background=True)
        page.evaluate("document.querySelector('clipPath rect').removeAttribute('rx')")
        page.screenshot(path=icons / f"app-{side}.png")


def play_part(player, level, seed, reach):
    """Clears the cells of a board that lie within some reach of its top left corner."""
    size = LEVELS[level]
    grid, start = size.grid, size.grid.cell(3, 3)
    layout = Layout(grid, scatter(Random(seed), mine_room(size, start, True), size.mines))
    player.visit(f"#board={layout.code()}")
    near = [
        cell for cell in members(grid.all) if sum(n * n for n in grid.place(cell)) < reach * reach
    ]
    for cell in (start, *near):
        if player.cell(*grid.place(cell)).get_attribute("data-state") == "covered":
            player.click(*grid.place(cell), "right" if layout.mines >> cell & 1 else "left")
    player.mouse.move(0, 0)


def draw_position():
    game = Game("12x6x14", seed=11)
    game.open(2, 5)
    (ROOT / "docs/position.svg").write_bytes(game.position.svg(odds=True, hint=True).encode())


def take(player):
    player.page.wait_for_timeout(500)
    return b64encode(player.page.screenshot()).decode()


def side_by_side(browser, name, pictures):
    sheet = browser.new_page(viewport={"width": 1180, "height": 100})
    images = (f'<img style="min-width:0" src="data:image/png;base64,{one}">' for one in pictures)
    sheet.set_content(f'<body style="display:flex;gap:24px;align-items:start">{"".join(images)}')
    sheet.screenshot(path=ROOT / f"docs/{name}.png", full_page=True)


def draw_phones(browser, address):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    player = Player(browser.new_page(**phone, reduced_motion="reduce"), address).visit()
    pictures = [take(player)]
    player.follow("#size=expert").page.touchscreen.tap(*player.point(15, 8))
    player.expect_status("playing")
    pictures.append(take(player))
    player.page.tap("#learn")
    player.page.locator("#lesson-list button").nth(5).tap()
    side_by_side(browser, "phone", [*pictures, take(player)])


def draw_race(browser, address):
    phone = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
    player, link = Player(browser.new_page(**phone, reduced_motion="reduce"), address), None
    for name, seed in (("Priya", 3), ("Tom", 5)):
        random = Random(seed)
        times = accumulate([random.expovariate(1) ** 2 / 2 + 0.2 for _ in range(99)])
        game = Game("beginner", kind="no-guess", seed=9, clock=partial(next, times))
        game.open(4, 4)
        while game.status == "playing":
            game.open(*hint(game.position).cell)
        race = read_race(find_links(game.race_link(name))[0])
        link = race_link(race.merged_with(read_race(find_links(link)[0])) if link else race)
    player.page.clock.install()
    player.visit(link).expect_text("#challenge", "Priya")
    pictures, layout = [take(player)], race.layout
    player.click(5, 5)
    while places := records.shut_cells(player, layout, layout.safe):
        player.skip(random.randint(100, 1400)).click(*places[0])
        if len(pictures) == 1 and len(places) < 12:
            pictures.append(take(player))
    player.do("results")
    side_by_side(browser, "race", [*pictures, take(player)])


def draw_variants(browser, address):
    phone = {"viewport": {"width": 390, "height": 560}, "has_touch": True, "is_mobile": True}
    pictures = []
    for variant, seed in (("hex", 3), ("wrap", 5), ("knight", 4)):
        game = Game(kind="no-guess", seed=seed, variant=variant)
        game.open(4, 4)
        player = Player(browser.new_page(**phone, reduced_motion="reduce"), address)
        player.visit(game.again().link(site="")).look().click(5, 5)
        player.page.locator("#board [data-state='1']").nth(0 if variant == "wrap" else 5).tap()
        pictures.append(take(player))
    side_by_side(browser, "variants", pictures)


def draw_learn(browser, address):
    player = Player(browser.new_page(viewport={"width": 760, "height": 700}), address).visit()
    player.page.click("#learn")
    lessons = take(player)
    player.follow(f"#puzzle=9x9x23.{PUZZLE}.one")
    player.expect_text("#card-buttons", "Show me")
    player.click(3, 4)
    player.mouse.move(0, 0)
    side_by_side(browser, "learn", [lessons, take(player)])


def draw_speed_play(browser, address):
    player = Player(browser.new_page(viewport={"width": 820, "height": 760}), address).visit()
    player.with_details().set("skin", "classic")
    player.set("counters", True)
    play_part(player, "intermediate", seed=4, reach=14)
    playing = take(player)
    pick(player, {"game.evf": evf_writer.write(humanlike_record("expert", 4, careful_order))})
    player.expect_text("#review-text", "mistake")
    player.do("breakdown")
    player.page.wait_for_selector("#mark-lost")
    side_by_side(browser, "speed", [playing, take(player)])


def draw_bots(browser, address):
    player = Player(browser.new_page(viewport={"width": 1180, "height": 820}), address).visit(
        "#bot"
    )
    page = player.page
    page.check("#without-solver")
    for task in ("mines", "safe"):
        page.get_by_role("textbox").fill(ANSWERS[task].strip())
        page.click("[data-press=bot-measure]")
        player.expect_text("#bot-status", "won", 60_000)
    page.locator("#bot-speed").fill("4")
    page.click("[data-press=bot-run]")
    player.expect_text("#bot-status", re.compile(r"Move [12]\d|Your bot (won|hit)"))
    page.screenshot(path=ROOT / "docs/bots.png")


def draw_preview(browser, address):
    """For chat programs: the name and a race, beside a board that is half cleared."""
    page = browser.new_page(viewport={"width": 900, "height": 900}, device_scale_factor=1.5)
    player = Player(page, address)
    play_part(player, "beginner", seed=7, reach=8)
    page.wait_for_timeout(900)
    board = b64encode(page.locator("#window").screenshot()).decode()
    lanes = "".join(
        f'<b>{name}</b><i style="height:22px;border-radius:11px;background:linear-gradient('
        f'90deg,var(--{colour}) {share}%,var(--line) 0)"></i>'
        for name, colour, share in (("Friend", "flag-edge", 58), ("You", "accent", 72))
    )
    icon = page.get_attribute("h1 img", "src")
    styles = page.get_attribute("link[rel=stylesheet]", "href")
    page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
    page.goto(address + "THIRD-PARTY-NOTICES.txt")
    page.set_content(f"""<link rel="stylesheet" href="{styles}">
        <body style="display:flex;align-items:center;justify-content:space-evenly;height:630px">
        <div><img src="{icon}" width="110">
        <h1 style="font-size:88px;font-weight:800">Minesweeper</h1>
        <p style="font-size:38px;color:var(--quiet)">Same board. Who is faster?</p>
        <p style="display:grid;grid-template-columns:auto 1fr;gap:4px 18px;align-items:center;
        margin-top:40px;font-size:30px">{lanes}</p></div>
        <img class="frame" width="480" src="data:image/png;base64,{board}">""")
    page.wait_for_timeout(500)
    page.screenshot(path=ROOT / "static/icons/preview.png")


def main():
    draw_position()
    with chromium_type() as chromium, serving(DIST) as address:
        browser = chromium.launch(**launch_options())
        draw_icons(browser)
        for draw in (
            draw_preview,
            draw_phones,
            draw_race,
            draw_variants,
            draw_learn,
            draw_speed_play,
            draw_bots,
        ):
            draw(browser, address)
        player = Player(browser.new_page(viewport={"width": 1180, "height": 780}), address)
        play_part(player, "expert", seed=4, reach=19)
        player.press("h")
        player.page.click("#hint-next")
        player.press("h")
        player.mouse.move(0, 0)
        player.page.wait_for_timeout(900)  # For the last ripple to pass.
        player.page.screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    main()
