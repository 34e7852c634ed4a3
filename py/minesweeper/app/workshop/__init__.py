"""The bot editor. It is not in the game's download: the page fetches it when it is first opened."""
