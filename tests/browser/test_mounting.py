"""A board can be put into any page, and more than once."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from minesweeper.rules.record import CELL_UNITS
from tests.browser.site import serving
from tooling.workspace import DIST, NODE_SCRIPTS, ROOT, node_tool

PAGE = """<!doctype html>
<link rel="stylesheet" href="main.css">
<body style="display: flex">
<div id="small" style="width: 200px; height: 200px"></div>
<div id="wide" style="width: 500px; height: 300px"></div>
<script type="module" src="stdin.js"></script>"""
SCRIPT = """import { Board } from "./static/board/board.js";
import { setLanguage } from "./static/i18n/i18n.js";

await setLanguage("en");
window.boards = {};
for (const room of document.querySelectorAll("div")) boards[room.id] = new Board(room);"""


@pytest.fixture
def page(new_player, tmp_path):
    options = {
        "stdin": {"contents": SCRIPT, "resolveDir": str(ROOT)},
        "outdir": str(tmp_path),
        "format": "esm",
        "define": {"RULES": json.dumps({"cellUnits": CELL_UNITS})},
    }
    command = [node_tool("node"), NODE_SCRIPTS / "bundle.mjs"]
    subprocess.run(command, input=json.dumps(options), text=True, cwd=ROOT, check=True)
    shutil.copy(*DIST.glob("assets/main-*.css"), tmp_path / "main.css")
    (tmp_path / "index.html").write_text(PAGE, encoding="utf-8")
    with serving(tmp_path) as address:
        page = new_player().page
        page.goto(address)
        page.wait_for_function("() => window.boards")
        yield page


def test_two_boards_draw_zoom_and_locate_by_themselves(page):
    def draw(name, *rows):
        cells = "".join(f"{row}\n" for row in rows)
        page.evaluate(f"(cells) => boards.{name}.draw({{ cells }})", cells)

    def box(name, row=1, column=1):
        cell = f"#{name} [role=row]:nth-child({row}) > :nth-child({column})"
        return page.locator(cell).bounding_box()

    def located(cell):
        """The row and the column that each board finds in the middle of a cell's box."""
        half = cell["width"] / 2
        point = {"clientX": cell["x"] + half, "clientY": cell["y"] + half}
        script = "(point) => Object.values(boards).map((board) => board.viewport.locate(point))"
        found = page.evaluate(script, point)
        return [(y // CELL_UNITS + 1, x // CELL_UNITS + 1) if x >= 0 else None for x, y in found]

    draw("small", *["HHHHH"] * 4)
    draw("wide", *["H" * 20] * 10)
    draw("small", "1FHHH", *["HHHHH"] * 3)
    for name, covered in (("small", 18), ("wide", 200)):
        expect(page.locator(f"#{name} [data-state=covered]")).to_have_count(covered)
    assert (box("small")["width"], box("wide")["width"]) == (40, 25)
    assert located(box("small", 2, 3)) == [(2, 3), None]
    assert located(box("wide", 9, 17)) == [None, (9, 17)]

    small = box("small")
    page.evaluate("boards.wide.viewport.zoom(1), boards.wide.viewport.zoom(1)")
    assert box("wide")["width"] == 39
    expect(page.locator("#wide .more:visible")).to_have_count(4)
    assert located(box("wide", 5, 10)) == [None, (5, 10)]

    arrow = page.locator("#wide [data-side=right]")
    edge = arrow.bounding_box()
    page.mouse.click(edge["x"] + edge["width"] / 2, edge["y"] + edge["height"] / 2)
    expect(arrow).to_be_hidden()
    assert located(box("wide", 5, 20)) == [None, (5, 20)]

    expect(page.locator("#small .more:visible")).to_have_count(0)
    assert box("small") == small
    assert located(box("small", 4, 5)) == [(4, 5), None]
    assert page.get_attribute("body", "class") is None
