"""Finished games in bulk: their summaries, statistics and spreadsheet."""
