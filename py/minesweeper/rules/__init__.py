"""The rules of the game: how presses become moves, and what the player then sees."""
