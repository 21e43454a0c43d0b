"""Small random boards for property tests, most of them built round a loop so as to have answers."""

from functools import cache

from hypothesis import strategies as st

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.support.exhaustive import answers


@cache
def loops(width, height):
    return answers(Puzzle(width, height, {}))


@st.composite
def small_boards(draw, colours=tuple(Colour)):
    """Up to 20 cells. Clues tell the truth about one loop, bar the odd lie."""
    width = draw(st.integers(1, 5) | st.integers(4, 5))
    height = draw(st.integers(1, 4) | st.just(4))
    if draw(st.booleans()):
        width, height = height, width
    blank = Puzzle(width, height, {})
    wall = draw(st.sampled_from(loops(width, height) or [frozenset()]))
    free = [cell for cell in blank.cells() if not any(cell in link for link in wall)]
    clues = {}
    for row, column in draw(st.lists(st.sampled_from(free), unique=True)) if free else ():
        inside = sum(((row, c), (row + 1, c)) in wall for c in range(column)) % 2
        true = [c for c in colours if c != (Colour.BLACK if inside else Colour.WHITE)]
        lie = draw(st.integers(0, 11)) == 11
        arrow = None
        if direction := draw(st.sampled_from([*Direction, None])):
            count = len(wall.intersection(blank.ray((row, column), direction)))
            arrow = Arrow(direction, draw(st.integers(0, 4)) if lie else count)
        clues[row, column] = Clue(draw(st.sampled_from(colours if lie else true)), arrow)
    return Puzzle(width, height, clues)
