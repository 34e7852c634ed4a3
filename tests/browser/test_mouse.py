from itertools import permutations, product

from playwright.sync_api import expect

ROWS = ("*...*", ".....", "....*", "*....")


def sunk(player):
    return player.page.locator(".sunk").count()


def test_both_buttons_in_any_order_are_one_chord(desktop):
    desktop.choose(detailed=True, clickChords=False)
    for presses, releases in product(permutations(["left", "right"]), repeat=2):
        desktop.board(*ROWS).click(2, 1)
        desktop.flag(1, 1)
        desktop.hover(2, 1)
        for button in presses:
            desktop.mouse.down(button=button)
        assert sunk(desktop) == 4
        desktop.mouse.up(button=releases[0])
        desktop.hover(1, 5)
        desktop.mouse.up(button=releases[1])
        assert desktop.rows() == ["F1HHH", "11HHH", "11HHH", "HHHHH"]
        desktop.click(4, 1)
        assert desktop.breakdown()["Clicks"] == "2+1+1"


def test_a_click_on_a_number_chords_until_switched_off(desktop):
    for chords in (True, False):
        desktop.board(*ROWS).click(2, 1)
        desktop.set("clickChords", chords)
        desktop.flag(1, 1)
        desktop.click(2, 1)
        assert desktop.rows()[0] == ("F1HHH" if chords else "FHHHH")
    desktop.click(2, 1, "middle")
    assert desktop.rows()[0] == "F1HHH"


def test_a_click_lands_where_it_is_released(desktop):
    desktop.board(*ROWS).hover(1, 1)
    desktop.mouse.down()
    desktop.hover(1, 2)
    expect(desktop.cell(1, 2)).to_have_class("sunk")
    assert sunk(desktop) == 1
    desktop.mouse.up()
    desktop.hover(1, 5)
    desktop.mouse.down()
    desktop.mouse.move(3, 300)
    desktop.mouse.up()
    assert (desktop.rows(), sunk(desktop)) == (["H1HHH", "HHHHH", "HHHHH", "HHHHH"], 0)


def test_losing_focus_mid_press_leaves_nothing_sunk(desktop):
    desktop.board(*ROWS).hover(1, 1)
    desktop.mouse.down()
    desktop.page.evaluate("dispatchEvent(new Event('blur'))")
    assert sunk(desktop) == 0
    desktop.mouse.up()
    assert desktop.status == "ready"


def test_twenty_fast_clicks_all_apply_in_order(desktop):
    desktop.with_details()
    desktop.board("." * 20, "*" * 20)
    points = [desktop.point(1, column) for column in range(1, 21)]
    desktop.page.evaluate(
        """() => {
            window.order = [];
            window.observer = new MutationObserver((changes) => order.push(...changes.map(
                ({ target }) => [...target.parentNode.children].indexOf(target)))
            );
            observer.observe(board, { subtree: true, attributeFilter: ["data-state"] });
        }"""
    )
    for point in points:
        desktop.mouse.click(*point)
    assert desktop.page.evaluate("observer.disconnect(), order")[:20] == list(range(20))
    assert (desktop.status, desktop.breakdown()["Clicks"]) == ("won", "20+0+0")


def test_a_click_patches_only_its_cells_and_within_its_own_event(desktop):
    desktop.board(*ROWS).click(2, 1)
    desktop.page.evaluate(
        """() => {
            const touched = new Set();
            const note = (changes) => changes.forEach(({ target }) => touched.add(target));
            const observer = new MutationObserver(note);
            observer.observe(board, { subtree: true, attributes: true, childList: true });
            addEventListener("mouseup", () => {
                note(observer.takeRecords());
                observer.disconnect();
                window.states = [...touched].map((cell) => cell.dataset.state);
            }, { once: true });
        }"""
    )
    desktop.click(2, 4)
    assert desktop.page.evaluate("states") == ["2"]


def test_a_click_without_a_press_acts_for_assistive_technology(desktop):
    desktop.board(*ROWS).cell(2, 1).evaluate("(cell) => cell.click()")
    assert desktop.rows()[1] == "1HHHH"
