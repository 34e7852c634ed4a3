"""Chooses the guess with the best chance to win, from only what the player can see.

Start at `guess.best_guess`. docs/reasoning.md describes the method.
"""
