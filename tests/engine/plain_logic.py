"""Grades a board independently of the engine: sets, and a search for counter-examples."""

from tests.engine.plain import PlainBoard

GRADES = ("basic", "patterns", "chains", "counting")


def grade_of(rows, start):
    """The hardest kind of step that clears the board from the start; None if it takes a guess."""
    board, mines, hardest = PlainBoard(rows), set(), 0
    board.reveal(start)
    active = set()
    counted = set()
    while not board.outcome:
        active |= board.opened - counted
        counted |= active
        clues = {}
        for cell in list(active):
            if unknown := board.around[cell] - board.opened - mines:
                clues[cell] = (unknown, board.number[cell] - len(board.around[cell] & mines))
            else:
                active.remove(cell)
        for level, rule in enumerate((singles, pairs, chains, counting)):
            if known := rule(clues, board, mines):
                hardest = max(hardest, level)
                break
        else:
            return None
        for cell, is_mine in known.items():
            assert is_mine == (cell in board.mines)
            mines.add(cell) if is_mine else board.reveal(cell)
    return GRADES[hardest]


def singles(clues, *_):
    return {
        cell: need > 0
        for cells, need in clues.values()
        if need in (0, len(cells))
        for cell in cells
    }


def pairs(clues, *_):
    known = {}
    for (row, column), (first, first_need) in clues.items():
        for near in ((row + r, column + c) for r in range(-2, 3) for c in range(-2, 3)):
            second, second_need = clues.get(near, (first, first_need))
            if first_need - second_need == len(first - second):
                known |= dict.fromkeys(first - second, True) | dict.fromkeys(second - first, False)
    return known


def chains(clues, *_):
    return {
        cell: cell in layouts[0]
        for cells, layouts in frontier_parts(clues)
        for cell in cells
        if len({cell in layout for layout in layouts}) == 1
    }


def counting(clues, board, mines):
    parts = frontier_parts(clues)
    interior = set(board.cells) - board.opened - mines - set().union(*(cells for cells, _ in parts))
    left = len(board.mines) - len(mines)

    def totals(of_parts):
        sums = {0}
        for _, layouts in of_parts:
            sums = {total + size for total in sums for size in set(map(len, layouts))}
        return sums

    known = {}
    inside = {left - total for total in totals(parts) if 0 <= left - total <= len(interior)}
    if inside in ({0}, {len(interior)}):
        known = dict.fromkeys(interior, inside != {0})
    for part in parts:
        others = totals([other for other in parts if other is not part])
        fitting = [
            x for x in part[1] if any(0 <= left - len(x) - n <= len(interior) for n in others)
        ]
        known |= {c: c in fitting[0] for c in part[0] if len({c in x for x in fitting}) == 1}
    return known


def frontier_parts(clues):
    """Each connected part of the frontier: its cells, and every layout that fits it."""
    waiting, parts = list(clues.values()), []
    while waiting:
        part, cells, layouts = [waiting.pop()], [], [frozenset()]
        for clue_cells, _ in part:
            part += [clue for clue in waiting if clue[0] & clue_cells]
            waiting = [clue for clue in waiting if not clue[0] & clue_cells]
            cells += sorted(clue_cells - set(cells))
        for done, cell in enumerate(cells, 1):
            later = set(cells[done:])
            checks = [
                (around, need, len(around & later)) for around, need in part if cell in around
            ]
            layouts = [
                layout
                for before in layouts
                for layout in (before, before | {cell})
                if all(0 <= need - len(layout & around) <= room for around, need, room in checks)
            ]
        parts.append((cells, layouts))
    return parts
