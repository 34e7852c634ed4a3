"""Playing real games to their end, and seeing what the browser has kept of them."""

import json

from playwright.sync_api import expect

from minesweeper.geometry.grid import members
from minesweeper.records.codec import decode

# Small enough to win in a few clicks, and the first of them cannot win.
SMALL = "7x2x5"
# A best time on it that any win beats, as a key and a value for localStorage.
SLOW_BEST = [f"minesweeper:best:{SMALL}/safe/classic", '{"time": 99000}']
CLASSIC = """if (location.host) for (const name of ["noGuess", "opening"]) {
    localStorage[`minesweeper:setting:${name}`] = "false";
}"""
READ_ALL = """const found = {};
for (const name of transaction.objectStoreNames) {
    const [keys, values] = [store(name).getAllKeys(), store(name).getAll()];
    values.onsuccess = () => (found[name] = keys.result.map((key, at) => [key, values.result[at]]));
}
return { result: found };"""
# While `localStorage.failing` is set, every write fails. `connections` has those opened.
FAULTS = """window.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (stores, mode) {
    const made = transaction.call(this, stores, mode);
    if (!Array.isArray(stores)) return made; // It is the test's own.
    connections.add(this);
    made.isDoomed = mode === "readwrite" && localStorage.failing === "true";
    return made;
};
for (const method of ["put", "delete", "clear"]) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...given) {
        const [request, made] = [real.apply(this, given), this.transaction];
        if (made.isDoomed) request.addEventListener("success", () => made.abort());
        made.isDoomed = false;
        return request;
    };
};"""
# A tab that is frozen or busy does not answer when another asks who has a game.
DEAF = "BroadcastChannel.prototype.postMessage = () => {};"


def fail_writes(player, do_fail):
    player.page.evaluate("(doFail) => localStorage.failing = doFail", do_fail)


def wait_for_count(player, name, count):
    for _ in range(150):
        if player.in_store("return store(given[0]).count()", name) == count:
            return
        player.page.wait_for_timeout(100)
    raise AssertionError(f"{name} never came to hold {count}")


def contents(player):
    """Each store's keys and values."""
    return player.in_store(READ_ALL)


def local_storage(player):
    entries = player.page.evaluate("Object.entries(localStorage)")
    return {key: value for key, value in entries if key.startswith("minesweeper:")}


def owed_games(player):
    return [json.loads(value) for key, value in local_storage(player).items() if "owed-game" in key]


def current_id(player):
    return json.loads(player.page.evaluate("sessionStorage['minesweeper:current-game']"))


def layout_of(player):
    """The live game's, from the store."""
    game_id = current_id(player)
    for _ in range(100):
        headings = [*dict(contents(player).get("unfinished", [])).values(), *owed_games(player)]
        for heading in headings:
            if heading.get("id") == game_id and (layout := decode(heading["head"]).layout):
                return layout
    raise AssertionError("the live game was never saved")


def shut_cells(player, layout, cells):
    rows = player.rows()
    places = map(layout.grid.place, members(cells))
    return [(row, column) for row, column in places if rows[row - 1][column - 1] == "H"]


def begin_small(player, least_left=4):
    """Deals until enough is left to play, and answers with the layout."""
    while True:
        player.follow(f"#size={SMALL}").click(1, 1)
        if player.status == "playing":
            layout = layout_of(player)
            if layout.bbbv > least_left:
                return layout
            player.press("n")


def deal_small(player):
    """The same, leaving no other game in the history."""
    layout = begin_small(player)
    player.in_store(
        """for (const name of ["games", "summaries", "cache"]) {
            if (database.objectStoreNames.contains(name)) store(name).clear();
        }"""
    )
    return layout


def move(player, layout, index=0):
    """Opens one safe cell that spreads no further."""
    player.click(*shut_cells(player, layout, layout.lone)[index])


def win(player, layout, first=None):
    if player.status == "paused":
        player.press("p")
    grid, box = layout.grid, player.cell(1, 1).bounding_box()
    opened = 0
    for row, column in [*([first] if first else []), *shut_cells(player, layout, layout.safe)]:
        if not opened >> (cell := grid.cell_of(row, column)) & 1:
            opened |= grid.flood(1 << cell, layout.zeros, layout.safe)
            side = box["width"]
            player.mouse.click(box["x"] + (column - 0.5) * side, box["y"] + (row - 0.5) * side)
    player.expect_status("won")


def history(player):
    """Opens it, and answers with each row's outcome and details."""
    player.page.evaluate("document.getElementById('games').replaceChildren()")
    player.page.evaluate("document.getElementById('history-status').replaceChildren()")
    player.menu("#open-history")
    player.page.wait_for_selector("#games li, #history-status:not(:empty)")
    rows = player.page.locator("#games .game")
    return rows.evaluate_all(
        """(rows) => rows.map(({ children: [title, details] }) =>
            `${title.textContent.split(" · ")[0]}: ${details.textContent}`)"""
    )


def outcomes(player):
    found = [row.split(":")[0] for row in history(player)]
    player.close_dialog()
    return found


def import_file(player, path, outcome, timeout=15_000):
    """The history must be open."""
    player.page.evaluate("document.getElementById('history-status').replaceChildren()")
    player.page.set_input_files("#import-file", path)
    expect(player.page.locator("#history-status")).to_contain_text(outcome, timeout=timeout)


def open_unfinished(player):
    player.menu("#open-history")
    player.page.get_by_role("button", name="Unfinished").first.click()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.next_frame()


def delete_row(player, index=0):
    player.page.once("dialog", lambda question: question.accept())
    player.page.get_by_role("button", name="Delete", exact=True).nth(index).click()


def lines_of(path):
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
