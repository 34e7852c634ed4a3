"""The best guess, by the chance to win. It is given only what the player can see."""
