"""How long a player's own bot may think, in the page and in the library alike."""

# It is long, as a first move may have to load a model.
SECONDS_A_MOVE = 20
