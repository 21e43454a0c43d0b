"""A booklet shows each puzzle again with its answer, and ours also have boards as ornaments."""

from collections.abc import Iterable, Iterator

from castlewall.pictures.print.drawings import CASTLE, EXAMPLE
from castlewall.puzzle import Puzzle
from castlewall.scanning.boards import Sighting


def new_boards(boards: list[Sighting], earlier: Iterable[Puzzle] | None) -> Iterator[Sighting]:
    """Those of one page. `earlier` are those of the pages before, or None if there are no pages."""
    known = [*(earlier or ()), *(board.puzzle for board in boards if not board.has_wall)]
    ornaments = () if earlier is None else (CASTLE.puzzle, EXAMPLE.puzzle)
    for board in boards:
        if board.puzzle not in ornaments and not (
            board.has_wall and any(_are_alike(board.puzzle, each) for each in known)
        ):
            yield board


def _are_alike(one: Puzzle, other: Puzzle) -> bool:
    """Answers are printed small, so a few of their clues may be misread."""
    if (one.width, one.height) != (other.width, other.height):
        return False
    same = len(one.clues.items() & other.clues.items())
    return same >= 0.75 * max(len(one.clues), len(other.clues))
