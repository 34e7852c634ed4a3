"""Hints with their reasons, and verdicts on moves. All from the player's view alone."""
