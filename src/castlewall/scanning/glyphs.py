"""The glyph model: a small network that tells digits and arrows from each other, and from junk.

`python -m tools.glyphs` trains it. Its file holds, for each layer, a scale, the biases, and one
signed byte for each weight.
"""

import struct
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import exp
from operator import mul

from castlewall.puzzle import Direction
from castlewall.scanning.pieces import FEATURES

ARROWS = tuple(Direction)
JUNK = 10 + len(ARROWS)  # the classes are the ten digits, the arrows, and this
LAYERS = (FEATURES, 176, 64, JUNK + 1)
MODEL = "glyphs.bin"

_UNSIGNED = bytes(value ^ 128 for value in range(256))


@dataclass(frozen=True, slots=True)
class _Layer:
    scale: float
    biases: tuple[float, ...]
    weights: list[int]  # for each input, all its weights plus 128, in 32 bits each

    def of(self, inputs: bytes | list[int]) -> list[float]:
        count, offset = len(self.biases), 128 * sum(inputs)
        total: int = sum(map(mul, inputs, self.weights))
        sums = struct.unpack(f"<{count}I", total.to_bytes(4 * count, "little"))
        return [(s - offset) * self.scale + b for s, b in zip(sums, self.biases, strict=True)]


@cache
def _layers() -> list[_Layer]:
    data, layers = files(__package__).joinpath(MODEL).read_bytes(), []
    for inputs, outputs in pairwise(LAYERS):
        scale, *biases = struct.unpack_from(f"<{outputs + 1}f", data)
        data, size = data[4 * outputs + 4 :], 4 * outputs
        wide = bytearray(size * inputs)
        wide[::4], data = data[: inputs * outputs].translate(_UNSIGNED), data[inputs * outputs :]
        rows = [int.from_bytes(wide[at : at + size], "little") for at in range(0, len(wide), size)]
        layers.append(_Layer(scale, tuple(biases), rows))
    return layers


def chances(features: bytes) -> list[float]:
    """How likely each class is."""
    *hidden, last = _layers()
    values: bytes | list[int] = features
    for layer in hidden:
        values = [int(255 * value) if value > 0 else 0 for value in layer.of(values)]
    scores = last.of(values)
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
