"""The connected shapes of a mask."""

import re

from castlewall.scanning.grey import Box, Grey

Run = tuple[int, int, int]
"""A row, and where a stretch of marked pixels in it starts and stops."""

_RUN = re.compile(b"\1+")


def blobs(mask: Grey) -> list[list[Run]]:
    """Each shape as its runs, from the top down. Pixels that touch at a corner are connected."""
    runs: list[Run] = []
    leaders: list[int] = []

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    above = 0
    for y, row in enumerate(mask.rows()):
        first = len(runs)
        for found in _RUN.finditer(row):
            start, stop = found.span()
            mine = len(runs)
            leaders.append(mine)
            runs.append((y, start, stop))
            while above < first and runs[above][2] < start:
                above += 1
            touching = above
            while touching < first and runs[touching][1] <= stop:
                other = leader(touching)
                if other < mine:
                    mine, other = other, mine
                leaders[other] = mine
                touching += 1
        above = first
    shapes: dict[int, list[Run]] = {}
    for number, run in enumerate(runs):
        shapes.setdefault(leader(number), []).append(run)
    return list(shapes.values())


def box_of(runs: list[Run]) -> Box:
    return min(r[1] for r in runs), runs[0][0], max(r[2] for r in runs), runs[-1][0] + 1
