"""Race links from scripted games. The library is not in the page's runtime, so they do without."""

from minesweeper.basics.stages import finish
from minesweeper.bot.guess import next_cell
from minesweeper.formats.link import read
from minesweeper.play.session import Session
from minesweeper.race.link import race_link, read_race
from minesweeper.race.race import Race, Racer, racer_id
from minesweeper.race.tries import try_in_stages
from minesweeper.records.link import find_links
from minesweeper.rules.record import Record, Settings
from minesweeper.solver.odds import Solver
from tests.engine.playing import dealt


def scripted_link(name, wins=True, link=None):
    """On Expert, from row 9, column 16, unless it answers another link. A move takes 0.3 s."""
    if link:
        layout, start = read(link.encode())[1]
        session = Session(Record(Settings(layout.size), layout, origin="given", start=start))
        session.act(0, "reveal", start)
    else:
        session = dealt("expert", 9, 16, no_guess=True)
    game, solver, now = session.game, Solver(), 0
    while wins and session.status == "playing":
        session.act(now := now + 300, "reveal", next_cell(game.position(), solver))
    if session.status == "playing":
        session.resign(now + 300)
    race = read_race(find_links(link)[0]) if "race=" in (link or "") else Race.on_board_of(game)
    result = finish(try_in_stages(game.record, is_first=True))
    return race_link(race.joined_by(Racer(racer_id(name), name, result)))
