"""Splits the frontier into groups that share no cell, and merges cells into boxes.

A box is the cells that touch exactly the same numbers: only how many of them are mines matters.
"""

from ..basics.errors import UndecidedError

# An open cell, how many mines it still needs, and the unknown cells round it.
Clue = tuple[int, int, list[int]]

# Each number of a group has a field this wide in a packed integer.
FIELD = 4
# The packed integers of a group grow with the square of its numbers, before any counting begins.
MAX_NUMBERS = 1500

# A group with its place on the board forgotten: the packed needs; for each box a 1 in the field
# of each number that it touches; and each box's size. Equal shapes have equal counts.
Shape = tuple[int, tuple[int, ...], tuple[int, ...]]


class Group:
    __slots__ = ("boxes", "clues", "shape")

    def __init__(self, needs: int, boxes: dict[int, list[int]], clues: list[Clue]) -> None:
        self.boxes = list(boxes.values())
        self.shape: Shape = (needs, tuple(boxes), tuple(map(len, self.boxes)))
        self.clues = clues


def split(clues: list[Clue]) -> list[Group]:
    touching: dict[int, list[int]] = {}
    for index, (_, _, cells) in enumerate(clues):
        for cell in cells:
            if cell in touching:
                touching[cell].append(index)
            else:
                touching[cell] = [index]
    fields = [0] * len(clues)
    groups = []
    for first, clue in enumerate(clues):
        if fields[first]:
            continue
        fields[first] = field = 1
        needs, reached = clue[1], [clue]
        boxes: dict[int, list[int]] = {}
        for _, _, cells in reached:
            if len(reached) > MAX_NUMBERS:
                raise UndecidedError
            for cell in cells:
                if cell not in touching:
                    continue
                touches = 0
                for index in touching.pop(cell):
                    if not fields[index]:
                        fields[index] = field = field << FIELD
                        reached.append(clues[index])
                        needs += field * clues[index][1]
                    touches += fields[index]
                if touches in boxes:
                    boxes[touches].append(cell)
                else:
                    boxes[touches] = [cell]
        groups.append(Group(needs, boxes, reached))
    return groups
