"""What is written on a shared board, and what a move does to that.

A write is `spot * 8 + mark`, as in the client's board/spots.js. The client's
features/together/writes.js foresees a move's effect by the same rule; this one decides.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from castlewall.words import message

ROW = 256
NONE, WALL, CROSS, INSIDE, OUTSIDE = range(5)
DEPTH = 8  # of the changes at one spot, how many are remembered

DOES_NOT_FIT = message("That move does not fit this board.")

# For each change that stands at a spot, oldest first: who made it, and who has come back to it by
# Undo. Those of the last one may Undo and Redo there.
Claims = tuple[tuple[str, ...], ...]


class Taken(NamedTuple):
    """What a spot held before it was rubbed out."""

    mark: int
    claims: Claims

    @property
    def maker(self) -> str:
        return self.claims[-1][0]


class SharedSheet:
    def __init__(self, puzzle: dict[str, Any]) -> None:
        self._width: int = puzzle["width"]
        self._height: int = puzzle["height"]
        cells = (clue["cell"] for clue in puzzle["clues"])
        self._clues = {(2 * row + 1) * ROW + 2 * column + 1 for row, column in cells}
        self._marks: dict[int, int] = {}
        self._claims: dict[int, Claims] = {}

    def __len__(self) -> int:
        return len(self._marks)

    def fits(self, write: int) -> bool:
        spot, mark = divmod(write, 8)
        y, x = divmod(spot, ROW)
        if not (0 < x < 2 * self._width and 0 < y < 2 * self._height):
            return False
        if x % 2 and y % 2:
            return mark in (NONE, CROSS) and spot not in self._clues
        if x % 2 or y % 2:
            return mark in (NONE, WALL, CROSS) and self._clues.isdisjoint(_ends(spot))
        return mark in (NONE, INSIDE, OUTSIDE)

    def effect(self, writes: Iterable[int], undoer: str | None = None) -> list[int]:
        """The writes that would change something, with any more that keep wall out of crosses.

        An Undo or a Redo gives way instead, and keeps off what another has changed since.
        """
        changes: dict[int, int] = {}
        for write in sorted(writes, key=lambda write: write % 8 != NONE):
            spot, mark = divmod(write, 8)
            near, clashing = _clashes(spot, mark)
            in_the_way = [at for at in near if changes.get(at, self._marks.get(at)) == clashing]
            if undoer is None or (undoer in self._claims.get(spot, [()])[-1] and not in_the_way):
                changes |= dict.fromkeys(in_the_way, NONE)
                changes[spot] = mark
        return [at * 8 + mark for at, mark in changes.items() if mark != self._marks.get(at, NONE)]

    def apply(self, writes: Iterable[int], player: str, is_undo: bool) -> dict[int, Taken]:
        """Gives what they rubbed out."""
        taken, own = {}, (player,)
        for write in writes:
            spot, mark = divmod(write, 8)
            claims = self._claims.get(spot, ())
            if is_undo:
                *older, last = claims[:-1] or [own]
                self._claims[spot] = (*older, last if player in last else last + own)
            else:
                self._claims[spot] = (*claims[1 - DEPTH :], own)
            if mark:
                self._marks[spot] = mark
            elif spot in self._marks:
                taken[spot] = Taken(self._marks.pop(spot), claims)
        return taken

    def has_room(self, spot: int, mark: int) -> bool:
        near, clashing = _clashes(spot, mark)
        return spot not in self._marks and all(self._marks.get(at) != clashing for at in near)

    def put_back(self, spot: int, taken: Taken) -> None:
        self._marks[spot], self._claims[spot] = taken

    def writes(self) -> list[int]:
        return [spot * 8 + mark for spot, mark in self._marks.items()]

    def claims_of(self, player: str) -> list[tuple[int, int]]:
        """Spots, each with a bit for every claim of theirs. The lowest is for the last change."""
        return [
            (spot, bits)
            for spot, claims in self._claims.items()
            if (bits := sum(1 << n for n, each in enumerate(reversed(claims)) if player in each))
        ]


def _ends(link: int) -> tuple[int, ...]:
    return (link - 1, link + 1) if link // ROW % 2 else (link - ROW, link + ROW)


def _clashes(spot: int, mark: int) -> tuple[tuple[int, ...], int]:
    """Spots beside this one, and the mark that cannot stand on them with it."""
    if mark == WALL:
        return _ends(spot), CROSS
    is_crossed_cell = mark == CROSS and spot % 2 and spot // ROW % 2
    return ((spot - ROW, spot + ROW, spot - 1, spot + 1) if is_crossed_cell else ()), WALL
