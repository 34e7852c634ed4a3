"""The application. The page passes on what the player did, and draws what it is told.

`intents` has all that the page can pass on, and `view` all that it can be told to draw.
"""
