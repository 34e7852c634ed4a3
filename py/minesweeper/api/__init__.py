"""What scripts use, by rows and columns from 0. Import its names from `minesweeper` itself."""
