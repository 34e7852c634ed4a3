"""The `minesweeper` command. None of this is shipped to the browser."""
