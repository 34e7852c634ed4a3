"""Cells, sets of cells, board sizes and layouts of mines. Nothing here knows about playing."""
