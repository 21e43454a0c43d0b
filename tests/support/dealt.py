"""Boards that several files of tests use, dealt once in each process."""

from functools import cache

from castlewall import generate


@cache
def level_board(level):
    return generate(level=level, seed=1)
