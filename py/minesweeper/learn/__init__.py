"""Lessons, puzzles and the player's own mistakes, all built on the coach's proofs."""
