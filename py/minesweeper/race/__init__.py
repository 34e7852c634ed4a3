"""Races: several people's results on one board, passed round in links."""
