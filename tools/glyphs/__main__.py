"""`python -m tools.glyphs` writes the glyph model anew. It needs the dependency group `glyphs`."""

from pathlib import Path

from castlewall.scanning import glyphs
from tools.glyphs.network import errors, packed, train
from tools.glyphs.samples import samples

SEED = 1
CLUES = 40_000
EPOCHS = 20

network = train(*samples(SEED, CLUES), SEED, EPOCHS)
Path(glyphs.__file__).with_name(glyphs.MODEL).write_bytes(packed(network))
print(f"{errors(network, *samples(SEED + 1, 2000)):.2%} of fresh pieces are misread.")
