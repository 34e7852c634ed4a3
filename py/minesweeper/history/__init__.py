"""Finished games in bulk: how they are kept and merged, and what follows from them all."""
