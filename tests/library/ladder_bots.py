"""A student's answer to each task of the bot editor, as the text of a file."""

_MINES = """
import random

def clues(position, mines):
    "For each number: its unknown neighbours, and how many mines they hold."
    covered = set(position.covered())
    for cell, number in position.numbers().items():
        near = covered.intersection(position.neighbours(*cell))
        if near - mines:
            yield near - mines, number - len(near & mines)

def find_mines(position):
    return {cell for near, left in clues(position, set()) if len(near) == left for cell in near}

def unknown(position, mines):
    return [cell for cell in position.covered() if cell not in mines]
"""
_SAFE = """
def bot(position):
    mines = find_mines(position)
    found = list(clues(position, mines))
    safe = [cell for near, left in found if left == 0 for cell in near]
    return safe or stuck(position, mines, found)
"""
_GUESS = """
def guess(position, mines, found):
    cells = unknown(position, mines)
    risks = {}
    for near, left in found:
        for cell in near:
            risks[cell] = max(risks.get(cell, 0), left / len(near))
    elsewhere = (position.mines - len(mines)) / len(cells)
    return min(cells, key=lambda c: (risks.get(c, elsewhere), len(position.neighbours(*c))))
"""
_PAIRS = """
def stuck(position, mines, found):
    for small, few in found:
        for large, many in found:
            if small < large and few == many:
                return large - small
            if %s and small & large and many - few == len(large - small) > 0:
                more = mines | (large - small)
                found = list(clues(position, more))
                safe = [cell for near, left in found if left == 0 for cell in near]
                return safe or (small - large) or stuck(position, more, found)
    return guess(position, mines, found)
"""

ANSWERS = {
    "random": "import random\ndef bot(position):\n    return random.choice(position.covered())",
    "mines": _MINES
    + "def bot(position):\n    return random.choice(unknown(position, find_mines(position)))",
    "safe": _MINES
    + _SAFE
    + "def stuck(position, mines, found):\n    return random.choice(unknown(position, mines))",
    "guess": _MINES + _SAFE + _GUESS + "stuck = guess",
    "pairs": _MINES + _SAFE + _GUESS + _PAIRS % True,
}
