"""Draws the app's icons and the docs' screenshots from the built site."""

from base64 import b64encode
from random import Random

from minesweeper import Game
from minesweeper.geometry.grid import members
from minesweeper.geometry.layout import Layout
from minesweeper.geometry.scatter import mine_room, scatter
from minesweeper.geometry.size import LEVELS
from tests.browser.player import Player
from tests.browser.site import chromium_type, launch_options, serving
from tooling.workspace import DIST, ROOT


def draw_icons(browser):
    icons = ROOT / "static/icons"
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto((icons / "app.svg").as_uri())
        page.screenshot(path=icons / f"app-{side}.png", omit_background=True)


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


def draw_phones(browser, address):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    player, pictures = Player(browser.new_page(**phone, reduced_motion="reduce"), address), []

    def take():
        player.page.wait_for_timeout(500)
        pictures.append(b64encode(player.page.screenshot()).decode())

    player.visit()
    take()
    player.follow("#size=expert").page.touchscreen.tap(*player.point(15, 8))
    player.expect_status("playing")
    take()
    player.page.tap("#learn")
    player.page.locator("#lesson-list button").nth(5).tap()
    take()
    sheet = browser.new_page(viewport={"width": 1180, "height": 800})
    images = (f'<img width=360 src="data:image/png;base64,{picture}">' for picture in pictures)
    sheet.set_content(f'<body style="display:flex;justify-content:space-evenly">{"".join(images)}')
    sheet.screenshot(path=ROOT / "docs/phone.png")


def main():
    draw_position()
    with chromium_type() as chromium, serving(DIST) as address:
        browser = chromium.launch(**launch_options())
        draw_icons(browser)
        draw_phones(browser, address)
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
