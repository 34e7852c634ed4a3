"""Boards that logic alone can clear."""
