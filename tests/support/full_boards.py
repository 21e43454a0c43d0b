"""Boards with clues along two sides only, whose numbers add up to their free cells."""

from random import Random

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle, link


def tour(side, seed):
    """The links of a loop through every cell of a square whose side is even.

    It starts as rings of four cells. Turning a pair of links that face each other joins two loops
    or parts one, so the rings are joined, and the loop is then parted and joined again many times.
    """
    chance, links = Random(seed), set()
    squares = [(r, c) for r in range(1, side) for c in range(1, side)]

    def pairs(r, c):
        a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
        return {link(a, b), link(d, e)}, {link(a, d), link(b, e)}

    def turn(wanted):
        for square in chance.sample(squares, len(squares)):
            level, upright = pairs(*square)
            if links & (level | upright) in (level, upright) and wanted(square):
                links.symmetric_difference_update(level | upright)
                return

    def join():
        loop = _loop_through((1, 1), links)
        turn(lambda at: (at in loop) != ((at[0] + 1, at[1] + 1) in loop))

    for r, c in squares:
        if r % 2 and c % 2:
            links.update(*pairs(r, c))
    for _ in range(side * side // 4 - 1):
        join()
    for _ in range(side * side):
        turn(lambda _: True)
        join()
    return links


def _loop_through(cell, links):
    found, ahead = set(), [cell]
    while ahead:
        found.add(at := ahead.pop())
        near = ((at[0] + down, at[1] + right) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        ahead += [one for one in near if one not in found and link(at, one) in links]
    return found


def full_board(side, seed, moved=None):
    """A tour's numbers, on a board one larger. `moved` takes 1 from one clue to another."""
    numbers = {(at, 0): 0 for at in range(1, side + 1)} | {(0, at): 0 for at in range(1, side + 1)}
    for near, far in tour(side, seed):
        numbers[(near[0], 0) if near[0] == far[0] else (0, near[1])] += 1
    if moved:
        numbers[moved[0]] -= 1
        numbers[moved[1]] += 1
    clues = {
        cell: Clue(Colour.BLACK, Arrow(Direction.RIGHT if cell[0] else Direction.DOWN, number))
        for cell, number in numbers.items()
    }
    return Puzzle(side + 1, side + 1, clues | {(0, 0): Clue(Colour.BLACK)})


def off_by_one(puzzle):
    """Each copy with one number raised or lowered by one."""
    for cell, clue in puzzle.clues.items():
        for number in (clue.arrow.number - 1, clue.arrow.number + 1) if clue.arrow else ():
            if number >= 0:
                changed = Clue(clue.colour, Arrow(clue.arrow.direction, number))
                yield Puzzle(puzzle.width, puzzle.height, puzzle.clues | {cell: changed})
