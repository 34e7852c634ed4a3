from itertools import permutations, product

from playwright.sync_api import expect

ROWS = ("*...*", ".....", "....*", "*....")


def sunk(player):
    return player.page.locator(".sunk").count()


def test_both_buttons_in_any_order_are_one_chord(desk):
    desk.choose(detailed=True, clickChords=False)
    for presses, releases in product(permutations(["left", "right"]), repeat=2):
        desk.board(*ROWS).click(2, 1)
        desk.flag(1, 1)
        desk.hover(2, 1)
        for button in presses:
            desk.mouse.down(button=button)
        assert sunk(desk) == 4
        desk.mouse.up(button=releases[0])
        desk.hover(1, 5)
        desk.mouse.up(button=releases[1])
        assert desk.rows() == ["F1HHH", "11HHH", "11HHH", "HHHHH"]
        desk.click(4, 1)
        assert desk.breakdown()["Clicks"] == "2+1+1"


def test_a_click_on_a_number_chords_until_switched_off(desk):
    for chords in (True, False):
        desk.board(*ROWS).click(2, 1)
        desk.set("clickChords", chords)
        desk.flag(1, 1)
        desk.click(2, 1)
        assert desk.rows()[0] == ("F1HHH" if chords else "FHHHH")
    desk.click(2, 1, "middle")
    assert desk.rows()[0] == "F1HHH"


def test_a_click_lands_where_it_is_released(desk):
    desk.board(*ROWS).hover(1, 1)
    desk.mouse.down()
    desk.hover(1, 2)
    expect(desk.cell(1, 2)).to_have_class("sunk")
    assert sunk(desk) == 1
    desk.mouse.up()
    desk.hover(1, 5)
    desk.mouse.down()
    desk.mouse.move(3, 300)
    desk.mouse.up()
    assert (desk.rows(), sunk(desk)) == (["H1HHH", "HHHHH", "HHHHH", "HHHHH"], 0)


def test_losing_focus_mid_press_leaves_nothing_sunk(desk):
    desk.board(*ROWS).hover(1, 1)
    desk.mouse.down()
    desk.page.evaluate("dispatchEvent(new Event('blur'))")
    assert sunk(desk) == 0
    desk.mouse.up()
    assert desk.status == "ready"


def test_twenty_fast_clicks_all_apply_in_order(desk):
    desk.with_details()
    desk.board("." * 20, "*" * 20)
    points = [desk.point(1, column) for column in range(1, 21)]
    desk.page.evaluate(
        """() => {
            window.order = [];
            window.observer = new MutationObserver((changes) => order.push(...changes.map(
                ({ target }) => [...target.parentNode.children].indexOf(target)))
            );
            observer.observe(board, { subtree: true, attributeFilter: ["data-state"] });
        }"""
    )
    for point in points:
        desk.mouse.click(*point)
    assert desk.page.evaluate("observer.disconnect(), order")[:20] == list(range(20))
    assert (desk.status, desk.breakdown()["Clicks"]) == ("won", "20+0+0")


def test_a_click_patches_only_its_cells_and_within_its_own_event(desk):
    desk.board(*ROWS).click(2, 1)
    desk.page.evaluate(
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
    desk.click(2, 4)
    assert desk.page.evaluate("states") == ["2"]


def test_a_click_without_a_press_acts_for_assistive_technology(desk):
    desk.board(*ROWS).cell(2, 1).evaluate("(cell) => cell.click()")
    assert desk.rows()[1] == "1HHHH"
