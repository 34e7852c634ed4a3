"""The boards on which a bot is measured, and the tasks that a measurement can pass."""

# For each level, the seeds of its boards.
SEEDS = {"beginner": range(1, 1001), "intermediate": range(1, 301), "expert": range(1, 101)}
TASK_LEVEL = "beginner"
# For each task, the percentage of those boards to win. tests/library/ladder_bots.py has an answer
# to each, which passes it and falls short of the next.
TASKS = {"random": 0, "mines": 3, "safe": 60, "guess": 80, "pairs": 88}

FIRST_BOT = '''# My bot
import random


def bot(position):
    """Returns the (row, column) to open next."""
    covered = position.covered()
    # print(len(covered), "cells are covered")
    return random.choice(covered)
'''


def passed_by(wins: int) -> list[str]:
    return [task for task, goal in TASKS.items() if 100 * wins >= goal * len(SEEDS[TASK_LEVEL])]
