"""Exact reasoning from what the player can see. One counting core serves every caller."""
