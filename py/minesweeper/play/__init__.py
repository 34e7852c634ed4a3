"""Playing now: the clock, the wait for a board, and the daily board."""
