"""Finds a wall that is already drawn, whose pieces would pass for a 1 with an arrow."""

from castlewall.puzzle import Cell
from castlewall.scanning.cells import Seen
from castlewall.scanning.enclosures import BLACK, Cells, beside


def walled_cells(inked: Cells, tiled: bool) -> set[Cell]:
    if tiled:
        return {cell for cell, seen in inked.items() if _is_crossed(seen)}
    exits = {cell: _exits(seen) for cell, seen in inked.items() if seen.shade >= BLACK}
    # A small clue's writing may run into its outline too, but it does not go on in the next cell.
    return {
        cell
        for cell, sides in exits.items()
        if any(side ^ 1 in exits.get(beside(cell, side), ()) for side in sides)
    }


def _is_crossed(seen: Seen) -> bool:
    """Whether something lies in the middle of the cell, and across the strip round a tile."""
    picture, limit = seen.picture, 0.15 * seen.paper
    rows, columns = list(picture.rows()), list(picture.columns())

    def varies(line: bytes) -> bool:
        middle = line[len(line) // 4 : -(len(line) // 4)]
        return max(middle) - min(middle) > limit

    return (varies(rows[len(rows) // 2]) or varies(columns[len(columns) // 2])) and any(
        map(varies, (rows[0], rows[-1], columns[0], columns[-1]))
    )


def _exits(seen: Seen) -> set[int]:
    """The sides through which ink goes right out from the middle of the cell."""
    picture, limit, sides = seen.picture, 0.14 * seen.paper, set()
    for first, lines in ((0, list(picture.rows())), (2, list(picture.columns()))):
        middle, half = len(lines) // 2, len(lines[0]) // 2
        for line in lines[middle - 1 - middle // 8 : middle + 1 + middle // 8]:
            for side, stretch in enumerate((line[:half], line[half:]), first):
                if min(abs(shade - seen.tone) for shade in stretch) > limit:
                    sides.add(side)
    return sides
