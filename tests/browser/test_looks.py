import re

import pytest
from playwright.sync_api import expect

from minesweeper import Position, probabilities
from tooling.workspace import ROOT

# Every digit from 1 to 8 appears in row 2.
DIGITS = (
    "*...**..***.***.***.***.***.***.",
    "............*...*.*.*.*.*.*.*.*.",
    "....................*...**..***.",
)


def contrast(*colours):
    def luminance(colour):
        channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("skin", ["modern", "classic"])
def test_contrast_in_every_theme_and_in_forced_colours(desktop, skin):
    desktop.choose(detailed=True, skin=skin, questions=True).board(*DIGITS)
    for column in range(2, 32, 4):
        desktop.click(2, column)
    for place in ((1, 1), (1, 2), (3, 1), (3, 1)):
        desktop.flag(*place)
    desktop.click(1, 5)
    desktop.mouse.move(0, 0)
    papers = set()
    for scheme in ("light", "dark"):
        for forced in ("none", "active"):
            desktop.page.emulate_media(color_scheme=scheme, forced_colors=forced)
            expect(desktop.page.locator("html")).to_have_attribute("data-theme", scheme)
            looks = desktop.page.evaluate(
                """() => Object.fromEntries([...document.querySelectorAll("[role=gridcell]")].map(
                    (cell) => {
                        const { color, backgroundColor } = getComputedStyle(cell);
                        return [cell.dataset.state, [color, backgroundColor]];
                    }))"""
            )
            # The classic skin has pictures for its signs, and a bevel for a covered cell.
            is_classic = (skin, forced) == ("classic", "none")
            signs = () if is_classic else ("flag", "mine", "exploded", "wrong-flag")
            for state in (*"12345678", "question", *signs):
                assert contrast(*looks[state]) >= 4.5, (scheme, forced, state)
            assert is_classic or contrast(looks["covered"][1], looks["1"][1]) >= 3, (scheme, forced)
            papers.add(looks["1"][1])
    assert len(papers) == (4 if skin == "modern" else 3)


@pytest.mark.parametrize(
    ("width", "height", "size", "least"),
    [(360, 640, "16x16x40", 20), (640, 360, "9x9x10", 32), (2560, 1440, "30x16x99", 64)],
)
def test_the_board_fits_the_window(desktop, width, height, size, least):
    desktop.page.set_viewport_size({"width": width, "height": height})
    desktop.follow(f"#size={size}").next_frame()
    for selector in ("#board", "#new-game", "#level", "#menu", "#mines-left", "#clock"):
        expect(desktop.page.locator(selector)).to_be_in_viewport(ratio=1)
    assert desktop.cell(1, 1).bounding_box()["width"] >= least
    expect(desktop.page.locator("#zoom-in")).to_be_hidden()


def test_a_board_that_cannot_fit_zooms(desktop):
    before = desktop.follow("#size=100x100x2000").cell(50, 50).bounding_box()["width"]
    desktop.page.click("#zoom-in")
    assert desktop.cell(50, 50).bounding_box()["width"] > before
    desktop.flag(50, 50)
    assert desktop.rows()[49][49] == "F"


def test_reduced_motion_is_respected(desktop):
    def animation():
        return desktop.page.evaluate("getComputedStyle(result).animationName")

    desktop.board(".*.").click(1, 2)
    assert animation() != "none"
    desktop.page.emulate_media(reduced_motion="reduce")
    assert animation() == "none"


def test_no_style_makes_the_browser_search_the_whole_board_after_each_click():
    """`:has` does that on anything that holds the board, unless it looks only at children."""
    sheets = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("static/**/*.css"))
    assert set(re.findall(r"([^\s(]*):has\((?!>)", sheets)) == {"#panel", "button"}
    assert "body:has(" not in sheets  # With the rules above, even its children are too much.


def test_how_to_plays_pictures_can_exist_and_show_what_their_words_say():
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    numbers, flag, chord = (rows.split() for rows in re.findall(r'data-picture="(.*?)"', page))

    def chances(rows, mines, sign):
        odds = probabilities(Position.parse("\n".join([f"3x3x{mines}", *rows])))
        return {odds[r][c] for r in range(3) for c in range(3) if rows[r][c] == sign}

    assert 0.5 in chances(numbers, 2, "H")
    assert chances(flag, 1, "F") == {1}
    assert (chances(chord, 1, "F"), chances(chord, 1, "H")) == ({1}, {0})


def test_text_follows_the_browsers_font_size(desktop):
    def sizes():
        script = "(element) => parseFloat(getComputedStyle(element).fontSize)"
        return [desktop.page.locator(part).evaluate(script) for part in ("#new-game", "#clock")]

    desktop.page.set_viewport_size({"width": 1600, "height": 1000})
    before = sizes()
    desktop.devtools("Page.setFontSizes", fontSizes={"standard": 32})
    assert sizes() == [2 * size for size in before]
    for part in ("#menu", "#new-game", "#pause", "#board", "#tip"):
        expect(desktop.page.locator(part)).to_be_in_viewport(ratio=1)
    desktop.page.set_viewport_size({"width": 390, "height": 760})
    for part in ("#menu", "#new-game", "#pause", "#mines-left", "#board"):
        expect(desktop.page.locator(part)).to_be_in_viewport(ratio=1)
    for opener in ("#level", "#menu"):
        desktop.page.click(opener)
        assert desktop.page.locator("dialog[open]").evaluate(
            "(it) => it.scrollWidth <= it.clientWidth"
        )
        desktop.close_dialog()
