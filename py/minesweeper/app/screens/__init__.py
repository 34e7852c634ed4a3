"""What the board can be used for. One screen is on show at a time."""
