"""Gives hints with their reasons, and verdicts on moves, from only what the player can see.

Hints start at `advice.advise`, and verdicts at `verdict.judge`. docs/coach.md describes both.
"""
