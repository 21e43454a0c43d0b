"""Boards that no search settles, for testing time limits."""

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle


def unsettleable(side):
    """Its rows ask for an odd number of links in all. No loop has that, and no search sees it."""
    numbers = [side // 3] * side
    numbers[0] += 1 - sum(numbers) % 2
    clues = {(r, 0): Clue(Colour.GREY, Arrow(Direction.RIGHT, n)) for r, n in enumerate(numbers)}
    return Puzzle(side, side, clues)
