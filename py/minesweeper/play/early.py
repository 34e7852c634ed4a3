"""Input that was made while the engine was still loading, on a covered board that stood in."""

from .session import InputKind, Session

Input = tuple[InputKind, int, int]


def playable(inputs: list[Input], stand_in: str, session: Session) -> list[Input]:
    """The input up to the first click, if the real board is the one that the player saw.

    `stand_in` has the signs of the board that was on show.
    """
    game = session.game
    if session.status != "ready" or game.view.text() != stand_in:
        return []
    clicks = (
        (index, cell)
        for index, (kind, x, y) in enumerate(inputs)
        if kind in ("lr", "dig") and (cell := game.cell_at(x, y)) is not None
    )
    index, cell = next(clicks, (None, None))
    if (start := game.record.start) not in (None, cell):
        # The stand-in may not have shown the marked start. Only a later click on that counts.
        return [("dig", *inputs[at][1:]) for at, other in clicks if other == start][:1]
    if index is None:
        return inputs
    # The player never saw what the first click opened, so later input is dropped. That may include
    # the release of a button, so "cancel" lets go of them all.
    return [*inputs[: index + 1], ("cancel", -1, -1)]
