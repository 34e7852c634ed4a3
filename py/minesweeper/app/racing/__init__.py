"""Races in the page. Only `contest` is imported at the start."""
