"""Exact reasoning from what the player can see. One counting core serves every caller.

Start at `odds.Solver`. docs/solver.md explains the words used here, and works through one count.
"""
