"""Goes through every screen and state of the page. Each step yields its name and its board's."""

from minesweeper.formats import evf_writer
from minesweeper.geometry.grid import members
from minesweeper.race.link import read_race
from minesweeper.records.link import find_links, replay_link
from tests.browser import records
from tests.engine.archives import archive
from tests.engine.playing import humanlike_record
from tests.engine.racing import scripted_link

WALL = (".*.*.", ".....", ".....")


def press(player, selector):
    """At once, as the walk would otherwise spend its time on waiting out stray taps."""
    player.page.locator(f"{selector}:visible").last.dispatch_event("click")


def do(player, action):
    if not player.page.locator(f"[data-does={action}]:visible").count():
        press(player, "#actions [aria-haspopup]")
    press(player, f"[data-does={action}]")


def wait_for(player, selector):
    player.page.locator(selector).first.wait_for()


def unfold_all(player):
    player.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")


def games(player):
    yield "first screen", "beginner"
    player.click(5, 5)
    player.expect_status("playing")
    yield "playing", "beginner"
    player.follow("#size=expert")
    wait_for(player, "#notice")
    yield "a notice and the tip", "expert"
    player.click(8, 8)
    player.expect_status("playing")
    yield "Expert", "expert"
    player.press("h")
    for _ in range(2):
        press(player, "#hint-next")
    yield "a hint", "expert"
    player.press("Escape")
    player.menu("#start-bot")
    press(player, "#bot-toggle")
    yield "the bot", "expert"
    player.menu("#give-up")
    yield "given up", "expert"
    player.follow("#daily=2027-01-23")
    wait_for(player, "#caption")
    yield "the daily", "daily"
    press(player, "#caption")
    wait_for(player, "#days button")
    yield "the calendar", None
    player.close_dialog()
    player.board("." * 15 + "*" + "." * 14).click(1, 1)
    player.press("p")
    yield "a thin board, paused", None
    player.board("..*").click(1, 1)
    yield "won", None
    do(player, "share")
    wait_for(player, "#send")
    yield "Share", None
    unfold_all(player)
    yield "Share, unfolded", None
    player.close_dialog()


def after_a_loss(player):
    player.board(*WALL).click(3, 3)
    player.flag(1, 1)
    player.click(2, 1)
    player.expect_status("lost")
    yield "lost", None
    press(player, "#actions [aria-haspopup]")
    yield "More", None
    player.close_dialog()
    do(player, "seeWhy")
    wait_for(player, "#card-buttons button")
    yield "See why", None
    player.pick({"game.evf": evf_writer.write(humanlike_record("intermediate", 4))})
    wait_for(player, "#marks button")
    yield "a review", "replay"
    player.press("h")
    wait_for(player, "#hint-next")
    yield "a hint in a review", "replay"
    player.press("Escape")
    if player.page.locator("html[data-detailed]").count():
        do(player, "breakdown")
        wait_for(player, "#watch-way")
        unfold_all(player)
        yield "the Breakdown", None
        player.close_dialog()
    player.menu("#analyse")
    wait_for(player, "#brushes")
    yield "the analyser", None
    do(player, "asText")
    wait_for(player, "#position-text")
    yield "a position as text", None
    player.close_dialog()


def racing(player):
    link = None
    for name, wins in (("Wolfeschlegelsteinha", True), ("王芳", False), ("", True)):
        link = scripted_link(name, wins, link)
    player.follow(link)
    wait_for(player, "#challenge")
    yield "a challenge", "race"
    player.look().page.click("#board .start")
    wait_for(player, "#pace")
    yield "racing", "race"
    layout = read_race(find_links(link)[0]).layout
    for row, column in map(layout.grid.place, members(layout.zeros)[::12]):
        player.click(*((column, 17 - row) if len(player.rows()) == 30 else (row, column)))
    player.menu("#give-up")
    wait_for(player, "#race-result:not(:empty)")
    yield "a race, lost", "race"
    do(player, "results")
    wait_for(player, "#racers tr")
    yield "a race's table", None
    player.close_dialog()
    player.follow(replay_link(humanlike_record("beginner", 2)))
    wait_for(player, "#race-first")
    yield "before a replay", None
    player.close_dialog()


def variants(player):
    for variant, level in (("hex", "expert"), ("wrap", "beginner"), ("knight", "beginner")):
        player.follow(f"#size={level}-{variant}")
        wait_for(player, f"[data-variant={variant}]")
        if variant == "knight":
            yield "a variant's tip", None
        player.look().click(5, 5)
        player.expect_status("playing")
        player.page.locator("#board [data-state='1']").first.hover()
        if variant == "hex":
            player.press("h", "h", "h")
        yield variant, None


def learning(player):
    press(player, "#learn")
    wait_for(player, "#lesson-list button")
    yield "Learn", None
    player.page.locator("#lesson-list button").nth(8).dispatch_event("click")
    wait_for(player, "#card-buttons .primary")
    press(player, "#card-buttons .primary")
    yield "a lesson", None
    player.follow("#puzzle=5x3x2.HHHHH-11211-00000.one")
    wait_for(player, "[data-learn=card] #card-buttons .chip + .chip")
    yield "a puzzle", "puzzle"
    player.click(1, 2)
    yield "a wrong answer", "puzzle"
    press(player, "#back")


def writing_a_bot(player):
    player.follow("#bot")
    wait_for(player, "#bot-editor .cm-line")
    yield "the bot editor", None
    press(player, "#back")


def dialogs(player):
    player.follow("#size=beginner")
    for name, button in (("the levels", "#level"), ("the menu", "#menu")):
        player.page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = false)")
        press(player, button)
        yield name, None
        unfold_all(player)
        yield f"{name}, unfolded", None
        player.close_dialog()
    player.press("?")
    yield "How to play", None
    player.close_dialog()
    records.history(player)
    yield "History", None
    player.close_dialog()
    player.menu("#open-statistics")
    wait_for(player, "#totals dd")
    yield "Statistics", None
    player.close_dialog()
    replay = evf_writer.write(humanlike_record("beginner", 4))
    player.pick({"a_long_name_with_no_place_to_break_it.evf": replay, "other.evf": b"?"})
    wait_for(player, "#keep-files")
    yield "files", None
    player.close_dialog()
    records.history(player)
    files = [{"name": name, "mimeType": "", "buffer": file} for name, file in archive(9).items()]
    player.page.set_input_files("#import-file", files)
    wait_for(player, "[data-press=import-own]")
    yield "whose replays", None
    press(player, "[data-press=import-own]")
    press(player, "#statistics-tab")
    wait_for(player, "#drill")
    yield "advice and a trend", None


def every_state(player):
    for part in (games, after_a_loss, racing, variants, learning, writing_a_bot, dialogs):
        yield from part(player)
