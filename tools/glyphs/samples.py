"""Cuts drawn clues just as the reader does, and labels each piece by what it holds."""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from castlewall.scanning.glyphs import JUNK
from castlewall.scanning.grey import Box, Grey
from castlewall.scanning.ink import ink_of, tone_of
from castlewall.scanning.pieces import FEATURES, cuts, features, trimmed
from tools.glyphs.clues import draw_clue

Shapes: TypeAlias = list[tuple[int, NDArray[np.float32]]]

_JUNK_A_CLUE = 3


def samples(seed: int, clues: int) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    random, rows, labels = Random(seed), [], []
    for _ in range(clues):
        drawn = draw_clue(random)
        cell = Grey(*drawn.cell.size, drawn.cell.tobytes())
        ink = ink_of(cell, tone_of(cell), 20)
        if not ink or not (whole := trimmed(ink, (0, 0, ink.width, ink.height))):
            continue
        shapes = [(label, np.asarray(mask, np.float32)) for label, mask in drawn.glyphs]
        found = {box: _label(shapes, box) for box in _pieces(ink, whole, shapes)}
        junk = [box for box, label in found.items() if label == JUNK]
        glyphs = [box for box, label in found.items() if label not in (JUNK, None)]
        for box in glyphs + random.sample(junk, min(len(junk), _JUNK_A_CLUE)):
            rows.append(features(ink, box))
            labels.append(found[box])
    return np.frombuffer(b"".join(rows), np.uint8).reshape(-1, FEATURES), np.array(labels)


def _pieces(ink: Grey, whole: Box, shapes: Shapes) -> list[Box]:
    halves = [box for way in (True, False) for _, *sides in cuts(ink, whole, way) for box in sides]
    # Only what holds the number is cut again, which is all that the reader makes use of.
    numbers = [box for box in halves if all((_share(s, box) > 0.7) == (n < 10) for n, s in shapes)]
    digits = [
        box for number in numbers[:2] for _, *sides in cuts(ink, number, True) for box in sides
    ]
    return [whole, *halves, *digits]


def _share(shape: NDArray[np.float32], box: Box) -> float:
    left, top, right, bottom = box
    return float(shape[top:bottom, left:right].sum() / (shape.sum() + 1))


def _label(shapes: Shapes, box: Box) -> int | None:
    """None for a piece that is neither clearly one glyph nor clearly not."""
    (share, label), *others = sorted(((_share(s, box), n) for n, s in shapes), reverse=True)
    foreign = others[0][0] if others else 0
    if share > 0.78 and foreign < 0.13:
        return label
    return JUNK if share < 0.6 or foreign > 0.3 else None
