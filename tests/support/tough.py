"""Boards that no search settles, for testing time limits."""

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle


def unsettleable(side):
    """Its numbers leave the wall just two cells to spare, and its rows cannot feed each other.

    Only counting from row to row shows that there is no answer, and with cells to spare the solver
    does not count so.
    """
    free = (side - 1) // 4 * 4  # or odd and even would show it
    margin = side - free
    clues = {
        (row, column): Clue(Colour.BLACK)
        for row in range(side)
        for column in range(side)
        if min(row, column) < margin
    }
    for line in range(free):
        across, down = free // 2 + (-1) ** line, free // 2 - 2 * (line == free // 2)
        clues[margin + line, margin - 1] = Clue(Colour.BLACK, Arrow(Direction.RIGHT, across))
        clues[margin - 1, margin + line] = Clue(Colour.BLACK, Arrow(Direction.DOWN, down))
    return Puzzle(side, side, clues)
