"""Race links, made with the library."""

import minesweeper as ms


def scripted_link(name, wins=True, link=None):
    """On Expert, from row 9, column 16, unless it answers another link."""
    game = ms.Game.from_link(link) if link else ms.Game("expert", kind="no-guess", seed=1)
    game.open(*(game.start or (8, 15)))
    while wins and game.status == "playing":
        for cell in ms.safe_cells(game.position) or [ms.best_guess(game.position).cell]:
            game.open(*cell)
    game.give_up()
    return game.race_link(name, site="")
