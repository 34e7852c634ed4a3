"""Bots for the tests. A process that is started afresh has to find them in a module."""

import itertools
import os
import random
import sys

import minesweeper


def first_covered(position):
    return position.covered()[0]


def by_chance(position):
    return minesweeper.safe_cells(position) or random.choice(position.covered())


def stuck(position):
    return next(iter(position.numbers()))


def endless(position):
    return itertools.repeat(stuck(position))


def raising(position):
    return {}["no such key"]


def exiting(position):
    sys.exit(3)


def dying(position):
    os._exit(3)
