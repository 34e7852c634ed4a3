"""Runs a student's bot in the page, inside an interpreter that can reach nothing else."""
